"""Where ORACLE asks anything, and otherwise suggests the next move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Static

from oracle_tui.drawing.lines import hung
from oracle_tui.ui.composer import Composer


@dataclass(frozen=True)
class Prompt:
    """Something to type that a command has asked for."""

    title: str
    submit: Callable[[str], object]
    """May raise `InputError`, which keeps the prompt open."""
    text: str = ""
    typed: Callable[[str], str] | None = None
    """Called on every key, and returns a remark to show."""
    cancelled: Callable[[], object] | None = None


class QuestionPane(Vertical):
    DEFAULT_CSS = """
    QuestionPane {
        height: auto; min-height: 4; max-height: 50%; padding: 0 1;
        border: round $secondary; border-title-color: $foreground;
    }
    QuestionPane:focus-within { border: round $primary; border-title-style: bold; }
    """

    def __init__(self) -> None:
        super().__init__(id="question")
        self.border_title = "Question"
        self.composer = Composer()
        self._words = Static()
        self._shown: list[Text] = []

    def compose(self) -> ComposeResult:
        yield self._words
        yield self.composer

    def show(self, lines: Sequence[Text], typing: bool, width: int) -> None:
        self.composer.display = typing
        wrapped = hung(((Text(), line) for line in lines), width - self.gutter.width)
        if wrapped != self._shown:
            self._words.update(Text("\n").join(wrapped), layout=len(wrapped) != len(self._shown))
            self._shown = wrapped
