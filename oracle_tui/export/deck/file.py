"""Slides as a PowerPoint file."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from datetime import UTC, datetime
from io import BytesIO
from typing import Any

from pptx.enum.shapes import PP_PLACEHOLDER as Holds

from oracle_tui.domain import words
from oracle_tui.domain.deck.slides import Slide
from oracle_tui.domain.deck.visuals import Chart, Figures
from oracle_tui.export.deck import charts, layout, shapes, theme
from oracle_tui.export.deck.layout import Grid, Layout, lay_out, size_for
from oracle_tui.export.text import clean
from oracle_tui.export.writing import Rendered

_LONGEST_PROPERTY = 255


def presentation(slides: Sequence[Slide], stale: Mapping[str, Sequence[str]]) -> Rendered:
    file, warnings = theme.blank(), []
    for number, slide in enumerate(slides, 1):
        laid = None if slide.is_cover else lay_out(slide)
        kind = theme.COVER if laid is None else theme.WITH_TEXT if slide.said else theme.TITLE_ONLY
        page = file.slides.add_slide(file.slide_layouts.get_by_name(kind))
        if laid is None:
            _cover(page, slide)
        else:
            _body(page, slide, laid)
            _footer(
                page, "Out of date: see the notes. " * (slide.id in stale) + slide.draft.footnote
            )
        cut = laid is not None and laid.cut
        notes = _notes(slide, stale.get(slide.id, ()), cut)
        page.notes_slide.notes_text_frame.text = "\n".join(map(clean, notes))
        if cut:
            warnings.append(f"Slide {number} is too full: its text is cut, and whole in the notes.")
    about = file.core_properties
    about.title = words.shorten(clean(slides[0].title), _LONGEST_PROPERTY)
    about.author = about.last_modified_by = about.comments = ""
    about.created = about.modified = datetime.now(UTC)
    file.save(saved := BytesIO())
    return Rendered(saved.getvalue(), tuple(warnings))


def _cover(page: Any, slide: Slide) -> None:
    size = size_for(slide.title, layout.COVER_TITLE, layout.COVER_SIZE, bold=True)
    shapes.say(page.shapes.title.text_frame.paragraphs[0], slide.title, size)
    lines, frame = [*map(str, slide.points)], page.placeholders[1].text_frame
    size = size_for("\n".join(lines), layout.COVER_TEXT, layout.BODY_SIZE + 4)
    for index, line in enumerate(lines):
        paragraph = frame.add_paragraph() if index else frame.paragraphs[0]
        paragraph.space_before = 0
        shapes.say(paragraph, line, size)
    shapes.caption(page, slide.draft.footnote, layout.COVER_KIND, 16, theme.SOFT)


def _body(page: Any, slide: Slide, laid: Layout) -> None:
    size = size_for(slide.title, layout.TITLE, layout.TITLE_SIZE, bold=True)
    title = page.shapes.title.text_frame.paragraphs[0]
    shapes.say(title, slide.title, None if size == layout.TITLE_SIZE else size)
    if slide.heading:
        shapes.caption(page, slide.heading.upper(), layout.HEADING, 12, theme.ACCENT)
    if slide.said:
        shapes.prose(page.placeholders[1], laid.prose)
    match laid.visual:
        case Grid() as grid:
            shapes.table(page, grid)
        case (Chart() as chart, box):
            charts.chart(page, chart, box)
        case (Figures() as figures, box):
            shapes.key_figures(page, figures, box)
    if slide.gaps:
        shapes.gaps(page, slide.gaps, laid.gaps)


def _footer(page: Any, footnote: str) -> None:
    """python-pptx copies neither of these placeholders from the layout."""
    for placeholder in page.slide_layout.placeholders:
        kind = placeholder.placeholder_format.type
        if kind == Holds.SLIDE_NUMBER or (kind == Holds.FOOTER and footnote):
            copy = deepcopy(placeholder.element)
            copy.nvSpPr.cNvPr.id = max(shape.shape_id for shape in page.shapes) + 1
            page.shapes.element.append(copy)
            if kind == Holds.FOOTER:
                shapes.say(page.shapes[-1].text_frame.paragraphs[0], footnote)


def _notes(slide: Slide, stale: Sequence[str], cut: bool) -> Iterator[str]:
    draft, shown = slide.draft, slide.visual
    in_full = [*map(str, slide.said)] if cut else []
    if shown and (cut or isinstance(shown, Chart)):
        in_full += shown.phrases()
    credits = [f"Worded by {draft.worded_by}." if draft.worded_by else ""]
    credits.append("Edited by the author, whose own words are not checked." * slide.edited)
    sections = {
        "Out of date": stale,
        "To supply": [f"{point.lead}: {point.text}" for point in slide.gaps],
        "Sources": draft.sources,
        "In full": in_full,
        "Wording": [*filter(None, credits)],
    }
    for title, lines in sections.items():
        if lines:
            yield from (title, *(f"• {line}" for line in lines), "")
