"""Viewing and correcting facts, and saving the profile."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from oracle_tui.domain import words
from oracle_tui.domain.chat.actions import FactEdit, KeepFact, StateFact, StrikeFact
from oracle_tui.domain.chat.memory import contradictions, standing, superseded
from oracle_tui.domain.chat.records import Fact
from oracle_tui.domain.constraints import LONGEST_ANSWER
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.session import Session
from oracle_tui.domain.values import DIMENSIONS, Dimension
from oracle_tui.drawing.chat import fact_text, history_text
from oracle_tui.store.profile import Profile, load_profile, save_profile
from oracle_tui.ui.screens.dialogs import Choice, Chooser
from oracle_tui.ui.screens.form import Field, Form
from oracle_tui.ui.screens.passage import passage_reader

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

_PERSONAL: tuple[Dimension, ...] = ("resources", "risk_tolerance", "founder_context")
"""Answers that are about the person more than about the decision."""


def list_facts(bench: "Workbench") -> None:
    session, look = bench.desk.session, bench.desk.look
    held = standing(session)
    disputed = {fact.id for each in contradictions(session) for fact in (each.one, each.other)}
    choices: list[Choice[Fact | None]] = []
    for fact in sorted(held, key=lambda fact: fact.key):
        mark = look.text(("! " if fact.id in disputed else "  ", "tight"))
        choices.append(Choice(fact, mark + fact_text(fact, look)))
    for old, new in superseded(session):
        choices.append(Choice(old, look.text("  ") + history_text(old, new, look)))
    choices.append(Choice(None, look.text(("+ Add a fact", "accent"))))

    def on_standing(do: Callable[[Fact], None]) -> Callable[[Fact | None], None]:
        def act(fact: Fact | None) -> None:
            if fact and fact in held:
                chooser.close()
                do(fact)

        return act

    def chosen(fact: Fact | None) -> None:
        if fact:
            list_facts(bench)
            bench.app.push_screen(passage_reader(fact.source, look))
        else:
            _state(bench, None)

    keys = {
        "e": ("edits", on_standing(lambda fact: _state(bench, fact))),
        "y": ("is right", on_standing(lambda fact: _do(bench, KeepFact(fact.id)))),
        "x": ("strikes", on_standing(lambda fact: _do(bench, StrikeFact(fact.id)))),
    }
    title = "Facts: those marked ! contradict each other" if disputed else "Facts"
    chooser = Chooser(title, choices, chosen, look, keys=keys)
    bench.app.push_screen(chooser)


def edit_profile(bench: "Workbench") -> None:
    home, session = bench.oracle.settings.home, bench.desk.session
    note = "New sessions ask you to confirm these. Clear a line to have it asked afresh."
    try:
        saved = load_profile(home)
    except InputError as error:
        saved, note = Profile(), str(error)
    answered = {a.dimension: a.text for a in reversed(session.answers) if not a.skipped}
    offered = saved.answers | {d: answered[d] for d in _PERSONAL if d in answered}
    fields = [
        *(Field(d, words.DIMENSION_TITLES[d], offered.get(d, "")) for d in DIMENSIONS),
        Field(
            "preferences", "Preferences", _preferences(saved, session), "short answers, in euros"
        ),
    ]

    def save(typed: Mapping[str, str]) -> None:
        if any(len(text) > LONGEST_ANSWER for text in typed.values()):
            raise InputError(f"A line can have up to {LONGEST_ANSWER:,} characters.")
        answers = {d: typed[d] for d in DIMENSIONS if typed[d]}
        save_profile(home, Profile(answers=answers, preferences=typed["preferences"]))
        bench.desk.say("Your profile is saved.", "accent")

    bench.app.push_screen(Form("Your profile", fields, save, bench.desk.look, note))


def _preferences(saved: Profile, session: Session) -> str:
    said = (fact.value for fact in standing(session) if fact.relation.startswith("prefers"))
    new = [each for each in said if each not in saved.preferences]
    return "; ".join(filter(None, [saved.preferences, *new]))


def _state(bench: "Workbench", old: Fact | None) -> None:
    examples = {"subject": "premises", "relation": "rent", "value": "$3,200 a month"}
    fields = [Field(n, n.title(), getattr(old, n, ""), example) for n, example in examples.items()]

    def save(typed: Mapping[str, str]) -> None:
        if not all(typed.values()):
            raise InputError("Fill in all three.")
        _do(bench, StateFact(**typed, corrects=old.id if old else None))

    title, note = (
        "Correct a fact" if old else "Add a fact",
        "What it replaces stays in the history.",
    )
    bench.app.push_screen(Form(title, fields, save, bench.desk.look, note))


def _do(bench: "Workbench", edit: FactEdit) -> None:
    bench.work.do(edit, then=lambda: list_facts(bench))
