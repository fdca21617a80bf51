"""The one registry of commands. Keys, the footer, the help and the palette all read it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

Where = Literal[
    "anywhere",
    "typing",
    "browsing",
    "map",
    "node",
    "card",
    "timeline",
    "text",
    "replay",
    "meeting",
    "chat",
    "research",
    "deck",
]
"""`browsing` is anywhere but a text box; `node` is a pane that shows the node under the cursor."""

Run = Callable[["Workbench"], object]
Obstacle = Callable[["Workbench"], str | None]
"""Says why a command cannot run just now, if it cannot."""

_NAMES = {"up": "↑", "down": "↓", "left": "←", "right": "→", "escape": "Esc"}


@dataclass(frozen=True)
class Command:
    name: str
    section: str
    where: Where
    keys: tuple[str, ...]
    title: str
    run: Run
    obstacles: Sequence[Obstacle] = ()
    hint: str = ""
    """A word or two for the footer, for the commands that belong there."""
    listed: bool = True
    """In the help and the palette."""

    def obstacle(self, bench: "Workbench") -> str | None:
        return next(filter(None, (obstacle(bench) for obstacle in self.obstacles)), None)


_REGISTRY: list[Command] = []


@dataclass(frozen=True)
class Section:
    """A heading in the help, and the decorator that files commands under it."""

    title: str
    where: Where

    def __call__(
        self,
        keys: str,
        title: str,
        *obstacles: Obstacle,
        hint: str = "",
        where: Where | None = None,
        name: str = "",
        listed: bool = True,
    ) -> Callable[[Run], Run]:
        def register(run: Run) -> Run:
            called, place = name or run.__name__, where or self.where
            _REGISTRY.append(
                Command(
                    called, self.title, place, (*keys.split(),), title, run, obstacles, hint, listed
                )
            )
            return run

        return register


class Keymap:
    def __init__(self, rebound: Mapping[str, str]) -> None:
        """`rebound` gives commands other keys, by name. Such a key wins over a default one."""
        self.commands = [
            replace(c, keys=(*rebound[c.name].split(),)) if c.name in rebound else c
            for c in _REGISTRY
        ]
        self.unknown = sorted(rebound.keys() - {command.name for command in self.commands})
        by_priority = sorted(self.commands, key=lambda command: command.name in rebound)
        self._by_key = {(c.where, key): c for c in by_priority for key in c.keys}

    def find(self, key: str, places: Iterable[Where]) -> Command | None:
        return next(filter(None, (self._by_key.get((where, key)) for where in places)), None)

    def named(self, name: str) -> Command:
        return next(command for command in self.commands if command.name == name)

    def key(self, name: str) -> str:
        """A command's first key, as it is written for the user."""
        return next(map(written, self.named(name).keys), "the palette")


def written(key: str) -> str:
    return _NAMES.get(key) or (key if len(key) == 1 else key.title())
