"""The heading of a piece of research, its stages, and who is at work."""

from collections.abc import Iterable, Iterator, Sequence

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.progress import Progress
from oracle_tui.domain.research import agenda, gates
from oracle_tui.domain.research.basis import staleness
from oracle_tui.domain.research.records import (
    AGENT_TITLES,
    NEEDS_A_MODEL,
    RESEARCHERS,
    Agent,
    Research,
)
from oracle_tui.domain.spending import Spend
from oracle_tui.drawing.lines import Item, hung, plain
from oracle_tui.drawing.look import Look, Role

JOBS = "research/"
_STAGES: dict[str, tuple[str, ...]] = {
    "Assess": ("read", "assess", "approach"),
    "Research": ("research", "findings"),
    "Deep dive": ("deep_dive",),
    "Reassess": ("reassessment",),
    "Analyse": ("requirements", "evaluation", "solution"),
    "Explore": ("exploration", "work_through", "trial"),
    "Position": ("positioning", "hand_back"),
}
_NOW, _DONE, _SKIPPED, _TO_COME = "◉", "✓", "·", "○"
_ROLES: dict[str, Role] = {_NOW: "accent", _DONE: "fits", _SKIPPED: "dim", _TO_COME: "dim"}


def heading(research: Research, board: Board, spend: Spend, width: int, look: Look) -> list[Text]:
    model = research.tariff.model or "no model"
    cost = f"{spend.in_words()} so far" if spend.in_words() else "nothing spent"
    title = look.text((research.subject.title, "strong"), (f"  {model} · {cost}", "dim"))
    stale = [
        (look.text(("Stale ", "tight")), look.text(f"{reason}."))
        for reason in staleness(research, board)
    ]
    return hung([(Text(), title), *stale], width) + _stages(research, width, look)


def agents(research: Research, running: Sequence[Progress], width: int, look: Look) -> list[Text]:
    """Those at work, with their drafts; and what was not done, and why."""
    at_work = [each for each in running if each.job.startswith(JOBS)]
    drafts = (item for each in at_work for item in _at_work(each, look))
    return hung([*drafts, *_not_done(research, look), *_refused(research, look)], width)


def coverage(research: Research, width: int, look: Look) -> list[Text]:
    """What each agent could not search, or read only in part."""
    notes = _alike((report.note, report.agent) for report in research.reports.values())
    return hung((plain(look, f"{who.capitalize()}: {n}", "dim") for n, who in notes.items()), width)


def _stages(research: Research, width: int, look: Look) -> list[Text]:
    lines = [Text()]
    for title, glyph in zip(_STAGES, _glyphs(research), strict=True):
        stage = look.text((f"{glyph} {title}", _ROLES[glyph]))
        if lines[-1] and lines[-1].cell_len + 1 + stage.cell_len > width:
            lines.append(Text())
        lines[-1] = lines[-1] + " " + stage if lines[-1] else stage
    return lines


def _glyphs(research: Research) -> Iterator[str]:
    owed: str | None = agenda.owed(research)
    if owed == "research" and research.rounds[-1].kind == "deep_dive":
        owed = "deep_dive"
    elif owed == "assess" and research.approved:
        owed = "reassessment"
    worked = {report.agent for report in research.reports.values() if not report.failure}
    happened = (
        research.approved,
        worked.intersection(RESEARCHERS),
        gates.deep_dives(research),
        gates.reassessments_left(research) < gates.MOST_REASSESSMENTS,
        worked.intersection(_STAGES["Analyse"]),
        research.chosen,
        research.positioning,
    )
    passed = True
    for owing, done in zip(_STAGES.values(), happened, strict=True):
        passed &= owed not in owing
        yield _NOW if owed in owing else _DONE if done else _SKIPPED if passed else _TO_COME


def _at_work(progress: Progress, look: Look) -> Iterator[Item]:
    piece = progress.job.rpartition("/")[2]
    where = f", passages {piece.replace('-', '–')}" if "-" in piece else ""
    yield look.text((f"{_NOW} ", "accent")), look.text((f"{progress.note}{where}…", "accent"))
    for draft in progress.drafts[-2:]:
        yield look.text(("  draft ", "dim")), look.text((draft, "dim"))


def _not_done(research: Research, look: Look) -> Iterator[Item]:
    for reason, titles in _alike((r.failure, r.agent) for r in research.failures).items():
        if reason == NEEDS_A_MODEL:
            yield plain(look, f"These take judgement and need a model: {titles}.", "tight")
        else:
            yield look.status("conflict") + " ", look.text(f"Not finished: {titles}. {reason}")


def _alike(said: Iterable[tuple[str, Agent]]) -> dict[str, str]:
    """Each thing that was said, with the titles of the agents that said it."""
    titles: dict[str, dict[str, None]] = {}
    for text, agent in said:
        titles.setdefault(text, {})[AGENT_TITLES[agent].lower()] = None
    return {text: words.listed(list(each)) for text, each in titles.items() if text}


def _refused(research: Research, look: Look) -> Iterator[Item]:
    """What an agent asked for after the rounds had run out."""
    if gates.asking_to_dive(research) and not gates.deep_dives_left(research):
        areas, most = words.listed(gates.deep_dive(research).areas), gates.deep_dives(research)
        limit = f"{words.counted(most, 'deep dive')} is the most at this depth"
        yield plain(look, f"More was asked for on {areas}, but {limit}.", "dim")
    if (asking := gates.asking_to_reassess(research)) and not gates.reassessments_left(research):
        limit = f"{gates.MOST_REASSESSMENTS} reassessments is the most"
        yield plain(look, f"Harder than assessed, but {limit}: {asking[-1].harder}", "dim")
