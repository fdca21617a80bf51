"""Slides for someone who must say yes: the limits, the options, cost, time and the decision."""

import re
from collections.abc import Iterable, Iterator

from oracle_tui.domain import words
from oracle_tui.domain.checks import Check
from oracle_tui.domain.deck.case import MOST_ROWS, Case
from oracle_tui.domain.deck.records import Draft
from oracle_tui.domain.deck.visuals import Chart, Figures, Row, Series, Table
from oracle_tui.domain.estimates import EstimateName
from oracle_tui.domain.explain import Explanation
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.recommendation import Recommendation, tender_of
from oracle_tui.domain.terms import Range
from oracle_tui.export import advice as advising
from oracle_tui.export import record
from oracle_tui.export.actions import next_actions
from oracle_tui.export.deck.content.phrases import (
    STANDINGS,
    check_of,
    described,
    estimate,
    figures,
    gap,
    label,
    money,
    numbered,
    of_the_plan,
    point,
    quoted,
    ranges,
    reached,
    subject,
    without_plan,
)
from oracle_tui.export.voice import capital, impersonal, sentence

_BY = {"ready": "be ready", "first_income": "earn", "goal": "reach the goal"}
_ASPECTS = {"deadline": "time", "refusal": "what is excluded"}
_PER = {"hours": " hours a week", "goal": " a month"}
_MOST_CONDITIONS = 4


def criteria(case: Case) -> Draft:
    limits, musts = case.terms.limits, []
    if limits.budget:
        musts.append(f"fit {words.limit('budget', limits.budget)}")
    if due := limits.deadline_months:
        musts.append(f"{_BY[due.means]} in {words.months(due)}")
    if limits.risk and limits.risk.level != "high":
        musts.append(f"keep risk {limits.risk.level}")
    held = [
        (words.LIMIT_TITLES[name], words.limit(name, limit), case.terms.sources[name].type)
        for name, limit in limits.stated()
    ]
    held += [("Excluded", quoted(each.text), each.type) for each in case.refusals]
    rows = [
        Row(cells=(title, capital(value), "Hard limit" if kind == "eliminator" else "Preference"))
        for title, value, kind in held
    ]
    table = Table(header=("Limit", "Set at", "Kind"), rows=tuple(rows))
    return Draft(
        title=f"Any answer must {words.listed(musts)}" if musts else "No budget or date is set yet",
        points=(
            point("The question", quoted(case.session.problem, 300)),
            *([] if limits.budget else [gap("Budget", "Say what may be spent.")]),
        ),
        visuals=(table,) if rows else (),
    )


def options(case: Case) -> Draft | None:
    board, nodes = case.board, case.alternatives
    if not nodes:
        return None
    earns = any(node.estimates.earns for node in nodes)
    when: EstimateName = "months_to_income" if earns else "months_to_ready"
    columns: tuple[EstimateName, ...] = ("upfront_cost", "monthly_cost", when, "risk")

    def row(node: Node) -> Row:
        name = label(node) + (" (proposed)" if node in case.plan else "")
        cells = (capital(estimate(case, node, column)) for column in columns)
        return Row(cells=(name, *cells, STANDINGS[board.status(node)]), tone=board.status(node))

    header = ("Option", "Up front", "Monthly cost", words.ESTIMATE_TITLES[when], "Risk", "Limits")
    needs = [(label(node), _cash_needed(board.checks(node)[0])) for node in nodes]
    fitting = sum(board.status(node) == "fits" for node in nodes)
    some = "all" if fitting == len(nodes) > 1 else fitting or "none"
    keep = f"{some} keep{'s' * (fitting < 2)} within every limit"
    return Draft(
        title=f"Of {words.counted(len(nodes), 'option')} compared, {keep}",
        visuals=(
            Table(header=header, rows=tuple(map(row, nodes))),
            *ranges(case, "Cash needed", [*needs, ("Available", case.terms.cash)]),
        ),
    )


