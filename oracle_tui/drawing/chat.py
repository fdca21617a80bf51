"""The conversation, its sources and its proposals as lines of text."""

import re
from collections.abc import Iterator, Sequence

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.chat.records import Fact, Message, Report
from oracle_tui.domain.chat.wording import difference, place, provenance
from oracle_tui.domain.evidence import Citation
from oracle_tui.domain.progress import Progress
from oracle_tui.domain.proposals import Proposal
from oracle_tui.drawing.lines import Item, hung, plain
from oracle_tui.drawing.look import Look

_MARKER = re.compile(r"\[\d+\]")
_LONGEST_QUOTE, _LONGEST_RESULT = 200, 600


def message_lines(message: Message, width: int, look: Look) -> list[Text]:
    if message.role == "user":
        return hung([(look.text(("› ", "accent")), look.text((message.text, "strong")))], width)
    is_search = message.origin == "search"
    longest = _LONGEST_RESULT if is_search else _LONGEST_QUOTE
    warnings = [(look.text(("! ", "tight")), look.text((w, "tight"))) for w in message.warnings]
    follow_ups = dict.fromkeys(each for report in message.reports for each in report.follow_ups)
    items = [
        *(warnings if is_search else ()),
        *_prose(message.text, look),
        *(() if is_search else warnings),
        *(i for n, c in enumerate(message.sources, 1) for i in _source(f"[{n}]", c, longest, look)),
        *(plain(look, each, "dim") for each in dict.fromkeys(map(_consulted, message.reports))),
        *(plain(look, f"You might ask: {each}", "dim") for each in list(follow_ups)[:2]),
    ]
    return hung(items, width)


def working_lines(
    reports: Sequence[Report], progress: Sequence[Progress], width: int, look: Look
) -> list[Text]:
    """Who has reported and with what, who is still at work, and the answer so far."""
    items: list[Item] = []
    for report in reports:
        glyph = look.status("conflict" if report.failure else "fits")
        items.append((glyph + " ", look.text((_consulted(report), "dim"))))
        items += [item for each in report.sources for item in _source("  ·", each, 80, look)]
    for each in progress:
        items.append((look.text(("▸ ", "accent")), look.text((f"{each.note}…", "accent"))))
        items += [(Text(), look.text((draft, "dim"))) for draft in each.drafts]
    return hung(items, width)


def proposal_lines(proposal: Proposal, board: Board, width: int, look: Look) -> list[Text]:
    items = [
        (look.text(("? ", "unchecked")), change_text(proposal, board, look)),
        *([plain(look, proposal.reason, indent=2)] if proposal.reason else []),
        *(i for each in proposal.evidence for i in _source("  ·", each, _LONGEST_QUOTE, look)),
    ]
    return hung(items, width)


def change_text(proposal: Proposal, board: Board, look: Look) -> Text:
    title, before, after = difference(proposal.change, board)
    return look.text((f"{title}: ", "strong"), f"{before} → " if before else "", (after, "accent"))


def passage_lines(citation: Citation, width: int, look: Look) -> list[Text]:
    """The quote, marked in the passage that it was checked against."""
    before, after = citation.surroundings()
    quote = look.text(citation.quote)
    quote.stylize("reverse")
    whole = look.text(before) + quote + look.text(after) if before or after else quote
    return hung([(Text(), whole)], width)


def fact_text(fact: Fact, look: Look) -> Text:
    named = f"{fact.subject} · {fact.relation} · "
    return look.text(named, (fact.value, "strong"), (f"  {provenance(fact)}", "dim"))


def history_text(old: Fact, new: Fact, look: Look) -> Text:
    fate = f"superseded by {new.value}" if new.value else "struck out"
    said = f"{old.subject} · {old.relation} · {old.value}  {provenance(old)}"
    return look.text((f"{said} · {fate}", "dim"))


def _prose(text: str, look: Look) -> Iterator[Item]:
    for line in text.split("\n"):
        bullet = "- " if line.startswith(("- ", "* ")) else ""
        drawn = look.text(line[len(bullet) :])
        drawn.highlight_regex(_MARKER, look.style("accent"))
        yield Text(bullet), drawn


def _source(label: str, citation: Citation, longest: int, look: Look) -> Iterator[Item]:
    marker, title = look.text((f"{label} ", "accent")), citation.passage.title
    under = f" · {words.shorten(title, 50)}" if title[:40] not in place(citation) else ""
    yield marker, look.text((place(citation), "accent"), (under, "dim"))
    whole = len(citation.quote) <= longest
    for line in citation.quote.split("\n") if whole else [words.shorten(citation.quote, longest)]:
        yield plain(look, line, indent=marker.cell_len)


def _consulted(report: Report) -> str:
    if not report.answer:
        return f"{report.specialist} failed"
    parts = [
        report.specialist,
        "partly failed" if report.failure else f"{report.confidence} confidence",
    ]
    return " · ".join([*parts, *(["cached"] if report.cached else [])])
