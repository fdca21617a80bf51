"""Starting research, or taking it up where it stopped."""

from oracle_tui.domain.research import gates
from oracle_tui.domain.research.actions import Investigate
from oracle_tui.domain.research.basis import rests_on, staleness
from oracle_tui.domain.research.events import ResearchOpened, ResearchResumed
from oracle_tui.domain.research.records import Research, Steering, Subject, Tariff
from oracle_tui.domain.usage import Usage
from oracle_tui.services.models import catalog
from oracle_tui.workflows.research import study, subjects
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.search.consent import may_search

_LARGEST_PIECE, _SMALLEST_PIECE = 20_000, 1_000
_BRIEFING_TOKENS = 2_000
_CHARACTERS_PER_TOKEN = 1.5
"""Of a piece. Each is sent with its requirements, which can be as long again."""


async def open_research(run: Run, action: Investigate) -> None:
    """Research that is finished and still holds is not paid for twice."""
    subject = await subjects.choose(run, action.subject)
    earlier = next((r for r in reversed(run.session.research) if r.subject == subject), None)
    if earlier is None or action.how == "afresh":
        return _start(run, subject, earlier)
    if earlier.finished and action.how == "continue" and staleness(earlier, run.board):
        return _start(run, subject, earlier)
    tariff = _tariff(run)
    due = action.how == "retry" or earlier.finished or not earlier.approved
    retry = due and run.gateway.has_model and gates.can_retry(earlier)
    if (
        retry
        or earlier != study.current(run)
        or (tariff != earlier.tariff and not earlier.finished)
    ):
        resumed = ResearchResumed(research=earlier.id, tariff=tariff, retry=retry)
        study.record(run, "research", resumed)
    return None


def _start(run: Run, subject: Subject, earlier: Research | None) -> None:
    """What the user wrote or ruled in earlier research on the subject is kept."""
    research = Research(
        id=study.new_id(run, "r"),
        subject=subject,
        rests_on=rests_on(run.board, subject),
        tariff=_tariff(run),
        steering=earlier.steering if earlier else Steering(),
        findings=tuple(each for each in earlier.findings if each.review) if earlier else (),
    )
    study.record(run, f"research {subject.title}", ResearchOpened(research=research))


def _tariff(run: Run) -> Tariff:
    gateway = run.gateway
    if not gateway.has_model:
        return Tariff(piece=_LARGEST_PIECE)
    room = (gateway.context * 2 // 3 - _BRIEFING_TOKENS) * _CHARACTERS_PER_TOKEN
    # Priced by the thousand, since a prompt of a million tokens carries a surcharge.
    read, written = (
        catalog.cost(gateway.name, usage)
        for usage in (Usage(input_tokens=1_000), Usage(output_tokens=1_000))
    )
    return Tariff(
        model=gateway.name,
        dollars_in=read and read * 1_000,
        dollars_out=written and written * 1_000,
        piece=int(min(max(room, _SMALLEST_PIECE), _LARGEST_PIECE)),
        searches=may_search(run.settings),
    )
