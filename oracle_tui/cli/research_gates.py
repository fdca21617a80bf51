"""Answering the gates of research at a terminal. Questions go to stderr, to keep stdout clean."""

import shutil
import sys
from collections.abc import Iterable

import click
from rich.console import Console

from oracle_tui.cli.group import flags, warn
from oracle_tui.cli.working import perform
from oracle_tui.domain.board import Board
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.research.actions import PassGate, ResearchAction, ReviewFinding, Steer
from oracle_tui.domain.research.gates import MOVES
from oracle_tui.domain.research.records import AGENTS, DEPTHS, Gate, GateKind, Move, Research
from oracle_tui.domain.research.results import Review
from oracle_tui.domain.research.trials import tried
from oracle_tui.drawing.lines import spaced
from oracle_tui.drawing.look import Look, to_ascii
from oracle_tui.drawing.research import gates, results
from oracle_tui.store.recorder import Recorder

_STOP = "stop"
_OFFERS: dict[GateKind, tuple[str, ...]] = {
    "approach": ("go", "agents", "depth", "focus", "inside", "revise"),
    "deep_dive": ("approve", "decline"),
    "reassessment": ("continue", "again"),
    "findings": ("go", "confirm", "correct", "strike", "inside"),
    "exploration": ("choose", "try", "merge"),
    "trial": ("merge", "try", "back"),
}
_REVIEWS: dict[str, Review] = {"confirm": "confirmed", "correct": "corrected", "strike": "struck"}


def default(recorder: Recorder) -> PassGate | None:
    gate = recorder.session.research[-1].gate
    return PassGate(gate.id, MOVES[gate.kind][0]) if gate else None


def answer(recorder: Recorder) -> bool:
    """Asks at the open gate and acts on the answer. False if none is open, or the user stops."""
    research = recorder.session.research[-1]
    if (gate := research.gate) is None:
        return False
    _show(recorder, research, gate)
    offers = _OFFERS[gate.kind]
    if (word := _pick(gates.question(research, gate.kind), (*offers, _STOP), offers[0])) == _STOP:
        return False
    try:
        perform(recorder, [_action(research, gate, word)])
    except InputError as error:
        warn(str(error))
    return True


def _show(recorder: Recorder, research: Research, gate: Gate) -> None:
    look, width = Look(ascii=flags().ascii), max(shutil.get_terminal_size().columns, 20)
    exploring = gate.kind in ("exploration", "trial")
    sections = [
        gates.card(research, width, look),
        results.findings(research, width, look) if gate.kind == "findings" else [],
        results.approaches(research, Board(recorder.session), width, look) if exploring else [],
        results.trial(research, width, look) if exploring else [],
        results.comparison(tried(recorder.history, research), width, look) if exploring else [],
    ]
    console = Console(file=sys.stderr, highlight=False, soft_wrap=True)
    console.print()
    for line in spaced(sections):
        console.print(to_ascii(line.plain) if look.ascii else line)


def _action(research: Research, gate: Gate, word: str) -> ResearchAction:
    steering = research.steering
    match word:
        case "agents":
            return Steer(steering.model_copy(update={"agents": _agents(steering.agents)}))
        case "depth":
            return Steer(
                steering.model_copy(update={"depth": _pick("Depth", DEPTHS, steering.depth)})
            )
        case "focus" | "inside":
            title = "Focus area" if word == "focus" else "What you know (never searched for)"
            return Steer(
                steering.model_copy(update={word: (*getattr(steering, word), _text(title))})
            )
        case "revise":
            return PassGate(gate.id, "revise", _text("What should be different"))
        case _ if word in _REVIEWS:
            finding = research.findings[_number("finding", len(research.findings))]
            correction = _text("It should say") if word == "correct" else ""
            return ReviewFinding(finding.id, _REVIEWS[word], correction)
        case "choose" | "try" | "merge" if word != "merge" or not research.tryout:
            approach = research.approaches[_number("approach", len(research.approaches))]
            return PassGate(gate.id, _move(gate, word), approach.node)
    return PassGate(gate.id, _move(gate, word))


def _move(gate: Gate, word: str) -> Move:
    """The default goes by another word at some gates."""
    return next((move for move in MOVES[gate.kind] if move == word), MOVES[gate.kind][0])


def _agents(chosen: Iterable[str]) -> tuple[str, ...]:
    typed = click.prompt(f"Agents, from {', '.join(AGENTS)}", ", ".join(chosen), err=True)
    names = tuple(typed.replace(",", " ").lower().split())
    if unknown := [name for name in names if name not in AGENTS]:
        raise InputError(f'There is no agent "{unknown[0]}".')
    return names


def _pick(title: str, choices: Iterable[str], usual: str) -> str:
    asked = to_ascii(Look().say(title)) if flags().ascii else Look().say(title)
    return str(click.prompt(asked, usual, type=click.Choice(list(choices), False), err=True))


def _number(what: str, most: int) -> int:
    return (
        int(click.prompt(f"Which {what}, by its number", type=click.IntRange(1, most), err=True))
        - 1
    )


def _text(title: str) -> str:
    return str(click.prompt(title, err=True))
