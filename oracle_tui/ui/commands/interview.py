"""Typing: the problem, and the answers to the interview."""

from typing import TYPE_CHECKING

from oracle_tui.domain.actions import Action, GoBack, Proceed, Reply, Start
from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.ui.flows.documents import attach_if_paths
from oracle_tui.ui.keys import Section

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

command = Section("Typing", "typing")


def a_question(bench: "Workbench") -> str | None:
    return None if bench.desk.session.question and not bench.prompt else "No question is open."


def begin(bench: "Workbench", problem: str) -> None:
    """What happens by itself when a session is opened."""
    if bench.desk.replay:
        bench.player.rewind()
        bench.player.play()
    elif not bench.desk.recorder.read_only:
        if problem:
            send(bench, problem)
        else:
            bench.work.do(Proceed())
        bench.run_worker(bench.work.warm_up())


def send(bench: "Workbench", text: str) -> None:
    session = bench.desk.session
    if attach_if_paths(bench, text):
        bench.question.composer.put("")
    elif session.phase == "entry" and not bench.work.pending:
        _submit(bench, Start(text), text)
    elif bench.desk.waiting or any(isinstance(a, Reply | Start) for a in bench.work.pending):
        bench.desk.say("One moment: the next question is on its way.")
    elif not session.question:
        bench.work.do(Proceed())
    elif text.lower().strip(" .!") in ("back", "go back"):
        go_back(bench)
    elif session.question.saved and not text.strip():
        _submit(bench, Reply("yes"), text)
    elif not text.strip():
        bench.desk.say(f"Type an answer, or {bench.keymap.key('skip')} to skip the question.")
    else:
        _submit(bench, Reply(text), text)


def go_back(bench: "Workbench") -> None:
    """The answer that is withdrawn comes back into the box."""
    session = bench.desk.session
    said = session.answers[-1].text if session.answers else session.problem
    bench.wants_to_type = True
    bench.work.do(GoBack(), then=lambda: bench.question.composer.put(said))


@command("ctrl+s", "Skip the question (or type “don't know”)", a_question, hint="skip")
def skip(bench: "Workbench") -> None:
    if not any(isinstance(action, Reply) for action in bench.work.pending):
        bench.work.do(Reply(""))


def _submit(bench: "Workbench", action: Action, text: str) -> None:
    composer = bench.question.composer

    def give_back(error: OracleError) -> None:
        if isinstance(error, InputError):
            composer.put(text + composer.text)

    composer.put("")
    bench.work.do(action, failed=give_back)
