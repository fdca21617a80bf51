"""A picture made of half blocks: each cell is two pixels, one above the other."""

from collections.abc import Mapping, Sequence

from rich.text import Text

Sprite = Sequence[str]
"""Rows of letters that stand for colours. A letter with no colour is see-through."""


class Pixels:
    def __init__(self, width: int, bands: Sequence[str]) -> None:
        """`bands` is the background, a colour for each row."""
        self.width = width
        self._rows = [[colour] * width for colour in bands]

    def fill(self, x: int, y: int, width: int, height: int, colour: str) -> None:
        self.paint(x, y, ["#" * width] * height, {"#": colour})

    def paint(self, x: int, y: int, sprite: Sprite, colours: Mapping[str, str]) -> None:
        for row, letters in enumerate(sprite, y):
            for column, letter in enumerate(letters, x):
                if letter in colours and 0 <= row < len(self._rows) and 0 <= column < self.width:
                    self._rows[row][column] = colours[letter]

    def lines(self) -> list[Text]:
        """A cell of one colour is a space, which leaves no seam where glyphs fall short."""
        return [
            Text.assemble(
                *(
                    (" ", f"on {below}") if above == below else ("▄", f"{below} on {above}")
                    for above, below in zip(upper, lower, strict=True)
                )
            )
            for upper, lower in zip(self._rows[::2], self._rows[1::2], strict=True)
        ]
