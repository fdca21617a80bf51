"""Approaches that were tried on branches, and merging one into the branch that it came from."""

from collections.abc import Iterator
from dataclasses import dataclass

from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import ConstraintsSet, Event, NodesPut, PlanSet, PricesSet, Searched
from oracle_tui.domain.history import History
from oracle_tui.domain.research.agenda import TRIAL
from oracle_tui.domain.research.events import (
    FindingsPut,
    GatePassed,
    Reported,
    RequirementsPut,
    Steered,
)
from oracle_tui.domain.research.records import Passed, Research, Tryout
from oracle_tui.domain.session import Session


@dataclass(frozen=True)
class Tried:
    """A trial's branch, as it now stands."""

    branch: str
    session: Session
    research: Research
    tryout: Tryout


def tried(history: History, research: Research) -> dict[str, Tried]:
    """By the approach's node. Of two branches that try one approach, the later counts."""
    found = {}
    for branch in history.branches.values():
        session = history.state(branch.head)
        if (there := _named(session, research.id)) and there.tryout and not branch.hidden:
            found[there.tryout.approach] = Tried(branch.id, session, there, there.tryout)
    return found


def merge(history: History, trial: Tried) -> list[Event]:
    """What changed on the trial's branch. Where the origin changed it too, the origin's stays."""
    base = history.state(trial.tryout.step)
    ours = history.state(history.head(trial.tryout.origin))
    before, here = _named(base, trial.research.id), _named(ours, trial.research.id)
    approach = trial.tryout.approach
    if not (before and here and any(each.node == approach for each in here.approaches)):
        raise InputError("The branch that this came from no longer has this approach.")
    chosen = Passed(kind="exploration", move="merge", text=approach)
    return [
        *_map_changes(base, trial.session, ours, {each.node for each in here.approaches}),
        *_research_changes(before, trial.research, here),
        GatePassed(research=here.id, passed=chosen),
    ]


def _map_changes(
    base: Session, theirs: Session, ours: Session, rivals: set[str]
) -> Iterator[Event]:
    nodes = dict(ours.nodes)
    for id_, node in theirs.nodes.items():
        if ours.nodes.get(id_) == base.nodes.get(id_) and node.parent in nodes:
            nodes[id_] = node
    if changed := tuple(node for id_, node in nodes.items() if node != ours.nodes.get(id_)):
        yield NodesPut(nodes=changed)
    added = [pick for pick in theirs.plan if pick not in base.plan and pick.node in nodes]
    dropped = {pick.node for pick in base.plan if pick not in theirs.plan}
    replaced = dropped | {pick.node for pick in added} | (rivals if added else set())
    if (plan := (*(p for p in ours.plan if p.node not in replaced), *added)) != ours.plan:
        yield PlanSet(plan=plan)
    if ours.constraints == base.constraints != theirs.constraints:
        yield ConstraintsSet(constraints=theirs.constraints)
    if ours.prices == base.prices != theirs.prices:
        yield PricesSet(prices=theirs.prices)
    yield from (Searched(search=each) for each in theirs.searches if each not in ours.searches)


def _research_changes(base: Research, theirs: Research, ours: Research) -> Iterator[Event]:
    id_ = ours.id
    kept = {row.id for row in ours.findings if row not in base.findings}
    if findings := [f for f in theirs.findings if f not in base.findings and f.id not in kept]:
        yield FindingsPut(research=id_, findings=tuple(findings))
        yield GatePassed(research=id_, passed=Passed(kind="findings", move="go"))
    rows = zip(base.requirements, theirs.requirements, ours.requirements, strict=False)
    if marked := tuple(new for old, new, own in rows if own == old != new):
        yield RequirementsPut(research=id_, requirements=marked)
    inside = tuple(dict.fromkeys([*ours.steering.inside, *theirs.steering.inside]))
    if inside != ours.steering.inside:
        yield Steered(research=id_, steering=ours.steering.model_copy(update={"inside": inside}))
    if theirs.trial and TRIAL in theirs.reports:
        settled = theirs.reports[TRIAL].model_copy(update={"areas": (), "harder": ""})
        yield Reported(research=id_, report=settled, trial=theirs.trial)


def _named(session: Session, id_: str) -> Research | None:
    return next((each for each in session.research if each.id == id_), None)
