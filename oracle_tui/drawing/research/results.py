"""Findings, the forecast, the approaches and the positioning."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.chat.wording import place
from oracle_tui.domain.research.records import AGENT_TITLES, Research
from oracle_tui.domain.research.results import Approach, Claim, Finding, Forecast, Mark, Trial
from oracle_tui.domain.research.scoring import against_ceiling, likely_score, obstacles
from oracle_tui.domain.research.trials import Tried
from oracle_tui.drawing.lines import Item, hung, plain, spaced, table
from oracle_tui.drawing.look import Look, Role
from oracle_tui.drawing.map import gist
from oracle_tui.drawing.research.reading import weight

_LONGEST_QUOTE = 200
_NARROWEST_COLUMN, _LABEL = 18, 10
_PRICES = {
    "conflict": "above the ceiling",
    "tight": "may pass the ceiling",
    "fits": "within the ceiling",
}


def findings(research: Research, width: int, look: Look) -> list[Text]:
    items: list[Item] = []
    for agent in dict.fromkeys(finding.agent for finding in research.findings):
        items.append(plain(look, AGENT_TITLES[agent], "strong"))
        for number, each in enumerate(research.findings, 1):
            if each.agent == agent:
                items.append((Text(f"{number} "), finding_text(each, look)))
                items += _evidence(each, look) if each.review in (None, "confirmed") else []
    return hung(items, width)


def finding_text(finding: Finding, look: Look) -> Text:
    tags: list[tuple[str, Role]] = []
    if finding.basis == "inference":
        tags.append(("  inference", "unchecked"))
    if finding.review:
        tags.append(
            (f"  {finding.review} by you", "tight" if finding.review == "struck" else "fits")
        )
    return look.text((finding.wording, "dim" if finding.review == "struck" else "plain"), *tags)


def forecast(made: Forecast | None, width: int, look: Look) -> list[Text]:
    if made is None:
        return []
    items = [plain(look, f"Likely score: {_score(made)}", "strong")]
    for title, marks in (("Stated criteria", made.stated), ("Inferred criteria", made.inferred)):
        counted = ", not counted" if marks is made.inferred and made.stated else ""
        items += [plain(look, f"{title}{counted}", "dim")] if marks else []
        items += [_mark(mark, look) for mark in marks]
    return hung(items, width)


def wants(research: Research, width: int, look: Look) -> list[Text]:
    claims = research.decoding.wants if research.decoding else ()
    return hung(_claims("What the buyer really wants", claims, look), width)


def approaches(research: Research, board: Board, width: int, look: Look) -> list[Text]:
    items = [plain(look, "Approaches, now on the map", "strong")] if research.approaches else []
    for number, approach in enumerate(research.approaches, 1):
        tag = "  being tried" if research.tryout else "  chosen"
        title = look.text(approach.label, (tag * (approach == research.approach), "accent"))
        items += [(Text(f"{number} "), title), plain(look, approach.summary, "dim", indent=2)]
        items.append((Text("  "), _standing(research, approach, board, look)))
    return hung(items, width)


def trial(research: Research, width: int, look: Look) -> list[Text]:
    if not (research.trial and research.approach):
        return []
    worked = research.trial
    title = f"{research.approach.label}, worked through. Likely score: {_score(worked.forecast)}"
    items = [
        plain(look, title, "strong"),
        *((Text(f"{number} "), look.text(step)) for number, step in enumerate(worked.steps, 1)),
        *((look.text(("+ ", "fits")), look.text(text)) for text in worked.strengths),
        *((look.text(("− ", "conflict")), look.text(text)) for text in worked.weaknesses),
    ]
    return hung(items, width)


def comparison(tried: Mapping[str, Tried], width: int, look: Look) -> list[Text]:
    """Each as its own branch now has it. As many side by side as there is room for."""
    columns = [column for each in tried.values() if (column := _column(each, look))]
    abreast = max((width - _LABEL) // (_NARROWEST_COLUMN + 2), 1)
    tables = []
    for start in range(0, len(columns), abreast):
        shown = columns[start : start + abreast]
        titles = (title for title in shown[0] if any(column[title] for column in shown))
        rows = [[look.text((title, "dim")), *(c[title] for c in shown)] for title in titles]
        tables.append(table(rows, [_LABEL, *[(width - _LABEL) // len(shown) - 2] * len(shown)]))
    return spaced(tables)


def positioning(research: Research, board: Board, width: int, look: Look) -> list[Text]:
    made = research.positioning
    against = [
        (look.status("conflict") + " ", look.text(text, ("  computed", "dim")))
        for text in obstacles(research, board, date.today())
    ]
    if made is None:
        return hung(against, width)
    decision = look.text((research.subject.decision(made.go), "fits" if made.go else "conflict"))
    decision.stylize("bold")
    items = [
        (Text(), decision),
        *((Text("• "), look.text(reason)) for reason in made.reasons),
        *against,
        *_claims("Win themes", made.win_themes, look),
        *_claims("Differences from competitors", made.differences, look),
        *_claims("Risks", made.risks, look),
    ]
    return hung(items, width)


def _column(tried: Tried, look: Look) -> dict[str, Text] | None:
    research, board = tried.research, Board(tried.session)
    if (approach := research.approach) is None:
        return None
    worked = research.trial or Trial(steps=(), strengths=(), weaknesses=(), forecast=Forecast())
    option = board.nodes.get(approach.node)
    figures = dict(board.estimates(option).given()) if option else {}
    shown = {
        words.ESTIMATE_TITLES[name]: words.estimate(name, figures[name]) if name in figures else ""
        for name in ("upfront_cost", "one_off_income", "monthly_income", "months_to_ready", "risk")
    }
    told = {
        "Score": _score(worked.forecast),
        **shown,
        "For": " ".join(worked.strengths),
        "Against": " ".join(worked.weaknesses),
    }
    return {
        "Tried": look.text((approach.label, "strong")),
        "Checks": _standing(research, approach, board, look),
        **{title: look.text(text) for title, text in told.items()},
    }


def _standing(research: Research, approach: Approach, board: Board, look: Look) -> Text:
    if (option := board.nodes.get(approach.node)) is None:
        return look.text(("No longer on the map", "dim"))
    text = look.status(board.status(option)) + look.text(f" {gist(board, option)}")
    if (priced := against_ceiling(research, option, board)) and priced in _PRICES:
        text += look.text(" · ", (_PRICES[priced], priced))
    return text


def _score(made: Forecast) -> str:
    score = likely_score(made)
    return f"{words.between(score)} of 100" if score else "not known"


def _mark(mark: Mark, look: Look) -> Item:
    share = f"{words.between(mark.share)}% of its marks" if mark.share else "not marked"
    text = look.text(mark.criterion.name, (f"  {share}", "accent"), (f"  {mark.reason}", "dim"))
    return look.text(f"{weight(mark.criterion):>4} "), text


def _claims(title: str, claims: Sequence[Claim], look: Look) -> Iterator[Item]:
    if claims:
        yield plain(look, title, "strong")
    for claim in claims:
        yield Text("• "), look.text(claim.text, ("  inference" * (not claim.evidence), "unchecked"))
        yield from _evidence(claim, look)


def _evidence(claim: Claim, look: Look) -> Iterable[Item]:
    for citation in claim.evidence:
        quote = f"“{words.shorten(citation.quote, _LONGEST_QUOTE)}” "
        yield Text("  "), look.text((quote, "dim"), (place(citation), "accent"))
