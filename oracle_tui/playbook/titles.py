"""A short name for a problem, in its own words."""

import re
from collections.abc import Iterator

from oracle_tui.playbook.schema import Profile
from oracle_tui.playbook.words import Wording, stems

LONGEST_TITLE = 34

_PHRASE_END = (
    r"and|or|but|to|in|on|at|from|with|without|that|which|who|where|when|while|so|because|by|as|if"
    r"|near|after|before|instead|rather|is|are|was|has|have|i|we|it|this|next|now|here|of|into|about"
    r"|\w+self|leaving|going|looking|thinking|wanting|selling|using|full-time|part-time|called"
)
_WORD = rf"(?!(?:{_PHRASE_END}|for)(?![\w-]))[\w&/+][\w&/+'’-]*"
_THING = rf"(?P<thing>{_WORD}(?: {_WORD}){{0,4}})"
_FOR_WHOM = rf"(?P<whom> for (?!(?:an?|the|my|our|sale|\d\w*)\b){_WORD}(?: {_WORD}){{0,2}})?"
_A = r"(?:an?|the|my|our)(?: own| first)?"

# In order of preference. Each is a pattern, a title, and the kinds it is for (none: every kind).
_FORMS: tuple[tuple[str, str, tuple[str, ...]], ...] = (
    (
        rf"(?:buy|buying|acquire|acquiring|take over|taking over) (?:{_A} )?{_THING}",
        "{} purchase",
        ("acquisition",),
    ),
    (rf"(?:bid|bidding|tender|rfp) (?:for|on) (?:{_A} )?{_THING}", "{} bid", ("bidding",)),
    (rf"(?:become|becoming|retrain as|retraining as) an? {_THING}", "Career as {}", ("career",)),
    (rf"(?:move|switch|moving|switching|get) (?:in)?to {_THING}", "Move into {}", ("career",)),
    (
        r"(?:(?:start|open|launch|build|found|grow)(?:ing)?|create|creating|set(?:ting)? up"
        rf"|run|running|own|built|idea for) {_A} {_THING}{_FOR_WHOM}",
        "{}",
        (),
    ),
    (rf"^an? {_THING}{_FOR_WHOM}", "{}", ()),
    (
        rf"(?:i['’]?m|i am|work as|freelance as) an? (?:freelance |self-employed )?{_THING}",
        "Independent {}",
        ("freelancing", "trades", "food"),
    ),
    (
        rf"(?:sell|selling|make|making|bake|baking) (?:my |our )?(?:own )?(?!an? |the ){_THING}",
        "{} business",
        ("food", "ecommerce", "shop"),
    ),
    (rf"(?:my|our) (?:own )?{_THING}", "{}", ("food", "shop", "trades", "content", "nonprofit")),
)
_SAYS_NOTHING = frozenset(
    stems(
        "business company firm practice startup venture side hustle project thing something one "
        "living money career job small new little own sustainable profitable successful real "
        "proper freelance independent existing established local online more home"
    )
)
_SPEAKER = re.compile(r"\b(?:i|we|my|our|should|how|what|help|problem|idea|question)\b|\?", re.I)


def title_for(problem: str, kind: Profile) -> str:
    """At most `LONGEST_TITLE` characters. The kind's own title when the words give none."""
    titles = (title for title in _titles(problem, kind) if len(title) <= LONGEST_TITLE)
    title = next(titles, kind.title)
    first_word = title.split()[0]
    return title[0].upper() + title[1:] if first_word.islower() else title


def _titles(problem: str, kind: Profile) -> Iterator[str]:
    text = " ".join(problem.split())
    heading = re.split(r": | [-–—] |\.$", text)[0]
    if stems(heading) and not _SPEAKER.search(heading):
        yield heading
    wording = Wording(text)
    for pattern, form, kinds in _FORMS:
        if kinds and kind.id not in kinds:
            continue
        for match in re.finditer(rf"\b{pattern}", text, re.IGNORECASE):
            thing = match["thing"]
            if _names_the_venture(thing, wording, kind, loosely=form != "{}" or not kinds):
                yield form.format(thing + (match.groupdict().get("whom") or ""))
                yield form.format(thing)


def _names_the_venture(thing: str, problem: Wording, kind: Profile, *, loosely: bool) -> bool:
    if set(stems(thing)) <= _SAYS_NOTHING:
        return False
    if not any(match.role != "past" for match in problem.find([thing])):
        return False
    return loosely or bool(Wording(thing).find((*kind.decisive, *kind.signals)))
