"""Slides on what research came to, and on the requirements that a tender sets."""

from oracle_tui.domain import words
from oracle_tui.domain.deck.case import MOST_ROWS, Case
from oracle_tui.domain.deck.records import LONGEST_TITLE, MOST_POINTS, Draft
from oracle_tui.domain.deck.visuals import Row, Table
from oracle_tui.domain.requests.requirements import wording
from oracle_tui.domain.research.basis import staleness
from oracle_tui.domain.research.scoring import likely_score
from oracle_tui.export import bid
from oracle_tui.export.deck.content.phrases import figures, point
from oracle_tui.export.deck.content.sources import cited
from oracle_tui.export.voice import capital, sentence

_LONGEST_POINT, _LONGEST_ROW = 200, 160


def research(case: Case) -> Draft | None:
    if (done := case.research) is None:
        return None
    stated, position = list(bid.terms(done)), done.positioning
    if not (stated or position):
        return None
    against, claims = bid.against(done, case.board), {}
    if position:
        claims = {"Win theme": position.win_themes, "Sets us apart": position.differences}
        claims["Risk"] = position.risks
    first = {lead: each[0] for lead, each in claims.items() if each}
    said = {
        "Out of date": "it was done before the latest changes" * bool(staleness(done, case.board)),
        "In the way": " ".join(against if position else against[1:]),
        "Why": " ".join(map(sentence, position.reasons)) if position else "",
        **{lead: claim.text for lead, claim in first.items()},
    }
    points = [point(lead, words.shorten(t, _LONGEST_POINT)) for lead, t in said.items() if t]
    quotes = [*(quote for *_, quote in stated), *(q for c in first.values() for q in c.evidence)]
    title = next(iter(against), None) or next(bid.facts(done), "")
    if position:
        title = f"Research advises: {done.subject.decision(position.go).lower()}"
    return Draft(
        title=words.shorten(title, LONGEST_TITLE).rstrip("."),
        points=tuple(points[:MOST_POINTS]),
        visuals=(*figures(*((value, name.lower()) for name, value, _ in stated)),),
        sources=tuple(map(cited, quotes)),
        footnote="The advice is a model's." if position else "",
    )


def scoring(case: Case) -> Draft | None:
    if not ((done := case.research) and (marks := bid.marks(done))):
        return None
    heaviest = sorted(marks, key=lambda mark: -mark.criterion.weight)
    score = likely_score(done.forecast) if done.forecast else None
    header = ("Criterion", "Weight", "Likely mark")[: 3 if score else 2]
    rows = []
    for mark in heaviest[:MOST_ROWS]:
        share = f"{words.between(mark.share)}%" if mark.share else "Not marked"
        cells = (mark.criterion.name, f"{words.number(mark.criterion.weight)}%", share)
        rows.append(Row(cells=cells[: len(header)]))
    top, rest = heaviest[0].criterion, [mark.criterion.name for mark in heaviest[MOST_ROWS:]]
    title = f"“{words.shorten(top.name, 60)}” weighs most, at {words.number(top.weight)}%"
    quotes = [mark.criterion.citation for mark in heaviest if mark.criterion.citation]
    whose = (
        "" if quotes else "The criteria are inferred.",
        "The marks are a model's." * bool(score),
    )
    return Draft(
        title=f"The likely score is {words.between(score)} out of 100" if score else title,
        points=(point("Also scored", words.shorten("; ".join(rest), 200)),) if rest else (),
        visuals=(Table(header=header, rows=tuple(rows)),),
        sources=tuple(map(cited, quotes)),
        footnote=" ".join(filter(None, whose)),
    )


def compliance(case: Case) -> Draft | None:
    if not ((done := case.research) and (required := bid.pressing(done))):
        return None
    shown = required[: MOST_ROWS - 1]
    rows = (
        Row(
            cells=(
                capital(words.shorten(wording(each), _LONGEST_ROW)),
                words.shorten(each.location or each.source or "Inferred", 40),
                bid.COMPLIANCE_TITLES[each.status],
            ),
            tone=bid.TONES[each.status],
        )
        for each in shown
    )
    rest = len(required) - len(shown)
    return Draft(
        title=bid.standing(done),
        visuals=(Table(header=("Requirement", "Where", "Status"), rows=tuple(rows)),),
        sources=tuple(
            f"“{wording(each)}” ({each.source or 'inferred by a model'}) {each.reason}".strip()
            for each in shown
        ),
        footnote=f"The most pressing are shown. The compliance matrix has {rest} more."
        * (rest > 0),
    )