def ruled_out(case: Case) -> Draft | None:
    if not (closed := record.ruled_out(case.board)):
        return None
    rows = []
    for each in closed[: MOST_ROWS - 1]:
        first, *others = each.barriers
        checks = [check for check in case.board.checks(each.node) if check.status == "conflict"]
        also = f" It also fails on {_aspects(checks[1:])}." if others else ""
        opens = capital(first.opens) or "A judgement, with no figure"
        why = sentence(first.why.replace("Risk: is", "Risk is").removeprefix("Refusal: "))
        rows.append(Row(cells=(label(each.node), why + also, opens)))
    more = [label(each.node) for each in closed[len(rows) :]]
    every = (check for each in closed for check in case.board.checks(each.node))
    broken = _aspects(check for check in every if check.status == "conflict")
    fall = f"{words.counted(len(closed), 'option')} {'is' if len(closed) == 1 else 'are'} ruled out"
    return Draft(
        title=f"{fall}, on {broken}",
        points=(point("Also ruled out", words.shorten("; ".join(more), 200)),) if more else (),
        visuals=(Table(header=("Option", "Why", "What would open it"), rows=tuple(rows)),),
    )


def fit(case: Case) -> Draft | None:
    if (advice := case.advice) is None:
        return None if tender_of(case.session) else without_plan(case)
    checks = [(check, why) for check, why in advice.report.checks if check.constraint]
    told = described(case, 2)
    if not checks:
        unbounded = gap("Limits", "State a budget or a deadline to check it by.")
        return Draft(title=f"We propose {subject(case)}", points=(*told, unbounded))
    met = sum(check.status == "fits" for check, _ in checks)
    how = "every limit" if met == len(checks) else f"{met} of {words.counted(len(checks), 'limit')}"
    rows = tuple(_check_row(check, why) for check, why in checks)
    return Draft(
        title=f"{capital(subject(case))} keeps within {how}",
        points=tuple(told),
        visuals=(Table(header=("Limit", "The plan", "Set at", "Result"), rows=rows),),
    )


@of_the_plan
def cost(case: Case, advice: Recommendation) -> Draft:
    totals, cash = advice.report.totals, check_of(advice, "cash")
    need, have = _cash_needed(cash) if cash else None, case.terms.cash
    known = {"Up front": totals.upfront_cost, "Each month": totals.monthly_cost}
    points = [
        point(lead, money(case, ends)) if ends else gap(f"Cost {lead.lower()}", "Get a quote.")
        for lead, ends in known.items()
    ]
    if need and have:
        left = have.low - need.high
        margin = f"{money(case, abs(left))} {'is left' if left >= 0 else 'is lacking'}"
        points.append(point("At the high end", margin))
    if totals.hours_per_week and totals.hours_per_week.high:
        points.append(point("Effort", f"{words.between(totals.hours_per_week)} hours a week"))
    against = f", against {money(case, have)} available" if have else ""
    bars = [("Needed in all", need), ("Up front", totals.upfront_cost), ("Available", have)]
    return Draft(
        title=f"It needs {money(case, need)}{against}"
        if need
        else "The full cost is not yet known",
        points=tuple(points),
        visuals=(
            *ranges(case, "Cost and budget", bars),
            *figures(*((ends and money(case, ends), name.lower()) for name, ends in bars)),
        ),
    )


