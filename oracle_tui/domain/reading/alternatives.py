"""The alternatives that a problem statement names, in the user's own words."""

import re

from oracle_tui.domain.reading.vocabulary import choices

_MOST = 8
_LONGEST = 120
_INNER_OR = "\0"
"""Stands for an "or" that lies inside an alternative, until the label is made."""
_SENTENCE = re.compile(r"(?<=[.?!;])\s+|\n")
_BULLET = re.compile(r"[ \t]{0,8}(?:[-*•]|\(?(?:\d|[a-h])[.)])[ \t]+(\S.*)", re.IGNORECASE)
_INLINE_MARK = re.compile(r"(?:^|(?<=\s))(?:\(?[a-h1-8]\)|option [a-h1-8]:)\s*", re.IGNORECASE)
_SLASHED = re.compile(r"\b[^\W\d]{2,20}(?: ?/ ?[^\W\d]{2,20}){1,5}\b")
_VERSUS = re.compile(r" (?:vs\.?|versus) ", re.IGNORECASE)
_OR = re.compile(rf",? (?:{choices.OR}) ", re.IGNORECASE)
_OPENING = re.compile(rf"\b(?:{choices.OPENINGS})[ :,]+", re.IGNORECASE)
_ASIDE = re.compile(rf"(?:{choices.ASIDES})\b", re.IGNORECASE)
_BETWEEN = re.compile(rf"\b(?:{choices.CHOOSING}) between:? ", re.IGNORECASE)
_WEIGHING = re.compile(r"\bweighing (?:up )?(.{1,120}?) against (.*)", re.IGNORECASE)
_NAMING = re.compile(rf"\b{choices.NAMING} ", re.IGNORECASE)
_ONE_BY_ONE = re.compile(rf"(?:^|, (?:and )?)(?:{choices.ONE_BY_ONE}) ", re.IGNORECASE)
_AN_OPTION = re.compile(rf"\b(?:{choices.AN_OPTION})\b", re.IGNORECASE)
_MUSING = re.compile(rf"\b(?:{choices.MUSING}) ", re.IGNORECASE)
_WISHING = re.compile(rf"\b{choices.WISHING} (?=.*, or )", re.IGNORECASE)
_PARALLEL = re.compile(r"(?:an?|\w+ing)\b", re.IGNORECASE)
_SET_PHRASE = re.compile(rf"\b(?:{choices.SET_PHRASES})\b", re.IGNORECASE)
_OTHERS_CHOOSE = re.compile(
    rf"\b(?:{choices.OTHERS}) (?:(?!i |we )[\w'’]+ ){{0,2}}(?:either|whether|\w+ between)\b",
    re.IGNORECASE,
)
_STATEMENT = re.compile(rf"\b(?:{choices.STATEMENTS})\b", re.IGNORECASE)
_QUALIFIED = re.compile(r"\ban? (?:\S+ ){1,4}(?:for|on|about|of) \S+$", re.IGNORECASE)
_ANNOUNCED = re.compile(rf"\b(?:{choices.ANNOUNCEMENTS})\b", re.IGNORECASE)
_LEAD = re.compile(rf"^(?:(?:{choices.LEADS}) )+", re.IGNORECASE)
_AS_NOW = re.compile(choices.AS_NOW, re.IGNORECASE)
_A_CHANGE = re.compile(rf"\b(?:{choices.A_CHANGE})\b", re.IGNORECASE)
_TAIL = re.compile(
    rf"(?:,| [-–—]) (?:{choices.TAILS})\b.*| (?:because|given that) .*", re.IGNORECASE
)


def named_alternatives(problem: str) -> tuple[str, ...]:
    """Two or more, or none: "should I do it or not" names only one."""
    lines = [" ".join(line.split()) for line in problem.splitlines()]
    text = re.sub(r"\bvs\.", "vs", "\n".join(lines), flags=re.IGNORECASE)
    text = re.sub(r"[?.] or\b,?", ", or", text, flags=re.IGNORECASE)
    text = _SET_PHRASE.sub(lambda phrase: phrase[0].replace(" or ", _INNER_OR), text)
    sentences = _SENTENCE.split(text)
    for parts in (_listed(text), _one_by_one(sentences), *map(_in_sentence, sentences)):
        labels = tuple(dict.fromkeys(label for part in parts if (label := _label(part))))
        if 2 <= len(labels) <= _MOST and all(len(label) <= _LONGEST for label in labels):
            return labels
    return ()


