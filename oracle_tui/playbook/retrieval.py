"""The playbook as one person sees it: areas and moves for their problem, best first."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from math import inf

from oracle_tui.domain.nodes import Idea
from oracle_tui.domain.values import RISK_LEVELS, Dimension, Need
from oracle_tui.playbook.classify import classify, is_venture
from oracle_tui.playbook.ideas import general_step_ideas, risk_alone, safeguard_ideas, step_ideas
from oracle_tui.playbook.library import GENERAL, find_move, general_steps, kind_ids, load_kind
from oracle_tui.playbook.matching import closest_move, closest_shelf
from oracle_tui.playbook.questions import question_for
from oracle_tui.playbook.ranking import HEAD_STARTS, Candidate, Ranker, Shelf, Situation, best_first
from oracle_tui.playbook.selection import Pools, first_picks, improved, opened_picks
from oracle_tui.playbook.titles import title_for
from oracle_tui.playbook.words import Wording, stems

__all__ = ["Playbook", "Situation"]

FEWEST_CHILDREN, MOST_CHILDREN = 3, 5
_AREAS_FOR_ANY_DECISION = 3
_ENOUGH_VIABLE = 3


class Playbook:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._ranker = Ranker(situation)
        self._ranked: dict[str, list[Shelf]] = {}
        self.kind = classify(self._ranker.problem, self._ranker.answers)
        self.covered = self.kind != GENERAL
        self.own_venture = load_kind(self.kind).own_venture

    def root(self) -> Idea:
        return Idea(
            label=title_for(self._situation.problem, load_kind(self.kind)),
            summary=self._situation.problem,
            dimension="founder_context",
            category="strategic",
            origin="playbook",
        )

    def areas(self, count: int) -> list[Idea]:
        """Most important first. The area with the headline bold moves is never cut."""
        shelves = self._all_shelves[:count]
        headline = max(self._own_shelves, key=_boldness)
        if shelves and headline not in shelves:
            shelves[-1] = headline
        return [shelf.idea for shelf in shelves]

    def first_options(
        self, areas: Sequence[Idea], count: int, on_map: Collection[Idea]
    ) -> list[list[Idea]]:
        """`count` options in all, as a list for each area."""
        pools = self._pools(areas, on_map)
        if pools and sum(map(len, pools)) < count:
            # Areas that the playbook does not recognise must not leave the map bare.
            pooled = [candidate.idea for pool in pools for candidate in pool]
            pools[0] += _unused(_moves(self._own_shelves), [*on_map, *pooled])
        picks = first_picks(pools, count)
        return [
            [pick.candidate.idea for pick in picks if pick.area == index]
            for index in range(len(areas))
        ]

    def children(self, path: Sequence[Idea], on_map: Collection[Idea]) -> list[Idea]:
        """More specific ideas under the end of `path`, which starts at the root."""
        taken = [*on_map, *path]
        if len(path) == 1:
            return _fresh((shelf.idea for shelf in self._all_shelves), taken)[:MOST_CHILDREN]
        parent = path[-1]
        if len(path) == 2 and (shelf := self._shelf_for(parent)):
            return self._more_moves(shelf, taken)
        option = parent if parent.entry else self.closest(parent.label)
        if option and option.entry and (move := find_move(option.entry)):
            steps = _fresh(step_ideas(option, move), taken)
            if len(steps) < FEWEST_CHILDREN:
                steps += _fresh(safeguard_ideas(option, move), taken)
            return steps[:MOST_CHILDREN]
        if parent.origin == "playbook":
            return []
        if len(path) > 2 or any(parent.estimates.given()):
            return _fresh(general_step_ideas(parent, general_steps()), taken)
        best = _unused(best_first(_moves(self._own_shelves)), taken)
        return [candidate.idea for candidate in best[:FEWEST_CHILDREN]]

    def closest(self, label: str) -> Idea | None:
        """The move that an alternative named by the user means, if there really is one."""
        for kind_id in self._kinds_for(label):
            if candidate := closest_move(label, _moves(self._shelves(kind_id))):
                return candidate.idea
        return None

    def opened(
        self, earlier: "Playbook", areas: Sequence[Idea], on_map: Collection[Idea]
    ) -> list[tuple[int, Idea]]:
        """Options that a what-if opens, each with the index of its area."""
        before, status = earlier._situation.status, self._situation.status
        options = [idea.estimates for idea in on_map if any(idea.estimates.given())]
        viable_before = sum(before(estimates) != "conflict" for estimates in options)
        viable_now = sum(status(estimates) != "conflict" for estimates in options)
        pools = self._pools(areas, on_map)
        picks = opened_picks(
            pools,
            before,
            bolder=any(improved(before(e), status(e)) for e in map(risk_alone, RISK_LEVELS)),
            short_of_viable=_ENOUGH_VIABLE - viable_now if viable_now < viable_before else 0,
            favourites=_newly_favoured(pools, earlier._pools(areas, ())),
        )
        return [(pick.area, pick.candidate.idea) for pick in picks]

    def lacks(self, idea: Idea) -> frozenset[Need]:
        """The head starts that an option rests on and this person has not claimed."""
        needs = idea.estimates.needs.items if idea.estimates.needs else ()
        return HEAD_STARTS.intersection(needs) - self._situation.strengths

    def question(self, dimension: Dimension) -> str:
        return question_for(dimension, self.kind, self.own_venture)

    def grounding(self, count: int) -> list[Idea]:
        """The most relevant moves, bold ones among them, for a model's prompt."""
        picks = first_picks([shelf.candidates for shelf in self._own_shelves], count)
        return [pick.candidate.idea for pick in sorted(picks, key=lambda pick: -pick.score)]

    def _kinds_for(self, label: str) -> list[str]:
        """In "open a cafe or buy a franchise", the two are not of one kind."""
        if not self.own_venture:
            return [self.kind]
        apart = classify(Wording(label), Wording(""))
        return list(dict.fromkeys([self.kind, apart]))

    def _shelves(self, kind_id: str) -> list[Shelf]:
        if kind_id not in self._ranked:
            self._ranked[kind_id] = self._ranker.shelves(load_kind(kind_id))
        return self._ranked[kind_id]

    @property
    def _own_shelves(self) -> list[Shelf]:
        return self._shelves(self.kind)

    @property
    def _general_shelves(self) -> list[Shelf]:
        if not (self.covered and self.own_venture):
            return []
        themes = load_kind(self.kind).borrows
        return [shelf for shelf in self._shelves(GENERAL) if shelf.area.theme in themes]

    @cached_property
    def _all_shelves(self) -> list[Shelf]:
        """The kind's areas, then general ones, those on themes that it lacks ahead."""
        themes = {shelf.area.theme for shelf in self._own_shelves}
        general = sorted(self._general_shelves, key=lambda shelf: shelf.area.theme in themes)
        return [*self._own_shelves, *general]

    def _shelf_for(self, area: Idea) -> Shelf | None:
        if area.entry:
            # A changed answer can change the kind, so the entry may belong to another.
            kind_id = area.entry.partition("/")[0]
            shelves = self._shelves(kind_id) if kind_id in kind_ids() else []
            return next((shelf for shelf in shelves if shelf.idea.entry == area.entry), None)
        if any(area.estimates.given()):
            return None
        if area.origin == "user":
            return self._own_shelves[0]
        own = closest_shelf(area.label, self._own_shelves)
        return own or closest_shelf(area.label, self._general_shelves)

    def _pools(self, areas: Sequence[Idea], on_map: Collection[Idea]) -> list[list[Candidate]]:
        if not (self.covered or is_venture(self._ranker.problem)):
            # Someone weighing a divorce is not told to find customers or investors.
            areas = areas[:_AREAS_FOR_ANY_DECISION]
        shelves = map(self._shelf_for, areas)
        return [_unused(shelf.candidates, on_map) if shelf else [] for shelf in shelves]

    def _more_moves(self, shelf: Shelf, taken: Collection[Idea]) -> list[Idea]:
        ideas = [candidate.idea for candidate in _unused(shelf.candidates, taken)]
        if len(ideas) >= FEWEST_CHILDREN:
            return ideas[:MOST_CHILDREN]
        alike = [other for other in self._general_shelves if other.area.theme == shelf.area.theme]
        general = (candidate.idea for candidate in best_first(_moves(alike)))
        return [*ideas, *_fresh(general, [*taken, *ideas])][:FEWEST_CHILDREN]


