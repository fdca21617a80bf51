"""Word's headings and list numbers, which its files describe and do not spell out."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

_ROMAN = (
    (100, "c"),
    (90, "xc"),
    (50, "l"),
    (40, "xl"),
    (10, "x"),
    (9, "ix"),
    (5, "v"),
    (4, "iv"),
    (1, "i"),
)
_BODY_TEXT = 9


def value(element: Element | None, path: str) -> str:
    found = None if element is None else element.find(path)
    return "" if found is None else found.get("val", "")


class Styles:
    def __init__(self, parts: list[Element]) -> None:
        self._styles = {s.get("styleId"): s for part in parts for s in part.iter("style")}

    def heading_level(self, paragraph: Element) -> int | None:
        for source in self._sources(paragraph):
            if named := re.fullmatch(r"heading (\d)|title", value(source, "name").lower()):
                return int(named[1] or 0)
            if outline := value(source, "pPr/outlineLvl"):
                return int(outline) + 1 if int(outline) < _BODY_TEXT else None
        return None

    def list_of(self, paragraph: Element) -> tuple[str, int]:
        """The list that it is in, if any, and how deep."""
        sources = list(self._sources(paragraph))
        lists = filter(None, (value(source, "pPr/numPr/numId") for source in sources))
        depths = filter(None, (value(source, "pPr/numPr/ilvl") for source in sources))
        return next(lists, ""), min(int(next(depths, 0)), 8)

    def _sources(self, paragraph: Element) -> Iterator[Element]:
        yield paragraph
        name, seen = value(paragraph, "pPr/pStyle"), set()
        while name in self._styles and name not in seen:
            seen.add(name)
            yield self._styles[name]
            name = value(self._styles[name], "basedOn")


class Numbering:
    def __init__(self, parts: list[Element]) -> None:
        self._lists = {n.get("numId"): n for part in parts for n in part.iter("num")}
        self._levels = {
            (scheme.get("abstractNumId"), int(level.get("ilvl", 0))): level
            for part in parts
            for scheme in part.iter("abstractNum")
            for level in scheme.iter("lvl")
        }
        self._counts: dict[str, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()

    def mark(self, name: str, depth: int) -> tuple[str, int]:
        """Counts one more item. Lists of one scheme share a count, unless one restarts it."""
        scheme = value(self._lists.get(name), "abstractNumId")
        level = self._levels.get((scheme, depth))
        if level is None or value(level, "numFmt") == "bullet":
            return ("-" if scheme else ""), depth
        counts = self._counts.setdefault(scheme, {})
        counts[depth] = counts[depth] + 1 if depth in counts else int(value(level, "start") or 1)
        restart = value(self._lists[name], f"lvlOverride[@ilvl='{depth}']/startOverride")
        if restart and (name, depth) not in self._begun:
            counts[depth] = int(restart)
        self._begun.add((name, depth))
        for deeper in [other for other in counts if other > depth]:
            del counts[deeper]

        def spelt(found: re.Match[str]) -> str:
            at = int(found[1]) - 1
            outer = self._levels.get((scheme, at))
            return _spelt(counts.get(at, int(value(outer, "start") or 1)), value(outer, "numFmt"))

        return re.sub(r"%(\d)", spelt, value(level, "lvlText")).strip(), depth


def _spelt(count: int, style: str) -> str:
    text = f"{count:02}" if style == "decimalZero" else str(count)
    if style.endswith("Letter") and 0 < count < 400:
        text = chr(97 + (count - 1) % 26) * ((count + 25) // 26)
    elif style.endswith("Roman") and 0 < count < 400:
        text = ""
        for worth, letters in _ROMAN:
            times, count = divmod(count, worth)
            text += letters * times
    return text.upper() if style.startswith("upper") else text
