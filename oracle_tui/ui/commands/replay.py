"""The controls of a replay."""

from typing import TYPE_CHECKING

from oracle_tui.ui.keys import Section

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

command = Section("Replay", "replay")


@command("space", "Play or pause", hint="play/pause")
def play(bench: "Workbench") -> None:
    (bench.player.pause if bench.player.playing else bench.player.play)()


@command("]", "Step", hint="step", listed=False)
def step(bench: "Workbench") -> None:
    bench.action_command("later")


@command("[", "Step back", hint="back", listed=False)
def step_back(bench: "Workbench") -> None:
    bench.action_command("earlier")


@command("+ =", "Faster", hint="faster")
def faster(bench: "Workbench") -> None:
    bench.player.change_speed(1)


@command("-", "Slower", hint="slower")
def slower(bench: "Workbench") -> None:
    bench.player.change_speed(-1)


@command("enter", "Fold or unfold")
def replay_fold(bench: "Workbench") -> None:
    bench.action_command("fold")
