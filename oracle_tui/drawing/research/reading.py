"""What code found in the documents, and the compliance matrix."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.chat.wording import place
from oracle_tui.domain.checks import Status
from oracle_tui.domain.evidence import Citation
from oracle_tui.domain.research.records import Research
from oracle_tui.domain.research.results import Compliance, Criterion, Reading, Requirement
from oracle_tui.domain.research.scoring import compliance, in_full, written
from oracle_tui.drawing.lines import Item, hung, plain, spaced
from oracle_tui.drawing.look import Look, clip

_STATUSES: dict[Compliance, Status] = {"met": "fits", "gap": "conflict", "unknown": "unchecked"}
_LONGEST_QUOTE = 110


def terms(research: Research, width: int, look: Look) -> list[Text]:
    """The deadline, the ceiling, the criteria and the size of the matrix."""
    items = [plain(look, "Read by code", "strong")] if research.reading else []
    if reading := research.reading:
        items += _key_terms(research, reading, look)
    if research.requirements:
        items.append((_label("Matrix", look), look.text(tally(research))))
    items += [plain(look, note, "tight") for note in reading.notes] if reading else []
    return hung(items, width)


def dates_and_sums(research: Research, width: int, look: Look) -> list[Text]:
    reading = research.reading or Reading()
    dates = [
        (look.text(f"{each.day}  "), _quoted(research, each.citation, look))
        for each in reading.dates
    ]
    sums = [
        (
            look.text(in_full(each.amount, each.amount.currency).ljust(10) + "  "),
            _quoted(research, each.citation, look),
        )
        for each in reading.limits
        if each != reading.ceiling
    ]
    return spaced(
        hung([plain(look, title, "strong"), *items], width)
        for title, items in (("Dates", dates), ("Other sums", sums))
        if items
    )


def tally(research: Research) -> str:
    counts = compliance(research)
    standing = ", ".join(f"{counts[status]} {status}" for status in _STATUSES if counts[status])
    total = words.counted(len(research.requirements), "requirement")
    return f"{total}, {counts.total()} mandatory for you" + (f": {standing}" if standing else "")


def matrix(research: Research, width: int, look: Look) -> list[Text]:
    items = [plain(look, "Compliance matrix", "strong")] if research.requirements else []
    for where, rows in groupby(research.requirements, lambda row: _where(research, row)):
        items.append(plain(look, where, "accent"))
        for lead_in, row in _introduced(rows):
            if lead_in:
                items.append(plain(look, lead_in, "dim"))
            items.append((_marker(row, look), look.text(row.text)))
            if said := _judgement(row):
                items.append(plain(look, said, "dim", indent=_marker(row, look).cell_len))
    return hung(items, width)


def entries(rows: Iterable[Requirement], width: int, look: Look) -> Iterator[Text]:
    """A line for each row, to choose from. The first item of a list has its lead-in above it."""
    for lead_in, row in _introduced(rows):
        above = look.text((clip(lead_in, width), "dim")) + "\n" if lead_in else Text()
        mark = _marker(row, look)
        yield above + mark + look.text(clip(row.text, width - mark.cell_len))


def _marker(row: Requirement, look: Look) -> Text:
    kind = "buyer's" if row.binds_buyer else "must" if row.mandatory else "should"
    return look.status(_STATUSES[row.status]) + look.text((f" {row.id:<4} {kind:<7} ", "dim"))


def requirement(row: Requirement, width: int, look: Look) -> list[Text]:
    where = ", ".join(dict.fromkeys(filter(None, [row.source, row.location, row.section])))
    rows = {
        "Under": row.lead_in,
        "Says": row.text,
        "Place": where or "A model's inference",
        "Mandatory": "for the buyer" if row.binds_buyer else "yes" if row.mandatory else "no",
        "Status": _judgement(row) or row.status,
    }
    return hung(((_label(k, look), look.text(text)) for k, text in rows.items() if text), width)


def weight(criterion: Criterion) -> str:
    points = f" ({words.number(criterion.points)} points)" if criterion.points else ""
    return f"{words.number(round(criterion.weight, 1))}%{points}"


def _introduced(rows: Iterable[Requirement]) -> Iterator[tuple[str, Requirement]]:
    """Each row, with its lead-in unless the row before has shown it."""
    shown: tuple[str, ...] = ()
    for row in rows:
        yield "" if row.lead_in in (*shown, row.section) else row.lead_in, row
        shown = row.lead_in, row.text


def _key_terms(research: Research, reading: Reading, look: Look) -> Iterator[Item]:
    stated: dict[str, tuple[str, Citation | None]] = {}
    if deadline := reading.deadline:
        stated["Deadline"] = written(deadline.day), deadline.citation
    if ceiling := reading.ceiling:
        stated["Ceiling"] = in_full(ceiling.amount, ceiling.amount.currency), ceiling.citation
    if criteria := reading.criteria:
        total = words.number(round(sum(each.weight for each in criteria), 1))
        stated["Criteria"] = f"{len(criteria)}, adding up to {total}%", criteria[0].citation
    for title in ("Deadline", "Ceiling", "Criteria"):
        value, citation = stated.get(title, ("none found", None))
        where = f"  {_place(research, citation)}" if citation else ""
        yield _label(title, look), look.text(value, (where, "dim"))
    for each in criteria:
        yield look.text((f"{weight(each):>14} ", "accent")), look.text(each.name)


def _judgement(row: Requirement) -> str:
    if row.judged_by == "user":
        return f"{row.status}, by your word"
    return f"{row.status}: {row.reason}" if row.reason else ""


def _where(research: Research, row: Requirement) -> str:
    source = row.source if len(research.subject.documents) != 1 else ""
    parts = dict.fromkeys(filter(None, [source, row.location, words.shorten(row.section, 80)]))
    return " · ".join(parts) or "Inferred"


def _place(research: Research, citation: Citation) -> str:
    return citation.passage.location if len(research.subject.documents) == 1 else place(citation)


def _quoted(research: Research, citation: Citation, look: Look) -> Text:
    quote = words.shorten(citation.quote, _LONGEST_QUOTE)
    return look.text(quote, (f"  {_place(research, citation)}", "dim"))


def _label(title: str, look: Look) -> Text:
    return look.text((title.ljust(11), "dim"))
