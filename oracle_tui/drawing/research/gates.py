"""What the user is asked at each gate, with what they need in order to answer."""

from collections.abc import Iterator

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.research import gates
from oracle_tui.domain.research.costs import estimate
from oracle_tui.domain.research.records import (
    AGENT_TITLES,
    AGENTS,
    NEEDS_A_MODEL,
    Assessment,
    GateKind,
    Research,
)
from oracle_tui.drawing.lines import Item, hung, plain, spaced, table
from oracle_tui.drawing.look import Look

_LABEL = 11


def question(research: Research, kind: GateKind) -> str:
    match kind:
        case "approach":
            return "Research it this way?" if research.tariff.model else "Go on without a model?"
        case "deep_dive":
            number, most = gates.deep_dives(research) + 1, research.steering.depth
            return f"Dig deeper? It would be round {number} of {gates.MOST_DEEP_DIVES[most]}."
        case "reassessment":
            return "It is harder than assessed. Continue, or research again?"
        case "findings":
            return "Do the findings hold? The analysis will rest on them."
        case "exploration":
            return "Which approach?"
        case "trial":
            return f"Merge “{research.approach.label if research.approach else ''}”?"


def card(research: Research, width: int, look: Look) -> list[Text]:
    """Findings and approaches are drawn with the results, so their gates have no card."""
    match research.gate.kind if research.gate else None:
        case "approach":
            return spaced([assessment(research, width, look), _proposed(research, width, look)])
        case "deep_dive":
            return hung(_deep_dive(research, look), width)
        case "reassessment":
            return _side_by_side(research, width, look)
    return []


def assessment(research: Research, width: int, look: Look) -> list[Text]:
    if (made := research.assessment) is None:
        return []
    steering = research.steering
    rows = [
        *((title, text) for title, text in _described(made).items() if text),
        *(("Focus", area) for area in steering.focus),
        *(("You know", f"{note} (yours; never searched for)") for note in steering.inside),
    ]
    notes = [plain(look, made.note, "dim")] if made.note else []
    if made.failure == NEEDS_A_MODEL:
        notes = [plain(look, "Judging the industry and the complexity needs a model.", "tight")]
    elif made.failure:
        notes.append(plain(look, f"The model did not assess it. {made.failure}", "tight"))
    labelled = (_labelled(title, text, look) for title, text in rows)
    return hung([plain(look, "Assessment", "strong"), *labelled, *notes], width)


def _proposed(research: Research, width: int, look: Look) -> list[Text]:
    steering = research.steering
    chosen = [AGENT_TITLES[agent] for agent in steering.agents]
    left_out = [AGENT_TITLES[agent] for agent in AGENTS if agent not in steering.agents]
    rows = {
        "Cost": str(estimate(research, steering)),
        "Depth": steering.depth,
        "Agents": ", ".join(chosen),
        "Left out": ", ".join(left_out),
    }
    shown = rows if research.tariff.model else {"Cost": rows["Cost"]}
    return hung((_labelled(title, text, look) for title, text in shown.items() if text), width)


def _deep_dive(research: Research, look: Look) -> Iterator[Item]:
    dive = gates.deep_dive(research)
    asking = dict.fromkeys(AGENT_TITLES[each.agent] for each in gates.asking_to_dive(research))
    cost = estimate(research, research.steering.model_copy(update={"agents": dive.agents}))
    yield plain(look, "A deep dive is asked for", "strong")
    yield _labelled("Asked by", words.listed(list(asking)), look)
    yield from (_labelled("Area", area, look) for area in dive.areas)
    yield _labelled("Done by", words.listed([AGENT_TITLES[each] for each in dive.agents]), look)
    yield _labelled("Cost", str(cost), look)


def _side_by_side(research: Research, width: int, look: Look) -> list[Text]:
    old, new = research.assessment or Assessment(), research.reassessment or Assessment()
    why = [
        plain(look, f"{AGENT_TITLES[report.agent]}: {report.harder}")
        for report in gates.asking_to_reassess(research)
    ]
    if new.failure:
        why.append(plain(look, f"The model did not assess it again. {new.failure}", "tight"))
    then, now = (_described(each) | _steered(each) for each in (old, new))
    rows = [[Text(), look.text(("Before", "strong")), look.text(("Now", "strong"))]]
    for title, before in then.items():
        if before or now[title]:
            after = look.text((now[title], "plain" if now[title] == before else "accent"))
            rows.append([look.text((title, "dim")), look.text(before), after])
    column = max((width - _LABEL - 3) // 2, 8)
    return spaced([hung(why, width), table(rows, [_LABEL - 1, column, column])])


def _described(made: Assessment) -> dict[str, str]:
    return {
        "Industry": made.industry,
        "Complexity": made.complexity or "",
        "Deadline": made.deadline,
        "Budget": made.budget,
        "Matters": "; ".join(each.rstrip(".") for each in made.matters),
        "Approach": made.approach,
    }


def _steered(made: Assessment) -> dict[str, str]:
    return {"Depth": made.depth, "Agents": ", ".join(made.agents)}


def _labelled(title: str, text: str, look: Look) -> Item:
    return look.text((title.ljust(_LABEL), "dim")), look.text(words.one_line(text))
