"""What research on a tender comes to: whether to bid, on what terms, and what must be met."""

from collections import Counter
from collections.abc import Iterator
from datetime import date

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.checks import Status
from oracle_tui.domain.evidence import Citation
from oracle_tui.domain.requests.requirements import obligations
from oracle_tui.domain.research.basis import staleness
from oracle_tui.domain.research.records import Research
from oracle_tui.domain.research.results import Compliance, Mark, Reading, Requirement
from oracle_tui.domain.research.scoring import in_full, obstacles, written
from oracle_tui.export.voice import impersonal, sentence

COMPLIANCE_TITLES: dict[Compliance, str] = {"gap": "Gap", "unknown": "Unknown", "met": "Met"}
TONES: dict[Compliance, Status] = {"met": "fits", "gap": "conflict", "unknown": "unchecked"}


def terms(research: Research) -> Iterator[tuple[str, str, Citation]]:
    """The deadline and the ceiling, each with its title and its quote."""
    reading = research.reading or Reading()
    if deadline := reading.deadline:
        yield "Deadline", written(deadline.day), deadline.citation
    if ceiling := reading.ceiling:
        yield "Ceiling", in_full(ceiling.amount, ceiling.amount.currency), ceiling.citation


def marks(research: Research) -> tuple[Mark, ...]:
    """The criteria, with a model's marks if it gave any."""
    forecast, reading = research.forecast, research.reading or Reading()
    given = (forecast.stated or forecast.inferred) if forecast else ()
    return given or tuple(Mark(criterion=each) for each in reading.criteria)


def pressing(research: Research) -> list[Requirement]:
    """What must be met: gaps, then unknowns, and among equals the conditions of taking part."""
    order = list(COMPLIANCE_TITLES)
    rows = obligations(research.requirements)
    return sorted(rows, key=lambda row: (order.index(row.status), not row.qualifying))


def standing(research: Research) -> str:
    """As in "Of 7 mandatory requirements, 2 are met and 5 are unknown". Empty with none."""
    counts = Counter(row.status for row in obligations(research.requirements))
    forms: dict[Compliance, tuple[str, str]] = {
        "met": ("is met", "are met"),
        "gap": ("is a gap", "are gaps"),
        "unknown": ("is still to be confirmed", "are still to be confirmed"),
    }
    whole = words.counted(counts.total(), "mandatory requirement")
    if len(counts) == 1:
        ((status, count),) = counts.items()
        return f"{'All' if count > 1 else 'The'} {whole} {forms[status][count > 1]}"
    told = [f"{counts[s]} {form[counts[s] > 1]}" for s, form in forms.items() if counts[s]]
    return f"Of {whole}, {words.listed(told)}" if told else ""


def against(research: Research, board: Board) -> list[str]:
    return [sentence(impersonal(each)) for each in obstacles(research, board, date.today())]


def verdict(research: Research, board: Board) -> bool | None:
    """Whether to go on. None where no model said, or what it said no longer holds."""
    holds = research.positioning and not staleness(research, board)
    return research.positioning.go if research.positioning and holds else None


def facts(research: Research) -> Iterator[str]:
    """For the first page."""
    phrases = {"Deadline": "bids are due by {}", "Ceiling": "the ceiling is {}"}
    stated = [phrases[title].format(value) for title, value, _ in terms(research)]
    yield from map(sentence, filter(None, (", and ".join(stated), standing(research))))
