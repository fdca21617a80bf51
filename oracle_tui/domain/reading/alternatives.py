"""The alternatives that a problem statement names, in the user's own words."""

import re

from oracle_tui.domain.reading.vocabulary import choices

_MOST = 8
_LONGEST = 120
_SENTENCE = re.compile(r"(?<=[.?!;])\s+|\n")
_BULLET = re.compile(r"[ \t]{0,8}(?:[-*•]|\(?(?:\d|[a-h])[.)])[ \t]+(\S.*)", re.IGNORECASE)
_INLINE_MARK = re.compile(r"(?:^|(?<=\s))(?:\(?[a-h1-8]\)|option [a-h1-8]:)\s*", re.IGNORECASE)
_SLASHED = re.compile(r"\b[^\W\d]{2,20}(?: ?/ ?[^\W\d]{2,20}){1,5}\b")
_VERSUS = re.compile(r" (?:vs\.?|versus) ", re.IGNORECASE)
_OR = re.compile(rf",? (?:{choices.OR}) ", re.IGNORECASE)
_OPENING = re.compile(rf"\b(?:{choices.OPENINGS})[ :,]+", re.IGNORECASE)
_ASIDE = re.compile(rf"(?:{choices.ASIDES})\b", re.IGNORECASE)
_BETWEEN = re.compile(rf"\b(?:{choices.CHOOSING}) between:? ", re.IGNORECASE)
_ANNOUNCED = re.compile(rf"\b(?:{choices.ANNOUNCEMENTS})\b", re.IGNORECASE)
_LEAD = re.compile(rf"^(?:(?:{choices.LEADS}) )+", re.IGNORECASE)
_TAIL = re.compile(
    rf"(?:,| [-–—]) (?:{choices.TAILS})\b.*| (?:because|given that) .*", re.IGNORECASE
)


def named_alternatives(problem: str) -> tuple[str, ...]:
    """Two or more, or none: "should I do it or not" names only one."""
    lines = [" ".join(line.split()) for line in problem.splitlines()]
    text = re.sub(r"\bvs\.", "vs", "\n".join(lines), flags=re.IGNORECASE)
    text = re.sub(r"[?.] or\b,?", ", or", text, flags=re.IGNORECASE)
    for parts in (_listed(text), *map(_in_sentence, _SENTENCE.split(text))):
        labels = tuple(dict.fromkeys(label for part in parts if (label := _label(part))))
        if 2 <= len(labels) <= _MOST and all(len(label) <= _LONGEST for label in labels):
            return labels
    return ()


def _listed(text: str) -> list[str]:
    """A list counts when it is announced as a choice; other lists are facts or wishes."""
    bullets = [match[1] for line in text.splitlines() if (match := _BULLET.fullmatch(line))]
    if len(bullets) >= 2:
        bare = len(bullets) == len(text.strip().splitlines())
        return bullets if bare or _ANNOUNCED.search(text) else []
    _, *items = _INLINE_MARK.split(text)
    return [_SENTENCE.split(item)[0] for item in items] if _ANNOUNCED.search(text) else []


def _in_sentence(sentence: str) -> list[str]:
    if between := _BETWEEN.search(sentence):
        rest = _TAIL.sub("", sentence[between.end() :])
        if _OR.search(rest) or _VERSUS.search(rest):
            return _split(_VERSUS.sub(" or ", rest))
        head, _, last = rest.rpartition(", and ") if ", and " in rest else rest.rpartition(" and ")
        return [*head.split(", "), last]
    opening = _OPENING.search(sentence)
    rest = sentence[opening.end() :] if opening else sentence
    if _VERSUS.search(rest):
        first, *others = _VERSUS.split(_TAIL.sub("", rest))
        return [re.split(r"[:,] ", first)[-1], *(re.split(r"[:,] ", part)[0] for part in others)]
    if _OR.search(rest) and (opening or _is_bare_choice(sentence)):
        return _split(_TAIL.sub("", rest if opening else rest.rpartition(": ")[2]))
    for slashed in _SLASHED.findall(sentence):
        parts = [part.strip() for part in slashed.split("/")]
        if all(part.lower() in choices.MOVES for part in parts):
            return parts
    return []


def _is_bare_choice(sentence: str) -> bool:
    """ "Lease or buy?", as against "Who would pay for a vet or a groomer?"."""
    words = sentence.rpartition(": ")[2].lower().split()
    if not words or words[0] in choices.NOT_A_CHOICE:
        return False
    moves = [
        part.split()[0].lower().strip(".,") for part in _split(" ".join(words)) if part.strip()
    ]
    return sentence.endswith("?") or all(move in choices.MOVES for move in moves)


def _split(choice: str) -> list[str]:
    """Where the user set an "or" off with a comma, a plain "or" lies inside an alternative."""
    choice = re.sub(rf" or (?={choices.NOT_AN_ALTERNATIVE})\b", "\0", choice)
    parts = re.split(r", or ", choice) if ", or " in choice else _OR.split(choice)
    if len(parts) < 2 or (", or " not in choice and _continues_description(*parts[:2])):
        return []
    items = (item.replace("\0", " or ") for part in parts for item in part.split(", "))
    return [item for item in items if not _ASIDE.match(item)]


def _continues_description(first: str, second: str) -> bool:
    """In "an app that takes cats to the vet or the groomer", the "or" is not the user's choice."""
    describes = not choices.RELATIVES.isdisjoint(first.lower().split())
    return describes and second.partition(" ")[0].lower() not in choices.MOVES


def _label(part: str) -> str:
    label = _LEAD.sub("", part.strip(" ,.;:?!")).removesuffix(" or").removesuffix(" instead")
    label = label.strip(" ,.;:?!")
    return "" if label.lower() in choices.NON_ANSWERS else label[:1].upper() + label[1:]