def changes_nothing(label: str) -> bool:
    """Whether an alternative is the user's own name for carrying on as now."""
    return bool(_AS_NOW.fullmatch(label)) and not _A_CHANGE.search(label)


def _listed(text: str) -> list[str]:
    """A list counts when it is announced as a choice; other lists are facts or wishes."""
    bullets = [match[1] for line in text.splitlines() if (match := _BULLET.fullmatch(line))]
    if len(bullets) >= 2:
        bare = len(bullets) == len(text.strip().splitlines())
        return bullets if bare or _ANNOUNCED.search(text) else []
    _, *items = _INLINE_MARK.split(text)
    return [_SENTENCE.split(item)[0] for item in items] if _ANNOUNCED.search(text) else []


def _one_by_one(sentences: list[str]) -> list[str]:
    """ "One option is to license it. Another is to make it ourselves."."""
    if not any(map(_AN_OPTION.search, sentences)):
        return []
    return [_TAIL.sub("", part) for each in sentences for part in _ONE_BY_ONE.split(each)[1:]]


def _in_sentence(sentence: str) -> list[str]:
    if _OTHERS_CHOOSE.search(sentence):
        return []
    if weighing := _WEIGHING.search(sentence):
        return [weighing[1], _TAIL.sub("", weighing[2])]
    if announced := _BETWEEN.search(sentence) or _NAMING.search(sentence):
        return _enumerated(_TAIL.sub("", sentence[announced.end() :]))
    opening = _OPENING.search(sentence)
    rest = sentence[opening.end() :] if opening else sentence
    if _VERSUS.search(rest):
        first, *others = _VERSUS.split(_TAIL.sub("", rest))
        first = re.split(r"[:,] ", first)[-1]
        compares = _STATEMENT.search(first)  # "sales are down vs last year"
        return [] if compares else [first, *(re.split(r"[:,] ", part)[0] for part in others)]
    if not opening and (musing := _MUSING.search(sentence)):
        parts = _split(_TAIL.sub("", sentence[musing.end() :]))
        return parts if all(_PARALLEL.match(_label(part)) for part in parts) else []
    if not opening and (wishing := _WISHING.search(sentence)):
        parts = _split(_TAIL.sub("", sentence[wishing.end() :]))
        if parts and all(_label(part).lower().partition(" ")[0] in choices.MOVES for part in parts):
            return parts
    if _OR.search(rest) and (opening or _is_bare_choice(sentence)):
        return _split(_TAIL.sub("", rest if opening else rest.rpartition(": ")[2]))
    for slashed in _SLASHED.findall(sentence):
        parts = [part.strip() for part in slashed.split("/")]
        if all(part.lower() in choices.MOVES for part in parts):
            return parts
    return []


def _enumerated(items: str) -> list[str]:
    """Once a choice is announced, "and" parts its alternatives as well as "or"."""
    if _OR.search(items) or _VERSUS.search(items):
        return _split(_VERSUS.sub(" or ", items))
    head, _, last = items.rpartition(", and " if ", and " in items else " and ")
    parts = [*head.split(", "), last] if head else items.split(", ")
    return [] if parts[0].lower() in choices.NON_ANSWERS else parts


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
    choice = re.sub(rf" or (?={choices.NOT_AN_ALTERNATIVE})\b", _INNER_OR, choice)
    parts = re.split(r", or ", choice) if ", or " in choice else _OR.split(choice)
    if len(parts) < 2 or (", or " not in choice and _continues_description(*parts[:2])):
        return []
    return [item for part in parts for item in part.split(", ") if not _ASIDE.match(item)]


def _continues_description(first: str, second: str) -> bool:
    """In "an app that takes cats to the vet or the groomer", the "or" is not the user's choice."""
    following = second.partition(" ")[0].lower().strip(".?!")
    if not choices.RELATIVES.isdisjoint(first.lower().split()):
        return following not in choices.MOVES
    afresh = following in choices.STARTS_AFRESH or following.endswith("ing")
    return not afresh and bool(_QUALIFIED.search(first))  # "a service for busy or elderly owners"


def _label(part: str) -> str:
    label = _LEAD.sub("", part.strip(" ,.;:?!")).removesuffix(" or").removesuffix(" instead")
    label = label.strip(" ,.;:?!").replace(_INNER_OR, " or ")
    return "" if label.lower() in choices.NON_ANSWERS else label[:1].upper() + label[1:]
