"""Having a model word the memo's first page. It may add no figure and no source."""

from dataclasses import dataclass

from langgraph.runtime import Runtime
from pydantic import BaseModel

from oracle_tui.domain.memo import MemoWorded, Prose
from oracle_tui.domain.steps import Change
from oracle_tui.export.faithful import additions
from oracle_tui.export.prose import LONGEST_QUESTION, LONGEST_REASONING, Matter, wants_wording
from oracle_tui.export.writeup import Writeup
from oracle_tui.workflows.run import Run, State
from oracle_tui.workflows.task import Facts, InvalidReplyError, Line, Task


class Opening(BaseModel):
    question: Line
    reasoning: Line


@dataclass
class Word(Task[Opening, Opening | None]):
    name = job = "memo"
    doing = "Wording the memo"
    reply = Opening
    max_tokens = 1_500
    optional = ("limits", "conditions")

    matter: Matter

    def facts(self) -> Facts:
        return self.matter.model_dump(mode="json")

    def accept(self, reply: Opening) -> Opening:
        problems = []
        for name, longest in (("question", LONGEST_QUESTION), ("reasoning", LONGEST_REASONING)):
            text = getattr(reply, name)
            if not 0 < len(text) <= longest:
                problems.append(f"{name} must have 1 to {longest} characters")
            problems += additions(text, self.matter.text)
        if problems:
            raise InvalidReplyError(*problems)
        return reply

    def without_model(self) -> None:
        return None


async def word_memo(state: State, runtime: Runtime[Run]) -> None:
    run = runtime.context
    writeup = Writeup(run.history, run.session, run.branch)
    if not (run.gateway.has_model and wants_wording(writeup)):
        return
    matter = Matter.of(writeup)
    done = await run.gateway.do(Word(matter), run, may_ask=False)
    if done.result is None:
        run.gateway.on_notice(f"The memo keeps its plain wording. {done.failure}")
        return
    prose = Prose(**dict(done.result), model=done.proposer, rests_on=matter.digest)
    run.commit(Change("memo", "memo", [MemoWorded(prose=prose)]))
