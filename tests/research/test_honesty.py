"""What agents are told, what leaves in a search, and which of their claims survive."""

import json

import pytest

from oracle_tui.domain.chat.actions import Attach
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.research.actions import MarkRequirement, ReviewFinding
from oracle_tui.domain.research.basis import staleness
from oracle_tui.domain.research.scoring import likely_score
from oracle_tui.store.settings import Settings
from tests.loopback.compatible import CompatibleServer
from tests.research.agents import QUOTE, asks, found, web_passage

SECRET = "Director Quillfeather hates lengthy commitments"


async def test_inside_knowledge_reaches_every_agent_and_no_search(study, agents):
    agents.changing("Findings", **asks("why Quillfeather's team hates lengthy hosting"))
    agents.replies["Queries"] = lambda facts: {"queries": [f"libraries {SECRET} {facts['you']}"]}
    await study.begin(inside=(SECRET,))
    await study.until("exploration")
    await study.answer("try")
    await study.until()
    for title, facts in agents.asked[1:]:
        if title == "Queries":
            assert "quillfeather" not in json.dumps(facts).lower()
        else:
            assert facts["inside_knowledge_from_the_user"] == [SECRET]
    sent = " ".join(search.query for search in study.session.searches)
    assert "libraries" in sent
    assert not set(SECRET.split()) & set(sent.split())


@pytest.mark.parametrize(
    ("text", "quote", "basis"),
    [
        ("Rebuilds cost up to $12,000.", QUOTE, "evidence"),
        ("Rebuilds are cheap.", "Most library sites are rebuilt for nothing", "inference"),
        ("Rebuilds cost $70,000.", QUOTE, "inference"),
    ],
)
async def test_a_finding_has_checked_evidence_or_is_an_inference(study, agents, text, quote, basis):
    agents.replies["Findings"] = lambda f: {
        "findings": [found(text, (web_passage(f), quote))],
        **asks(),
    }
    await study.begin(agents=("general",))
    await study.until()
    assert [(each.text, each.basis) for each in study.research.findings] == [(text, basis)]


async def test_analysts_get_the_findings_as_the_user_left_them(study, agents):
    await study.begin()
    await study.until("findings")
    kept, wrong, struck, late, *_ = study.research.findings
    with pytest.raises(InputError):
        await study.do(ReviewFinding(wrong.id, "corrected", " "))
    await study.do(
        ReviewFinding(kept.id, "confirmed"),
        ReviewFinding(wrong.id, "corrected", "They have a year."),
        ReviewFinding(struck.id, "struck"),
    )
    await study.until()
    told = {each["text"]: each["basis"] for each in agents.facts_for("Position")[0]["findings"]}
    assert told[kept.text] == "confirmed by the user"
    assert told["They have a year."] == "corrected by the user"
    assert not {wrong.text, struck.text} & told.keys()
    assert not staleness(study.research, study.board)
    await study.do(ReviewFinding(late.id, "struck"))
    assert "since struck" in staleness(study.research, study.board)[0]


async def test_met_needs_a_fact_a_missed_row_needs_a_quote_and_the_user_has_the_last_word(
    study, agents
):
    def analysis(facts):
        page = next(p["id"] for p in facts["passages"] if "nine branches" in p["text"])
        standing = {"reason": "Eight years.", "fact": "f1", "status": "met"}
        judged = [
            standing | {"requirement": study.row("three years").id},
            standing | {"requirement": study.row("WCAG").id, "fact": ""},
            standing | {"requirement": study.row("insurance").id},
        ]
        quotes = ("a new public website for its nine branches", "a mobile app for every reader")
        missed = [standing | {"passage": page, "quote": q, "mandatory": True} for q in quotes]
        return {"judged": judged, "missed": missed, "signals": [], **asks()}

    agents.replies["Compliance"] = analysis
    await study.begin(agents=("requirements",))
    await study.do(MarkRequirement(study.row("insurance").id, "gap"))
    await study.until()
    statuses = [study.row(part).status for part in ("three years", "WCAG", "insurance")]
    assert statuses == ["met", "unknown", "gap"]
    added = [row for row in study.research.requirements if row.found_by == "model"]
    assert [row.location for row in added] == ["1. Purpose"]


async def test_stated_criteria_are_codes_and_the_score_is_arithmetic(study):
    await study.begin(agents=("evaluation",))
    await study.until()
    forecast = study.research.forecast
    assert [mark.criterion.weight for mark in forecast.stated] == [40, 35, 25]
    assert [mark.criterion.name for mark in forecast.inferred] == ["Local presence"]
    assert (likely_score(forecast).low, likely_score(forecast).high) == (60, 80)


async def test_a_long_document_is_covered_whole_and_a_failed_piece_is_redone(
    offline, online, agents, tmp_path
):
    clauses = [f"The supplier shall keep record {n}. {'It is filed. ' * 30}" for n in range(200)]
    (path := tmp_path / "long.md").write_text("\n\n".join(clauses))
    await offline.do(Attach((path,)))
    await offline.runner.use(online)
    agents.replies["Compliance"] = lambda f: "?" if "record 99." in str(f) else agents.Compliance(f)
    await offline.begin("long.md", agents=("requirements",))
    assert "passages of" in offline.research.assessment.note
    await offline.until()
    assert len(offline.research.failures) == 1
    read = {row["id"] for f in agents.facts_for("Compliance") for row in f["requirements"]}
    assert len(read) == 200
    del agents.replies["Compliance"]
    calls = len(agents.asked)
    await offline.begin("long.md")
    assert ["record 99." in str(facts) for _, facts in agents.asked[calls:]] == [True]


@pytest.mark.parametrize("context", [4_096, 8_192])
async def test_every_stage_fits_a_local_models_context(offline, agents, home, context):
    with CompatibleServer(agents, context=context) as server:
        local = {"provider": "openai", "model": "tiny", "base_url": server.url, "context": context}
        await offline.runner.use(Settings(home=home, **local))
        await offline.begin()
        await offline.until()
    assert not offline.research.failures
    read = {row["id"] for f in agents.facts_for("Compliance") for row in f["requirements"]}
    assert read == {row.id for row in offline.research.requirements}


@pytest.mark.parametrize("harder", ["No", "N/A", "none.", "No, it is as assessed.", "Not harder."])
async def test_saying_no_asks_for_nothing(study, agents, harder):
    agents.changing("Findings", 3, **asks("None", "n/a", "-", harder=harder))
    await study.begin()
    assert await study.until("findings") == ["approach"]


async def test_invented_figures_in_a_reason_are_told_and_a_criterion_is_inferred_once(
    study, agents
):
    agents.changing("Position", reasons=["It is within $60,000.", "It earns $4,400,000."])
    other = {"criterion": "Speed", "reason": "", "low": 1, "high": 2, "weight": 5, "evidence": []}
    agents.changing("Prediction", other_criteria=[other] * 3)
    await study.begin()
    await study.until()
    assert study.research.positioning.reasons == (
        "It is within $60,000.",
        "It earns $4,400,000. (The figures are the model's own.)",
    )
    assert [mark.criterion.name for mark in study.research.forecast.inferred] == ["Speed"]