def _moves(shelves: Iterable[Shelf]) -> list[Candidate]:
    return [candidate for shelf in shelves for candidate in shelf.candidates]


def _newly_favoured(now: Pools, before: Pools) -> list[Candidate]:
    """The moves that appeal more than they did."""
    was = {each.idea.entry: each.appeal for pool in before for each in pool}
    return [each for pool in now for each in pool if each.appeal > was.get(each.idea.entry, -inf)]


def _boldness(shelf: Shelf) -> tuple[int, bool]:
    return sum(each.move.bold for each in shelf.candidates), shelf.area.theme == "growth"


def _fresh(ideas: Iterable[Idea], taken: Collection[Idea]) -> list[Idea]:
    """Those that repeat nothing in `taken`, nor each other, by entry or by label."""
    entries = {idea.entry for idea in taken}
    labels = {tuple(stems(idea.label)) for idea in taken}
    fresh = []
    for idea in ideas:
        label = tuple(stems(idea.label))
        if idea.entry not in entries and label not in labels:
            labels.add(label)
            fresh.append(idea)
    return fresh


def _unused(candidates: Sequence[Candidate], taken: Collection[Idea]) -> list[Candidate]:
    entries = {idea.entry for idea in _fresh((each.idea for each in candidates), taken)}
    return [candidate for candidate in candidates if candidate.idea.entry in entries]
