"""A drawing as plain shapes, which become SVG or PNG."""

from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from typing import Literal
from xml.etree.ElementTree import Element, SubElement, tostring

from oracle_tui.export.palette import INK
from oracle_tui.export.text import clean

Point = tuple[float, float]

_FONTS = "Helvetica, Arial, 'Liberation Sans', sans-serif"
_PNG_SCALE, _OVERSAMPLING = 3, 2
_DASH = 5


@dataclass(frozen=True)
class Stroke:
    points: tuple[Point, ...]
    colour: str
    width: float = 1
    dashed: bool = False
    """For a level line, drawn from left to right."""


@dataclass(frozen=True)
class Area:
    points: tuple[Point, ...]
    colour: str

    @classmethod
    def box(cls, x: float, y: float, width: float, height: float, colour: str) -> "Area":
        return cls(((x, y), (x + width, y), (x + width, y + height), (x, y + height)), colour)


@dataclass(frozen=True)
class Label:
    at: Point
    """On the baseline."""
    text: str
    colour: str = INK
    size: float = 12
    anchor: Literal["start", "middle", "end"] = "start"
    bold: bool = False


Shape = Stroke | Area | Label


@dataclass(frozen=True)
class Picture:
    title: str
    width: int
    height: int
    shapes: tuple[Shape, ...]

    def svg(self) -> str:
        size = {"width": str(self.width), "height": str(self.height)}
        root = Element("svg", size, xmlns="http://www.w3.org/2000/svg", role="img")
        root.set("viewBox", f"0 0 {self.width} {self.height}")
        root.set("font-family", _FONTS)
        SubElement(root, "title").text = clean(self.title)
        SubElement(root, "rect", size, fill="#fff")
        root.extend(map(_element, self.shapes))
        return tostring(root, encoding="unicode")

    def png(self) -> bytes:
        """Labels must be ASCII: the one font that is sure to be there has little else."""
        from PIL import Image, ImageDraw, ImageFont

        scale = _PNG_SCALE * _OVERSAMPLING
        image = Image.new("RGB", (self.width * scale, self.height * scale), "white")
        draw = ImageDraw.Draw(image)
        for shape in self.shapes:
            colour = f"#{shape.colour}"
            if isinstance(shape, Label):
                font = ImageFont.load_default(shape.size * scale)
                anchor = {"start": "ls", "middle": "ms", "end": "rs"}[shape.anchor]
                draw.text(_scaled((shape.at,), scale)[0], shape.text, colour, font, anchor)
            elif isinstance(shape, Area):
                draw.polygon(_scaled(shape.points, scale), colour)
            else:
                for points in _dashes(shape) if shape.dashed else [shape.points]:
                    draw.line(_scaled(points, scale), colour, round(shape.width * scale), "curve")
        image.reduce(_OVERSAMPLING).save(file := BytesIO(), "PNG")
        return file.getvalue()


def _element(shape: Shape) -> Element:
    colour = f"#{shape.colour}"
    if isinstance(shape, Label):
        style = {"font-size": f"{shape.size:g}", "text-anchor": shape.anchor}
        style |= {"font-weight": "bold"} if shape.bold else {}
        label = Element("text", style, x=f"{shape.at[0]:.1f}", y=f"{shape.at[1]:.1f}", fill=colour)
        label.text = clean(shape.text)
        return label
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points)
    if isinstance(shape, Area):
        return Element("polygon", points=points, fill=colour)
    style = {"stroke-width": f"{shape.width:g}", "stroke-linejoin": "round"}
    style |= {"stroke-dasharray": str(_DASH)} if shape.dashed else {}
    return Element("polyline", style, points=points, fill="none", stroke=colour)


def _scaled(points: tuple[Point, ...], scale: int) -> list[Point]:
    return [(x * scale, y * scale) for x, y in points]


def _dashes(stroke: Stroke) -> Iterator[tuple[Point, ...]]:
    (left, y), (right, _) = stroke.points
    for x in range(round(left), round(right), 2 * _DASH):
        yield (x, y), (min(x + _DASH, right), y)
