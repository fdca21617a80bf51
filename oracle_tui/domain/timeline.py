"""A branch as the user remembers it, one stop for each thing they did, and the view from each."""

from dataclasses import dataclass

from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import (
    AnswerWithdrawn,
    ConstraintsSet,
    Event,
    fold,
)
from oracle_tui.domain.history import History
from oracle_tui.domain.session import Session
from oracle_tui.domain.steps import Step


@dataclass(frozen=True)
class Stop:
    first: Step
    step: int
    """The last step of the move, whose state the stop shows."""


@dataclass(frozen=True)
class Moment:
    """What is shown for a step."""

    step: int | None
    session: Session
    map_step: int | None = None
    """Set when the map had yet to be drawn, and is borrowed from this later step."""


def stops(history: History, branch: str) -> list[Stop]:
    found: list[Stop] = []
    for step in history.lineage(history.head(branch)):
        if found and found[-1].first.move == step.move:
            found[-1] = Stop(found[-1].first, step.step)
        else:
            found.append(Stop(step, step.step))
    return found


def locate(history: History, step: int | None, name: str | None) -> tuple[int | None, str]:
    """A step and a branch that leads through it, from whichever of the two was given."""
    branch = history.find_branch(name).id if name is not None else history.current
    if step is None:
        return history.head(branch), branch
    if step not in history.steps:
        raise InputError(f"There is no step {step}.", f"The last is {history.last_step}.")
    if any(each.step == step for each in history.back_from(history.head(branch))):
        return step, branch if name else history.steps[step].branch
    owner = history.branches[history.steps[step].branch]
    if name is not None:
        raise InputError(f'Step {step} is not on "{name}".', f'It is on "{owner.name}".')
    return step, owner.id


def moment(history: History, step: int | None, branch: str) -> Moment:
    """On an answer from before the map, the first map is held against the answers up to there."""
    session = history.state(step)
    if session.nodes or not session.answers or (drawn := _first_map(history, step, branch)) is None:
        return Moment(step, session)
    later = history.state(drawn)
    borrowed = {name: getattr(later, name) for name in ("nodes", "prices", "proposer", "covered")}
    return Moment(step, session.model_copy(update=borrowed), drawn)


def departure(history: History, past: Moment) -> tuple[int | None, Session, list[Event]]:
    """Where a branch from `past` starts, its state, and the events that lead to that state."""
    if past.map_step is None:
        return past.step, past.session, []
    drawn, kept = history.state(past.map_step), {a.number for a in past.session.answers}
    events: list[Event] = [
        *(AnswerWithdrawn(number=a.number) for a in drawn.answers if a.number not in kept),
        ConstraintsSet(constraints=past.session.constraints),
    ]
    return past.map_step, fold(drawn, events), events


def _first_map(history: History, after: int | None, branch: str) -> int | None:
    """The last step in the drawing of the first map that `branch` has after a step."""
    later = [step for step in history.lineage(history.head(branch)) if step.step > (after or 0)]
    drawn = None
    for step in later:
        if step.kind == "map" and history.state(step.step).nodes:
            drawn = step.step
            if history.state(drawn).phase == "exploration":
                break
    return drawn
