"""Chat with a scripted model, through the real SDK."""

import asyncio
import json
import threading
from datetime import timedelta

import pytest
from PIL import Image

from oracle_tui.domain.actions import Proceed, SetLimit
from oracle_tui.domain.timed import now
from tests.chat.samples import (
    LEASE,
    RENT,
    SPENDING,
    citing_the_report,
    consulting,
    finding,
    holder,
    lease_pdf,
    proposing,
    working,
)
from tests.documents.made import saved
from tests.loopback.claude import Calls, Held, Status
from tests.loopback.tavily import TavilyServer

RESEARCH = consulting("document-researcher")


@pytest.fixture(autouse=True)
async def lease(owner):
    await owner.attach("lease.pdf", lease_pdf())


async def test_the_model_routes_and_its_citation_has_its_place(owner, cast):
    cast.turns = [RESEARCH, citing_the_report("It is $3,200 a month. [{}]")]
    answer = await owner.ask("What will the unit cost me?")
    assert answer.text == "It is $3,200 a month [1]."
    assert owner.snapshot["messages"][-1]["sources"] == [
        {"source": "lease.pdf", "location": "p. 2", "quote": RENT}
    ]
    [report] = answer.reports
    assert (report.confidence, report.follow_ups) == ("high", ("Can the rent be negotiated?",))
    assert {"financial-analyst", "knowledge-expert", "due-diligence"} < set(cast.heard[0].tools)
    assert any(progress.job == "document-researcher" for progress in owner.progress)


async def test_the_supervisor_knows_the_session_and_the_researcher_only_its_passages(owner, cast):
    cast.turns = [RESEARCH, "Done."]
    await owner.ask("Rent?")
    session = json.loads(cast.heard[0].user_text)["session"]
    assert "Budget $60k" in session["limits"]
    assert {o["label"] for o in session["options"]} <= {
        n.label for n in owner.session.nodes.values()
    }
    assert set(cast.asked[0][1]) == {"question", "passages"}


async def test_an_invented_quote_link_or_source_is_never_shown(owner, cast):
    invented = 'The lease says "the first year is entirely free of rent". See http://x.example/a.'
    cast.turns = [f"Rent is due monthly [9]. {invented} Budget $4,100 for it."]
    answer = await owner.ask("Is anything free?")
    assert answer.text == "Rent is due monthly. Budget $4,100 for it."
    assert answer.sources == ()
    assert "Left out: 2 sentences" in answer.warnings[0]
    assert "4,100" in answer.warnings[1]
    drafts = [draft for progress in owner.progress for draft in progress.drafts]
    assert len(set(drafts)) > 2
    assert not any("first year" in draft or "http" in draft for draft in drafts)


async def test_a_specialists_false_quote_is_refused_and_the_answer_goes_on(owner, cast):
    cast.parts["Research"] = lambda facts: finding(facts, "Rent is waived for the first year")
    cast.turns = [RESEARCH, "I could not confirm it."]
    answer = await owner.ask("Rent?")
    assert cast.titles == ["Research", "Research"]
    assert answer.text == "I could not confirm it."
    assert answer.warnings[0].startswith("document-researcher: ")
    assert not any("waived" in source.quote for source in answer.sources)


async def test_an_answer_with_no_evidence_becomes_the_documents_do_not_say(owner, cast):
    cast.parts["Research"] = lambda facts: finding(facts, answer="Pets are usually fine.")
    cast.turns = [consulting("document-researcher", "Are pets allowed?"), "They do not say."]
    assert (await owner.ask("Pets?")).reports[0].answer == "The documents do not say."


async def test_code_does_the_analysts_arithmetic(owner, cast):
    await owner.attach("spending.csv", SPENDING)
    flour = {"name": "flour", "table": 1, "column": "amount", "only_rows_with": "flour"}
    replies = [
        working(("runway", "18.75", "months")),
        working(("runway", "(60000 - flour) / 3200", "months"), sums=[flour]),
    ]
    cast.parts["Working"] = lambda facts: replies.pop(0)
    cast.turns = [consulting("financial-analyst", "Runway?"), "About 18.07 months."]
    answer = await owner.ask("How long does my money last?")
    assert "not given 18.75" in cast.asked[1][1]["errors_in_your_last_reply"][0]
    assert "Runway: (60,000 - 2,180.5) ÷ 3,200 = 18.07 months" in answer.reports[0].answer
    assert answer.sources[0].passage.source == "spending.csv"
    assert answer.warnings == ()


async def test_specialists_work_together_and_one_failure_sinks_nothing(owner, cast):
    cast.parts["Working"] = lambda facts: Status(400, "no")
    cast.parts["Finding"] = lambda facts: finding(facts, RENT)
    names = ("financial-analyst", "knowledge-expert", "due-diligence", "astrologer")
    cast.turns = [Calls([(name, {"question": "Any risks?"}) for name in names]), "Mind the rent."]
    answer = await owner.ask("Any risks?")
    failed = {report.specialist: bool(report.failure) for report in answer.reports}
    assert failed == {"financial-analyst": True, "knowledge-expert": False, "due-diligence": False}
    assert answer.text == "Mind the rent."
    assert "astrologer failed. There is no such tool." in answer.warnings
    assert all(facts["contradictions"] for title, facts in cast.asked if title == "Finding")


