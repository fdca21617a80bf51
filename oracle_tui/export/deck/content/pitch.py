"""Slides for someone who might put money in: the aim, who pays, what for, and the ask."""

from oracle_tui.domain import words
from oracle_tui.domain.deck.case import MOST_ROWS, Case
from oracle_tui.domain.deck.records import Draft
from oracle_tui.domain.deck.visuals import Row, Table
from oracle_tui.domain.estimates import EstimateName
from oracle_tui.domain.recommendation import Recommendation
from oracle_tui.domain.terms import Range
from oracle_tui.export.actions import next_actions
from oracle_tui.export.deck.content.phrases import (
    check_of,
    described,
    estimate,
    figures,
    gap,
    label,
    market,
    money,
    named,
    numbered,
    of_the_plan,
    point,
    quoted,
    ranges,
    reached,
    subject,
    without_plan,
)
from oracle_tui.export.deck.content.sources import cited
from oracle_tui.export.voice import capital

_AIMS = {"ready": "to be ready", "first_income": "first income", "goal": "to reach the goal"}


def aim(case: Case) -> Draft:
    limits = case.terms.limits
    goal, due, budget = limits.income_goal, limits.deadline_months, limits.budget
    wanted = f"{money(case, goal)} a month" if goal else _AIMS[due.means] if due else ""
    dated = due and (not goal or due.means == "goal")
    within = f" within {words.months(due)}" if due and dated else ""
    start = f", starting from {words.limit('budget', budget)}" if budget else ""
    return Draft(
        title=f"The aim is {wanted}{within}{start}" if wanted else "No target has been set yet",
        points=(
            point("In our words", quoted(case.session.problem, 300)),
            *([] if wanted else [gap("A target", "Say what is to be reached, and by when.")]),
        ),
        visuals=(
            *figures(
                (money(case, goal) if goal else None, "income a month"),
                (words.months(due), words.DEADLINE_MEANINGS[due.means]) if due else (None, ""),
                (words.limit("budget", budget) if budget else None, "to start with"),
            ),
        ),
    )


def customers(case: Case) -> Draft:
    found = numbered("Competitors", [finding.wording for finding in case.competitors])
    gaps = [
        gap("Market size", "Give a figure, with its source."),
        *([] if found else [gap("Competitors", "Say what these customers use today.")]),
        gap("Proof of demand", "Give orders, deposits or letters of intent."),
    ]
    title, said = market(case, "The first market is")
    return Draft(
        title=title or "The first customers have yet to be named",
        points=(*said, *found, *gaps),
        sources=tuple(cited(each) for finding in case.competitors for each in finding.evidence),
    )


def offer(case: Case) -> Draft:
    if (advice := case.advice) is None:
        return without_plan(case)
    plan, earns = case.plan, any(part.earns for part in advice.report.parts)
    when: EstimateName = "months_to_income" if earns else "months_to_ready"
    columns: dict[EstimateName, str] = {"upfront_cost": "Up front"}
    columns[when] = words.ESTIMATE_TITLES[when]
    if any(part.estimates.monthly_income for part in advice.report.parts):
        columns["monthly_income"] = "Income a month"
    rows = [Row(cells=(label(n), *(estimate(case, n, name) for name in columns))) for n in plan]
    what = named(plan[0]) if len(plan) == 1 else f"A plan in {len(plan)} parts"
    months = reached(advice, when)
    outcome = f"can {'earn' if earns else 'be ready'} in {words.months(months)}" if months else ""
    first_test = [point("First test", n.cheapest_test) for n in plan[:1] if n.cheapest_test]
    told = described(case, 3)
    table = Table(header=("Option", *columns.values()), rows=tuple(rows))
    cards = figures(*((estimate(case, plan[0], n), t.lower()) for n, t in columns.items()))
    return Draft(
        title=f"{what} {outcome or 'has no date yet'}",
        points=(*(told or [gap("The offer", "Say what the customer gets.")]), *first_test),
        visuals=(*cards, table) if len(plan) == 1 else (table,),
    )


