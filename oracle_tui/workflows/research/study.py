"""The research that a run is in, and how it writes to the journal."""

from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import Event
from oracle_tui.domain.research.records import Research
from oracle_tui.domain.steps import Change
from oracle_tui.workflows.run import Run


def current(run: Run) -> Research:
    if not run.session.research:
        raise InputError("No research has been started on this branch.")
    return run.session.research[-1]


def record(run: Run, label: str, *events: Event, seen: bool = True) -> None:
    """What is `seen` is a stop of its own when scrubbing. The rest joins the stop before it."""
    last = run.history.steps[run.head] if run.head else None
    run.move = last.move if last and last.kind == "research" and not seen else None
    run.commit(Change("research", label, events))


def new_id(run: Run, prefix: str) -> str:
    """From the number of the step that will hold it, which no other branch has."""
    return f"{prefix}{run.history.last_step + 1}"