@of_the_plan
def schedule(case: Case, advice: Recommendation) -> Draft:
    due, earns = case.terms.limits.deadline_months, any(p.earns for p in advice.report.parts)
    earning = earns and not (due and due.means == "ready")
    name: EstimateName = "months_to_income" if earning else "months_to_ready"
    if (months := reached(advice, name)) is None:
        cure = "Say how long each option takes."
        return Draft(title="The plan has no date yet", points=(gap("Dates", cure),))
    spans = [
        (label(p.node), p.start, p.start + p.figure(name).low, p.start + p.figure(name).high)
        for p in advice.report.parts
        if getattr(p.estimates, name)
    ]
    points = [
        point("Earliest", _month(months.low)),
        point("Latest", _month(months.high)),
    ]
    if due:
        spans.append(("Goal is due" if due.means == "goal" else "Deadline", 0, due.low, due.high))
    if due and due.means != "goal":
        spare = due.low - months.high
        room = words.months(Range(abs(spare), abs(spare))) + (" to spare" if spare > 0 else " late")
        points.append(point("Margin", f"{room if spare else 'just in time'}, at the latest"))
    chart = Chart(
        kind="schedule",
        caption=f"Months until {'first income' if earning else 'it is ready'}",
        axis="Option",
        categories=tuple(span[0] for span in spans),
        series=tuple(
            Series(name=title, values=tuple(span[column] for span in spans))
            for column, title in enumerate(("Start", "Earliest", "Latest"), 1)
        ),
    )
    what = "and the goal is due in" if due and due.means == "goal" else "against a deadline of"
    against = f", {what} {words.months(due)}" if due else ""
    title = f"It {'earns' if earning else 'is ready'} in {words.months(months)}{against}"
    cards = figures(
        (words.months(months), "to first income" if earning else "to be ready"),
        (words.months(due) if due else None, "to the deadline"),
    )
    return Draft(title=title, points=tuple(points), visuals=(chart, *cards))


def decision(case: Case) -> Draft:
    advice, conditions = case.advice, advising.conditions(case.board, case.advice)
    steps = next_actions(case.board, advice, case.requests)
    if advice is None:
        title = "No approval is asked for yet"
        if tender_of(case.session):
            title = advising.headline(case.board, None).text.rstrip(".")
    elif advice.result == "no_go":
        title = f"Do not approve {subject(case)} as it stands"
    elif advice.long_odds:
        title = f"Approve {subject(case)} only if the odds can be raised"
    else:
        on = f", on {words.counted(len(conditions), 'condition')}" if conditions else ""
        title = f"We ask you to approve {subject(case)}{on}"
    rows = [Row(cells=("Condition", text)) for text in conditions[:_MOST_CONDITIONS]]
    if rest := conditions[_MOST_CONDITIONS:]:
        rows.append(Row(cells=("Conditions", f"{len(rest)} more are in the notes.")))
    texts = [step.alone for step in steps if step.text not in " ".join(conditions)]
    owner = gap("An owner and a review date", "Name who answers for this, and when.")
    if not rows:
        points = (*numbered("Next step", texts), owner)
        return Draft(title=title, points=points, visuals=(*_outlay(case),))
    rows += [Row(cells=("Next step", text)) for text in texts[: MOST_ROWS - len(rows)]]
    return Draft(
        title=title,
        points=(owner,),
        visuals=(Table(header=("Kind", "What must happen"), rows=tuple(rows)),),
        sources=tuple(f"Condition: {text}" for text in rest),
    )


def _outlay(case: Case) -> Iterator[Figures]:
    if case.advice and case.advice.result != "no_go":
        totals = case.advice.report.totals
        sums = (
            (totals.upfront_cost, "to commit up front"),
            (totals.monthly_cost, "a month to run"),
        )
        yield from figures(*((ends and money(case, ends), what) for ends, what in sums))


def _month(month: float) -> str:
    return f"after {words.months(Range(month, month))}" if month else "at once"


def _aspects(checks: Iterable[Check]) -> str:
    names = (_ASPECTS.get(check.name, check.name) for check in checks)
    return words.listed(list(dict.fromkeys(names)))


def _cash_needed(check: Check) -> Range | None:
    """Only a whole sum, in the user's own money."""
    return None if check.missing or check.note else check.need


def _check_row(check: Check, why: Explanation) -> Row:
    limit = capital(re.sub(r"^you (?:have|want|accept) ", "", why.have))
    limit = impersonal(why.have) if limit.startswith("You") else limit + _PER.get(check.name, "")
    title, need = why.title, why.need if check.kind == "judged" else impersonal(why.need)
    if check.name == "refusal" and check.constraint:
        title, limit = "Excluded", quoted(check.constraint.text, 80)
    cells = (title, capital(need.removeprefix("is ")), limit, STANDINGS[check.status])
    missed = check.name == "goal" and check.need and check.have and check.need.high < check.have.low
    return Row(cells=(*cells[:3], "Falls short") if missed else cells, tone=check.status)