async def test_when_the_model_fails_search_results_say_so(owner, cast):
    cast.turns = [Status(400, "no")]
    answer = await owner.ask("Can I sublet?")
    assert (answer.origin, answer.sources[0].passage.location) == ("search", "p. 3")
    assert answer.warnings[0].startswith("The model did not answer.")


async def test_a_model_that_never_stops_calling_is_stopped(owner, cast):
    cast.turns = [RESEARCH] * 5
    answer = await owner.ask("Rent?")
    assert "No more calls" in cast.heard[-1].tool_results[0]
    assert answer.text == "document-researcher: The rent is $3,200 a month."


async def test_an_interrupted_answer_resumes_without_consulting_again(owner, cast):
    held = Held("Never finished.", threading.Event())
    cast.turns = [RESEARCH, held, "It is $3,200."]
    asking = asyncio.create_task(owner.ask("Rent?"))
    await asyncio.to_thread(held.reached.wait)
    asking.cancel()
    await asyncio.wait([asking])
    await owner.restart()
    await owner.do(Proceed())
    assert cast.titles == ["Research"]
    assert json.loads(cast.heard[-1].user_text)["session"]["already_consulted"]
    assert [m.text for m in owner.session.chat.turns] == ["Rent?", "It is $3,200."]


async def test_the_conversation_is_remembered_across_a_restart(owner, cast):
    cast.turns = ["Try a deck oven.", "Yes."]
    await owner.ask("Which oven?")
    await owner.restart()
    await owner.ask("Second hand?")
    assert "Try a deck oven." in json.dumps(cast.heard[-1]["messages"])


async def test_reports_are_cached_until_something_changes(owner, cast, monkeypatch):
    async def cached():
        cast.turns = [RESEARCH, "Done."]
        return (await owner.ask("Rent?")).reports[0].cached

    assert [await cached(), await cached()] == [False, True]
    await owner.do(SetLimit("budget", "$70k"))
    assert [await cached(), await cached()] == [False, True]
    await owner.attach("lease.pdf", lease_pdf() + b"\n")
    assert [await cached(), await cached()] == [False, True]
    for path in (owner.folder / "cache").iterdir():
        path.write_text("{")
    assert [await cached(), await cached()] == [False, True]
    monkeypatch.setattr("oracle_tui.store.cache.now", lambda: now() + timedelta(minutes=31))
    assert not await cached()


async def test_a_cache_that_cannot_be_written_is_harmless(owner, cast):
    (owner.folder / "cache").write_text("in the way")
    cast.turns = [RESEARCH, "Done."]
    assert (await owner.ask("Rent?")).reports[0].sources


@pytest.mark.parametrize("allowed", [True, False])
async def test_the_web_is_searched_only_if_allowed(owner, cast, allowed):
    found = {
        "url": "https://example.org/r",
        "title": "Rents",
        "content": "Shops rent for less now.",
    }
    cast.turns = [consulting("document-researcher", web_query="shop rents $3,200"), "Done."]
    with TavilyServer(lambda query: [found]) as tavily:
        await owner.use(search_url=tavily.url, tavily_key=tavily.key if allowed else None)
        answer = await owner.ask("Is the rent fair?")
    sources = {passage["source"] for passage in cast.asked[0][1]["passages"]}
    assert (found["url"] in sources) is allowed
    assert [search.query for search in owner.session.searches] == ["shop rents"] * allowed
    assert any("Search is off" in warning for warning in answer.warnings) is not allowed


async def test_the_researchers_facts_are_kept_only_with_a_true_quote(owner, cast):
    def research(facts):
        quote = "giving 180 days' written notice"
        claim = {"subject": "lease", "relation": "renewal notice", "quote": quote}
        claims = [
            claim | {"value": v, "passage": holder(facts, quote)} for v in ("180 days", "60 days")
        ]
        return finding(facts, RENT) | {"facts": claims}

    cast.parts["Research"], cast.turns = research, [RESEARCH, "Done."]
    await owner.ask("Renewal?")
    assert [f["value"] for f in owner.snapshot["facts"] if "notice" in f["relation"]] == [
        "180 days"
    ]


async def test_a_photo_is_read_by_a_model_that_can_see(owner, cast):
    cast.parts["Transcript"] = lambda facts: {
        "markdown": "Quotation\n\nDeck oven: $9,400 delivered"
    }
    await owner.attach("quote.png", saved(Image.new("RGB", (9, 9)), "PNG"))
    await owner.use(provider="playbook")
    source = (await owner.ask("deck oven")).sources[0].passage
    assert (source.source, source.location) == ("quote.png", "p. 1, as a model read it")


async def test_code_says_that_the_documents_do_not_when_the_model_will_not(owner, cast):
    await owner.attach("lease.md", LEASE)
    cast.parts["Research"] = lambda facts: finding(facts, answer="Pets are welcome.")
    cast.turns = [consulting("document-researcher", "Pets?"), "Yes, the lease allows pets."]
    [warning] = (await owner.ask("Are pets allowed?")).warnings
    assert warning.endswith("The documents do not say.")


async def test_a_change_that_the_model_only_claims_is_denied(owner, cast):
    cast.turns = [proposing(kind="limit", name="budget", value="lots"), "I changed your budget."]
    assert "nothing was changed" in (await owner.ask("Raise my budget")).warnings[0]
