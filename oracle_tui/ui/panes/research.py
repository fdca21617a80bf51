"""The stages of a piece of research, who is at work, what the user is asked, and the results."""

from rich.text import Text

from oracle_tui.domain.progress import Progress
from oracle_tui.domain.research import gates as rules
from oracle_tui.domain.research.costs import cost_so_far, estimate
from oracle_tui.domain.research.records import GateKind, Research
from oracle_tui.domain.research.trials import tried
from oracle_tui.domain.spending import Spend
from oracle_tui.drawing.chat import change_text, proposal_lines
from oracle_tui.drawing.lines import spaced
from oracle_tui.drawing.research import gates, progress, reading, results
from oracle_tui.ui.desk import Desk
from oracle_tui.ui.keys import Keymap
from oracle_tui.ui.panes.base import Pane

_OFFERS: dict[GateKind, dict[str, str]] = {
    "approach": {
        "pass_gate": "starts",
        "steer": "agents, depth",
        "add_focus": "focus",
        "add_inside_knowledge": "inside knowledge",
        "other_way": "revise",
    },
    "deep_dive": {"pass_gate": "approves", "other_way": "declines"},
    "reassessment": {"pass_gate": "continues", "other_way": "researches again"},
    "findings": {"pass_gate": "goes on", "review_findings": "confirms, corrects or strikes"},
    "exploration": {"pass_gate": "chooses one", "try_approach": "tries one on a branch"},
    "trial": {"pass_gate": "merges it", "try_approach": "tries another", "other_way": "goes back"},
}


class ResearchPane(Pane):
    title = "Research"
    places = ("research", "chat", "text")
    """Chat's keys decide on proposed changes, whoever proposed them."""

    def __init__(self, desk: Desk, keymap: Keymap) -> None:
        super().__init__()
        self._desk, self._keymap = desk, keymap
        self._settled: tuple[object, object, Spend, list[Text]] = (None, None, Spend(), [])
        self._followed: object = None

    @property
    def offered(self) -> bool:
        return bool(self._desk.session.research)

    @property
    def research(self) -> Research | None:
        return next(reversed(self._desk.session.research), None)

    def guidance(self) -> list[Text]:
        desk, research = self._desk, self.research
        if research is None or desk.recorder.read_only or self._at_work:
            return []
        title, offers = self._offer(research)
        keys = " · ".join(f"{self._keymap.key(name)} {what}" for name, what in offers.items())
        return [title, desk.look.text(keys)]

    def rests_on(self) -> tuple[object, ...]:
        return self._desk.board, len(self._desk.history.spent), self._at_work

    def draw(self, width: int) -> list[Text]:
        """A draft redraws the top many times a second, and leaves the rest as it was."""
        desk, look = self._desk, self._desk.look
        if (research := self.research) is None:
            return []
        key = (width, len(desk.history.spent))
        if self._settled[0] is not desk.board or self._settled[1] != key:
            spend = cost_so_far(desk.history, research, desk.at)
            self._settled = desk.board, key, spend, self._results(research, width)
        *_, spend, lines = self._settled
        heading = progress.heading(research, desk.board, spend, width, look)
        return spaced([heading + progress.agents(research, self._at_work, width, look), lines])

    def update(self) -> None:
        """Each gate is shown from the top."""
        super().update()
        research = self.research
        if research and (turn := (research.id, research.gate, research.finished)) != self._followed:
            self._followed = turn
            self.scroll_to(y=0, animate=False, force=True, immediate=True)

    def _results(self, research: Research, width: int) -> list[Text]:
        """The latest first."""
        desk, board, look = self._desk, self._desk.board, self._desk.look
        exploring = research.gate and research.gate.kind in ("exploration", "trial") and not desk.at
        trials = tried(desk.history, research) if exploring else {}
        card, terms = gates.card(research, width, look), reading.terms(research, width, look)
        findings = results.findings(research, width, look)
        reviewing = research.gate and research.gate.kind == "findings"
        waiting = [each for each in board.session.waiting if each.id in research.proposals]
        return spaced(
            [
                results.positioning(research, board, width, look) if research.finished else [],
                *([card] if research.tariff.model else [terms, card]),
                findings if reviewing else [],
                results.comparison(trials, width, look)
                if len(trials) > bool(research.tryout)
                else [],
                results.trial(research, width, look),
                results.approaches(research, board, width, look),
                results.wants(research, width, look),
                results.forecast(research.forecast, width, look),
                [] if reviewing else findings,
                progress.coverage(research, width, look),
                terms if research.tariff.model else [],
                [line for each in waiting for line in proposal_lines(each, board, width, look)],
                gates.assessment(research, width, look) if research.approved else [],
                reading.dates_and_sums(research, width, look),
                reading.matrix(research, width, look),
            ]
        )

    def _offer(self, research: Research) -> tuple[Text, dict[str, str]]:
        desk, look = self._desk, self._desk.look
        rows = {"show_matrix": "the matrix"} if research.requirements else {}
        if gate := research.gate:
            alone = gate.kind == "approach" and not research.tariff.model
            offers = {"pass_gate": "proposes changes", **rows} if alone else _OFFERS[gate.kind]
            priced = gate.kind == "approach" and not alone
            cost = f" {estimate(research, research.steering)}." if priced else ""
            return look.text((gates.question(research, gate.kind), "strong"), cost), offers
        if not research.finished:
            return look.text(("The research has stopped.", "strong")), {"pass_gate": "goes on"}
        if desk.session.waiting:
            offers = {"approve": "approves", "edit_proposal": "edits", "reject": "rejects"}
            return change_text(desk.session.waiting[0], desk.board, look), offers | rows
        offers = rows | ({"review_findings": "the findings"} if research.findings else {})
        if research.tariff.model and rules.can_retry(research):
            offers["retry_research"] = "repeats what failed"
        title = look.text(("The research is finished.", "strong"))
        return title, offers | {"research_afresh": "starts afresh"}

    @property
    def _at_work(self) -> tuple[Progress, ...]:
        waiting = () if self._desk.at else self._desk.waiting
        return tuple(each for each in waiting if each.job.startswith(progress.JOBS))
