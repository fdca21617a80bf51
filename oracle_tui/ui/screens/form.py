"""Several fields at once. Enter saves them all; a field that cannot be read keeps the form open."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Input, Label, Static

from oracle_tui.domain import words
from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.drawing.look import Look
from oracle_tui.ui.screens.dialogs import Dialog


@dataclass(frozen=True)
class Field:
    name: str
    title: str
    text: str = ""
    example: str = ""
    secret: bool = False


class FieldError(InputError):
    def __init__(self, field: str, error: OracleError) -> None:
        super().__init__(error.message, error.cure)
        self.field = field


class Form(Dialog):
    DEFAULT_CSS = """
    Form > VerticalScroll {
        width: 78; max-width: 100%; height: auto; max-height: 100%; padding: 0 1;
        border: round $primary; border-title-style: bold; background: $background;
    }
    Form Horizontal { height: 1; }
    Form Label { width: 16; }
    Form Input { width: 1fr; }
    Form Input:focus { background: $panel; }
    Form #note { margin-top: 1; }
    """

    def __init__(
        self,
        title: str,
        fields: Sequence[Field],
        save: Callable[[Mapping[str, str]], object],
        look: Look,
        note: str = "",
    ) -> None:
        super().__init__()
        self._heading, self._fields, self._save, self._look = title, fields, save, look
        self._inputs = {
            field.name: Input(
                words.one_line(field.text), field.example, password=field.secret, compact=True
            )
            for field in fields
        }
        self._note = Static(look.text((note, "dim")), id="note")

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False) as box:
            box.border_title = self._look.text(self._heading)
            moving = "↑↓ move · " if len(self._fields) > 1 else ""
            box.border_subtitle = f"{moving}Enter saves · Esc cancels"
            for field in self._fields:
                yield Horizontal(Label(field.title), self._inputs[field.name])
            yield self._note

    def press(self, key: events.Key) -> bool:
        if key.key == "escape":
            self.close()
        elif key.key in ("down", "tab"):
            self.focus_next()
        elif key.key in ("up", "shift+tab"):
            self.focus_previous()
        else:
            return False
        return True

    def on_input_submitted(self) -> None:
        try:
            self._save({name: box.value.strip() for name, box in self._inputs.items()})
        except OracleError as error:
            self._note.update(self._look.text((str(error), "conflict")))
            if isinstance(error, FieldError):
                self._inputs[error.field].focus()
        else:
            self.close()