def edge(case: Case) -> Draft:
    hours = case.terms.limits.hours_per_week
    time = [point("Time", f"{words.between(hours)} hours a week are set aside")] if hours else []
    proof = gap("A track record", "Give results that a reader could check.")
    if not case.strengths:
        team = gap("The team", "Give the skills and contacts that the plan draws on.")
        return Draft(title="The team has yet to be described", points=(*time, team, proof))
    serves = {
        strength.text: [label(node) for node in case.plan if strength in case.board.anchors(node)]
        for strength in case.strengths[:MOST_ROWS]
    }
    used = [text for text, nodes in serves.items() if nodes]
    held = used or list(serves)
    what = quoted(held[0], 80) if len(held) == 1 else f"{len(held)} strengths that we already have"
    if not used:
        said = numbered("Strength", list(map(quoted, serves))) if len(held) > 1 else []
        return Draft(title=f"We start from {what}", points=(*said, *time, proof))
    rows = (
        Row(cells=(quoted(text), "; ".join(nodes) or "Not used directly"))
        for text, nodes in serves.items()
    )
    return Draft(
        title=f"The plan builds on {what}",
        points=(*time, proof),
        visuals=(Table(header=("What we bring", "What it serves"), rows=tuple(rows)),),
    )


@of_the_plan
def economics(case: Case, advice: Recommendation) -> Draft:
    totals, goal = advice.report.totals, case.terms.limits.income_goal
    income, net, once = totals.monthly_income, totals.net_income, totals.one_off_income
    if not (income and income.high):
        if once and once.high:
            cost = totals.upfront_cost and money(case, totals.upfront_cost)
            cards = figures((money(case, once), "comes in once"), (cost, "goes out up front"))
            title = f"{capital(subject(case))} brings {money(case, once)}, once"
            return Draft(title=title, visuals=tuple(cards))
        cure = "Give each option a monthly income, in your own currency."
        return Draft(title="The plan has no income figure yet", points=(gap("Income", cure),))
    bars = [("Income", income), ("Running cost", totals.monthly_cost), ("Left over", net)]
    monthly = [("left over", net), ("income", income), ("running cost", totals.monthly_cost)]
    bars.append(("Goal", Range.of(goal)))
    points = []
    if full := reached(advice, "months_to_full_income"):
        points.append(point("Full level", f"reached after {words.months(full)}"))
    if goal and net:
        met = "met even" if net.low >= goal.high else "met only" if net.high >= goal.low else ""
        end = "low" if net.low >= goal.high else "high"
        how = f"{met} towards the {end} end" if met else "not met even at the high end"
        points.append(point("Goal", f"{money(case, goal)} a month is {how}"))
    points.append(point("Left over", "before tax, and before the founders are paid"))
    if net is None:
        points[-1] = gap("Running cost", "Give each option a monthly cost.")
    gain = f"{money(case, net or income)} a month {'after' if net else 'before'} running costs"
    return Draft(
        title=f"At full level the plan brings {gain}",
        points=tuple(points),
        visuals=(
            *ranges(case, "A month, at full level", bars),
            *figures(*((ends and money(case, ends), f"{name} a month") for name, ends in monthly)),
        ),
    )


def ask(case: Case) -> Draft:
    terms = gap("What is asked for, and on what terms", "Say what the reader gives and gets.")
    cash = check_of(case.advice, "cash") if case.advice else None
    steps = next_actions(case.board, case.advice, case.requests)
    points = (*numbered("Next step", [step.alone for step in steps]), terms)
    if not (cash and cash.need) or cash.missing or cash.note:
        return Draft(title="What the plan needs is not yet known", points=points)
    need, have = cash.need, cash.have
    short = max(need.high - have.low, 0) if have else 0
    start = "reach first income" if any(n.estimates.earns for n in case.plan) else "see it through"
    title = f"It takes {money(case, need)} to {start}"
    if have and short:
        title = f"Another {money(case, short)} would be enough to {start}, even at the high end"
    elif have:
        title = f"The {money(case, have)} at hand is enough to {start}"
    cards = figures(
        (money(case, need), f"needed to {start}"),
        (have and money(case, have), "at hand"),
        (money(case, short) if short else None, "short at the high end"),
    )
    bars = ranges(case, f"Cash to {start}", [("Needed", need), ("At hand", have)])
    return Draft(title=title, points=points, visuals=(*cards, *bars))
