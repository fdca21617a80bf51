"""The deck builder's stages: where the user is, what is up for approval, and what is stale."""

from collections.abc import Iterator, Mapping, Sequence

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.deck.records import PURPOSE_TITLES, PURPOSES, STAGES, Deck, Draft, Purpose
from oracle_tui.domain.deck.slides import Slide
from oracle_tui.domain.deck.stages import places
from oracle_tui.domain.deck.staleness import told
from oracle_tui.domain.deck.visuals import VISUAL_TITLES
from oracle_tui.drawing.lines import Item, hung, plain
from oracle_tui.drawing.look import Look, Role, clip

_PURPOSES: dict[Purpose, str] = {
    "pitch": "for someone who might put money in: customers, economics, odds, the ask",
    "approval": "for someone who must say yes: options, cost, schedule, the decision",
    "memorandum": "for a buyer of your business: its figures and terms, and none of your limits",
}
_HEADINGS = 15
_MOST_GROUNDS = 8


def stage_bar(deck: Deck, drafts: Mapping[str, Draft], width: int, look: Look) -> Text:
    """Without room for every name, only the present stage has one."""
    waiting = {place.stage for place in places(deck, drafts) if place not in deck.approved}

    def bar(named: bool) -> Text:
        parts = []
        for number, stage in enumerate(STAGES, 1):
            here, done = stage == deck.place.stage, stage not in waiting
            name = f" {stage.capitalize()}" if named or here else ""
            role: Role = "accent" if here else "fits" if done else "dim"
            parts.append(
                look.text((f"{'▸' if here else '✓' if done else ' '}{number}{name}", role))
            )
        return Text("  ").join(parts)

    return full if (full := bar(named=True)).cell_len <= width else bar(named=False)


def audiences(deck: Deck, selected: int, width: int, look: Look) -> list[Text]:
    items = [
        (
            _marker(index == selected, look),
            look.text((PURPOSE_TITLES[purpose], "strong"), (f" {_PURPOSES[purpose]}", "dim")),
        )
        for index, purpose in enumerate(PURPOSES)
    ]
    reader = look.text(("Reader: ", "dim"), deck.reader or ("not named", "dim"))
    return [*hung(items, width), Text(), *hung([(Text("  "), reader)], width)]


def outline_row(
    number: int, slide: Slide, stale: bool, selected: bool, width: int, look: Look
) -> Text:
    flags = {"stale": stale, "old figure": slide.outdated_figures, "gaps": slide.gaps}
    marks = "".join(f" ({name})" for name, raised in flags.items() if raised)
    lead = f"{number:>2} {slide.heading or 'Your own':<{_HEADINGS}}"
    title = clip(look.say(words.one_line(slide.title)), width - len(lead) - len(marks) - 2)
    role: Role = "conflict" if stale else "tight"
    row = look.text((lead, "accent"), (title, "strong" if selected else "plain"), (marks, role))
    return _marker(selected, look) + row


def visual_choices(slide: Slide, width: int, look: Look) -> list[Text]:
    choices = (
        look.text((f"◉ {VISUAL_TITLES[kind]}", "accent"))
        if kind == slide.kind
        else look.text((f"○ {VISUAL_TITLES[kind]}", "dim"))
        for kind in slide.choices
    )
    return hung([(Text(), Text("   ").join(choices))], width)


def alerts(slide: Slide, reasons: Sequence[str], width: int, look: Look) -> list[Text]:
    return hung(_alerts(slide, reasons, look), width)


def provenance(slide: Slide, width: int, look: Look) -> list[Text]:
    draft, titles = slide.draft, [each.title for each in slide.draft.rests_on]
    by = f"Worded by {draft.worded_by}." if draft.worded_by else "Worded by code."
    lines = [" ".join([by] * bool(draft.title) + ["Your edits are kept."] * slide.edited)]
    if titles:
        lines.append(f"Rests on: {told(titles, _MOST_GROUNDS)}.")
    return hung([plain(look, line, "dim") for line in lines], width)


def _alerts(slide: Slide, reasons: Sequence[str], look: Look) -> Iterator[Item]:
    if reasons:
        yield look.text(("Stale: ", "conflict")), look.text(f"{told(reasons)}.")
    if figures := slide.outdated_figures:
        said = f"Your words still say {words.listed(figures)}, which has changed since."
        yield plain(look, said, "tight")
    if failure := slide.draft.failure:
        yield plain(look, f"The model did not word this. {failure}", "tight")


def _marker(selected: bool, look: Look) -> Text:
    return look.text(("▸ " if selected else "  ", "accent"))
