"""Chat, documents, facts, and deciding on proposed changes."""

from typing import TYPE_CHECKING

from oracle_tui.domain import words
from oracle_tui.domain.actions import Decide
from oracle_tui.domain.chat.actions import Ask
from oracle_tui.domain.chat.wording import difference, place
from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.domain.evidence import Citation
from oracle_tui.ui.commands.obstacles import writable
from oracle_tui.ui.flows import documents, memory
from oracle_tui.ui.keys import Section
from oracle_tui.ui.panes.question import Prompt
from oracle_tui.ui.screens.dialogs import Choice, Chooser, scroll
from oracle_tui.ui.screens.passage import passage_reader

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

command = Section("Chat and documents", "chat")

_ASKING = "Ask, or paste a file's path. Esc leaves the box."


def a_problem(bench: "Workbench") -> str | None:
    return None if bench.desk.session.problem else "Describe the decision first."


def a_proposal(bench: "Workbench") -> str | None:
    return None if bench.desk.session.waiting else "No change is waiting for approval."


def a_source(bench: "Workbench") -> str | None:
    return None if _cited(bench) else "Nothing has been cited yet."


def a_document(bench: "Workbench") -> str | None:
    return None if bench.desk.session.documents else "No document is attached."


@command("c", "Chat: ask about the session and its documents", a_problem, where="browsing")
def chat(bench: "Workbench") -> None:
    """A change that waits is shown first, since the box would cover its keys."""
    pane = bench.panes.chat
    shows_change = bench.panes.front is not pane and bench.desk.session.waiting
    pane.opened = True
    bench.bring(pane)
    if not (shows_change or bench.desk.recorder.read_only):
        _open_box(bench)


command("enter", "Ask", writable, hint="ask", name="ask", listed=False)(chat)


@command("ctrl+t", "Attach a document or a folder", writable, a_problem, where="anywhere")
def attach(bench: "Workbench") -> None:
    title = "Attach which file or folder? Type its path, paste it, or drop it here."
    bench.ask(Prompt(title, lambda text: documents.attach(bench, documents.paths_in(text))))


@command("y", "Approve the proposed change", writable, a_proposal, hint="approve")
def approve(bench: "Workbench") -> None:
    _decide(bench, approved=True)


@command("e", "Edit the proposed change, and approve it", writable, a_proposal, hint="edit")
def edit_proposal(bench: "Workbench") -> None:
    proposal = bench.desk.session.waiting[0]
    title = difference(proposal.change, bench.desk.board).title
    bench.ask_for(
        f"{title}. Enter approves what you type.",
        lambda text: Decide(proposal.id, approve=True, text=text),
        proposal.change.text,
    )


@command("n", "Reject the proposed change", writable, a_proposal, hint="reject")
def reject(bench: "Workbench") -> None:
    _decide(bench, approved=False)


@command("s", "Open a source at its passage", a_source, hint="source")
def sources(bench: "Workbench") -> None:
    look = bench.desk.look
    choices = [
        Choice(c, look.text((f"[{n}] {place(c)}  ", "accent"), words.shorten(c.quote, 70)))
        for n, c in _cited(bench)
    ]
    bench.app.push_screen(
        Chooser("Sources", choices, lambda c: bench.app.push_screen(passage_reader(c, look)), look)
    )


@command("F", "View and correct the facts", a_problem, where="browsing")
def facts(bench: "Workbench") -> None:
    memory.list_facts(bench)


@command("D", "List the documents, or detach one", a_document, where="browsing", name="documents")
def list_documents(bench: "Workbench") -> None:
    documents.list_documents(bench)


@command("", "Save or edit your profile, for new sessions", where="anywhere")
def profile(bench: "Workbench") -> None:
    memory.edit_profile(bench)


def _paging(key: str) -> None:
    command(key, "Scroll while typing", where="typing", name=f"{key}_typing", listed=False)(
        lambda bench: scroll(bench.panes.front, key)
    )


for _key in ("pageup", "pagedown"):
    _paging(_key)


def _open_box(bench: "Workbench") -> None:
    """It stays open for the next question, so that typing ahead cannot fire commands."""
    composer = bench.question.composer

    def is_idle() -> bool:
        return bench.prompt is not None and bench.prompt.title == _ASKING and not composer.text

    def submit(typed: str) -> None:
        if not typed.strip():
            raise InputError("Type a question, or Esc to leave the box.")
        if not documents.attach_if_paths(bench, typed):
            before = bench.desk.session.waiting

            def answered() -> None:
                if is_idle() and bench.desk.session.waiting != before:
                    bench.close_prompt()

            def give_back(error: OracleError) -> None:
                if is_idle():
                    composer.put(typed)

            bench.work.do(Ask(typed), then=answered, failed=give_back)
        _open_box(bench)

    bench.ask(Prompt(_ASKING, submit))


def _decide(bench: "Workbench", approved: bool) -> None:
    if any(isinstance(action, Decide) for action in bench.work.pending):
        return  # A key that repeats must not decide on a change that has not been shown.
    bench.work.do(Decide(bench.desk.session.waiting[0].id, approved))


def _cited(bench: "Workbench") -> list[tuple[int, Citation]]:
    """The latest answer's first, so that a digit opens the source with that number."""
    session = bench.desk.session
    lists = [
        *(m.sources for m in reversed(session.chat.messages)),
        *(p.evidence for p in session.waiting),
    ]
    numbers: dict[Citation, int] = {}
    for number, citation in (pair for each in lists for pair in enumerate(each, 1)):
        numbers.setdefault(citation, number)
    return [(number, citation) for citation, number in numbers.items()]
