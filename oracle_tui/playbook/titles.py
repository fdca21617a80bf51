"""A short name for a problem, in its own words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from oracle_tui.playbook.schema import Profile
from oracle_tui.playbook.words import Wording, stems

LONGEST_TITLE = 34

_NOT_IN_A_NAME = (
    r"and|or|but|to|in|on|at|from|with|without|that|which|who|where|when|while|so|because|by|as|if"
    r"|for|of|into|about|near|after|before|instead|rather|here|now|next|this|it|i|we|an?|the|my|our"
    r"|is|are|was|has|have|do|does|can|should|how|what|keeps?|needs?|makes?|earns?|loses?|\w+self"
    r"|leaving|going|looking|thinking|wanting|selling|using|renting|connecting|called|full[- ]time"
    r"|its|me|us|them|worth|like|sells|wants?|ich|wir|je|nous|quiero|queremos|soy|quero|sou|eu"
)
_WORD = rf"(?!(?:{_NOT_IN_A_NAME})(?![\w-]))[\w&/+][\w&/+'’-]*"
_THING = rf"(?P<thing>{_WORD}(?: {_WORD}){{0,4}})(?![\w'’-]| {_WORD})"
_FOR_WHOM = rf"(?P<whom> for (?!sale\b|\d){_WORD}(?: {_WORD}){{0,2}})?"
_A = r"(?P<a>(?:an?|the|my|our) )(?:own |first )?"
_START = r"(?:start|open|launch|build|found|grow|offer)(?:ing)?|creat(?:e|ing)|set(?:ting)? up"

_SAYS_NOTHING = frozenset(
    stems(
        "business company firm practice startup venture side hustle project thing something one "
        "living money career job small new little own sustainable profitable successful real "
        "proper freelance independent existing established local online more home app platform "
        "tool service contract tender website site clients line range brand market first employee "
        "prices"
    )
)
_SPEAKER = re.compile(r"\b(?:i|we|my|our|should|how|what|help|problem|idea|question)\b|\?", re.I)


@dataclass(frozen=True)
class _Form:
    pattern: str
    title: str = "{thing}{whom}"
    kinds: tuple[str, ...] = ()
    """The kinds that it is for; every kind when empty."""
    any_thing: bool = True
    """False where the pattern alone proves little, so that the thing must be one of the kind's."""


_FORMS = (
    _Form(rf"(?:(?:run|own|have) an?|my|our) {_THING}", kinds=("growth",)),
    _Form(rf"(?:buy|buying|acquire|acquiring) {_A}{_THING}", "Buying {a}{thing}", ("acquisition",)),
    _Form(rf"tak(?:e|ing) over {_A}{_THING}", "Taking over {a}{thing}", ("acquisition",)),
    _Form(rf"(?:bid|bidding|tender|rfp) (?:for|on) (?:{_A})?{_THING}", "{thing} bid", ("bidding",)),
    _Form(rf"(?:become|becoming|retrain as) {_A}{_THING}", "Becoming {a}{thing}", ("career",)),
    _Form(rf"(?:move|switch|break|get)\b[\w ]*? into {_THING}", "Moving into {thing}", ("career",)),
    _Form(rf"(?:build|buy|replace|outsource|automat\w+) (?:{_A})?{_THING}", kinds=("sourcing",)),
    _Form(rf"(?:{_START}|built|idea for) {_A}{_THING}{_FOR_WHOM}"),
    _Form(rf"^an? {_THING}(?<!ed){_FOR_WHOM}(?=$|[.,:]| (?:that|which|where|to|for|in|on|with)\b)"),
    _Form(
        rf"(?:{_START}|run|own|sell|turn|my own) (?:{_A})?{_THING}{_FOR_WHOM}",
        kinds=("software", "marketplace", "content", "shop", "nonprofit"),
        any_thing=False,
    ),
    _Form(
        rf"(?:i['’]?m|i am|work as) an? (?:freelance |self-employed )?{_THING}",
        "Independent {thing}",
        ("freelancing", "trades", "food"),
        any_thing=False,
    ),
    _Form(
        rf"(?:sell|selling|make|making|bake|baking) (?:my |our )?(?:own )?{_THING}",
        "{singular} business",
        ("food", "ecommerce", "shop"),
    ),
    _Form(rf"(?:^|(?:{_START}|an?|the|my|our) ){_THING}{_FOR_WHOM}", any_thing=False),
)


def title_for(problem: str, kind: Profile) -> str:
    """At most `LONGEST_TITLE` characters. The kind's own title when the words give none."""
    titles = _titles(" ".join(problem.split()), kind)
    title = next((title for title in titles if len(title) <= LONGEST_TITLE), kind.title)
    # "iPhone repair" keeps its small letter.
    return title[0].upper() + title[1:] if title.split()[0].islower() else title


def _titles(problem: str, kind: Profile) -> Iterator[str]:
    heading, *rest = re.split(r": | [-–—] ", problem.rstrip("."))
    headings = [heading] if stems(heading) and not _SPEAKER.search(heading) else []
    if rest:
        yield from headings
    wording = Wording(problem)
    for form in _FORMS:
        if not form.kinds or kind.id in form.kinds:
            for match in re.finditer(rf"\b{form.pattern}", problem, re.IGNORECASE):
                if _is_the_subject(match["thing"], form, wording, kind):
                    yield from _filled(form, match)
    yield from headings


def _is_the_subject(thing: str, form: _Form, problem: Wording, kind: Profile) -> bool:
    if all(match.role in ("past", "customers") for match in problem.find([thing])):
        return False
    return form.any_thing or bool(Wording(f"a {thing}").find((*kind.decisive, *kind.signals)))


def _filled(form: _Form, match: re.Match[str]) -> Iterator[str]:
    """With the customers if there is room for them, then without."""
    parts = match.groupdict("")
    singular = re.sub(r"(?<![su])(?<!ie)(?<![hxs]e)s$", "", parts["thing"].removesuffix(" online"))
    for whom in (parts.get("whom", ""), ""):
        if not set(stems(parts["thing"] + whom)) <= _SAYS_NOTHING:
            yield form.title.format_map(parts | {"whom": whom, "singular": singular})
