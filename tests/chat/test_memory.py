"""Facts, the profile, and what is kept of a long conversation."""

import json

import pytest

from oracle_tui.domain.actions import GoBack, Reply, Start, Undo, WhatIf
from oracle_tui.domain.chat.actions import Attach, KeepFact, StateFact, StrikeFact
from oracle_tui.store.profile import PROFILE, Profile, save_profile
from oracle_tui.store.recorder import Recorder
from oracle_tui.store.settings import Settings
from oracle_tui.workflows.runner import Runner
from tests.chat.samples import LEASE, Cast
from tests.loopback.claude import Calls
from tests.loopback.compatible import CompatibleServer

CLASH = "Rent: lease.md says $3,200 a month (3. Rent), but you said $2,500 a month (answer 1)."


def rents(owner, standing=True):
    facts = (f for f in owner.snapshot["facts"] if f["relation"] == "rent")
    return {f["value"]: f["id"] for f in facts if (f["superseded_by"] is None) is standing}


def clashes(owner):
    return [each["text"] for each in owner.snapshot["contradictions"]]


async def test_a_lease_that_contradicts_the_user_is_raised_where_it_matters(owner):
    assert (await owner.attach("lease.md", LEASE)).warnings == (CLASH,)
    assert (await owner.ask("What is the rent?")).warnings == (CLASH,)
    assert (await owner.ask("Can I sublet?")).warnings == ()


async def test_a_correction_in_chat_supersedes_and_is_kept_in_history(owner):
    await owner.attach("lease.md", LEASE)
    assert "you said $2,700" in (await owner.ask("Actually the rent is $2,700 a month")).warnings[0]
    await owner.ask("Sorry, rent is $38,400 a year")
    await owner.ask("Can I sublet?")
    assert clashes(owner) == []
    assert list(rents(owner, standing=False)) == ["$2,500 a month", "$2,700 a month"]


async def test_the_user_settles_edits_strikes_and_undoes(owner):
    await owner.attach("lease.md", LEASE)
    await owner.do(KeepFact(rents(owner)["$3,200 a month"]))
    assert (list(rents(owner)), clashes(owner)) == (["$3,200 a month"], [])
    await owner.do(Undo())
    assert clashes(owner) == [CLASH]
    await owner.do(StateFact("Premises", "rent", "$3,000 a month"))
    await owner.attach("lease.md", LEASE)
    assert list(rents(owner)) == ["$3,000 a month"]
    await owner.do(StrikeFact(rents(owner)["$3,000 a month"]))
    assert (rents(owner), len(rents(owner, standing=False))) == ({}, 3)


async def test_a_fact_from_an_answer_follows_that_answer(owner):
    await owner.attach("lease.md", LEASE)
    await owner.do(WhatIf("resources", "$60k saved. Rent is $3,200 a month."))
    assert clashes(owner) == []


async def test_one_of_a_documents_several_figures_is_enough_to_agree(owner):
    await owner.attach(
        "l.txt", "Rent in year one is $2,200 a month. Later the rent is $2,500 a month."
    )
    assert clashes(owner) == []


async def test_the_model_remembers_what_the_user_said_in_this_session_only(owner, cast, new_owner):
    fact = {"subject": "oven", "relation": "costs", "value": "$9,400", "quote": "oven is $9,400"}
    cast.turns = [Calls([("remember", fact)]), "Noted."]
    await owner.ask("The oven is $9,400")
    assert owner.snapshot["facts"][-1] | fact | {"source": "you"} == owner.snapshot["facts"][-1]
    assert (await new_owner()).session.facts == ()


async def interviewing(home):
    runner = Runner(Recorder.create(home / "snapshots"), Settings(home=home))
    await runner.perform(Start("Should I open a bakery?"))
    return runner


async def test_the_interview_confirms_a_saved_profile(home):
    save_profile(home, Profile(answers={"risk_tolerance": "low", "founder_context": "a chef"}))
    runner = await interviewing(home)
    assert "from your profile: “low”" in runner.recorder.session.question.text
    await runner.perform(Reply("Yes."))
    await runner.perform(Reply("no"))
    session = runner.recorder.session
    assert [c.limits.risk.level for c in session.constraints if c.limits.risk] == ["low"]
    assert (session.question.dimension, session.question.saved) == ("founder_context", "")
    await runner.perform(GoBack())
    assert runner.recorder.session.answers == ()


async def test_a_damaged_profile_does_not_stop_the_interview(home):
    home.mkdir()
    (home / PROFILE).write_text("{")
    assert (await interviewing(home)).recorder.session.question.saved == ""


async def test_the_playbooks_question_recalls_the_documents(home, tmp_path):
    (lease := tmp_path / "lease.md").write_text(LEASE)
    save_profile(home, Profile(answers={"risk_tolerance": "low"}))
    runner = await interviewing(home)
    await runner.perform(Attach((lease,)))
    await runner.perform(Reply("yes"))
    assert "rent $3,200 a month and deposit $6,400" in runner.recorder.session.question.text


async def test_a_full_window_summarises_all_but_ten_messages_and_keeps_limits_and_facts(
    owner, home
):
    await owner.attach("lease.md", LEASE)
    save_profile(home, Profile(preferences="short answers"))
    cast = Cast()
    cast.turns = [
        f"Answer {letter}. " + "Ovens differ a lot. " * 60 for letter in "abcdefghijklmnop"
    ]
    with CompatibleServer(cast, context=12_000) as server:
        await owner.use(provider="openai", base_url=server.url, model="tiny", context=12_000)
        while not owner.session.chat.summary:
            await owner.ask("And ovens?")
    sent = cast.heard[-1]["messages"]
    told = json.loads(sent[-1]["content"])
    assert len(sent) == len(["system", *range(10), "question"])
    assert told["summary"] == "They asked about ovens."
    assert "Budget $60k" in told["session"]["limits"]
    assert any("$3,200" in fact for fact in told["session"]["facts"])
    assert told["session"]["preferences"] == "short answers"
    assert "Answer a." in cast.asked[0][1]["turns"][1]
    assert len(owner.snapshot["messages"]) == 2 * len(cast.heard) > 12


async def test_the_smallest_usual_window_still_gets_an_answer(owner):
    await owner.attach("lease.md", LEASE)
    cast = Cast()
    cast.turns = ["It is $3,200."]
    with CompatibleServer(cast, context=4_096) as server:
        await owner.use(provider="openai", base_url=server.url, model="tiny")
        assert (await owner.ask("Rent?")).origin == "model"
    assert "Budget $60k" in cast.heard[0].user_text


@pytest.mark.parametrize(
    ("table", "rent"),
    [
        ("Budget\n\nItem;Monthly cost (€)\nRent;2.900,50\nWages;6.100,00\n", "€2,900.50 a month"),
        ("Start,Annual cost,Item\n46447,3.6e4,Rent\n46461,7e4,Wages\n", "36,000 a year"),
        ("Line,2025,2026\nSales,400000,410000\nRent,36000,37080\n", "37,080 a year"),
        ("Month,Rent,Sales\nMay,$2900,$9100\nJune,$2900,$9900\n", "$2,900"),
        (
            "Date,Payee,Amount,Balance\n2027-01-01,Rent,-2010,7000\n2027-01-02,Flour,-90,6910\n",
            "2,010",
        ),
    ],
)
async def test_a_spreadsheet_gives_its_facts_in_any_layout(owner, table, rent):
    await owner.attach("costs.csv", table.encode("utf-16"))
    assert list(rents(owner)) == ["$2,500 a month", rent]


HARBOUR = "# Lease of 14 Harbour Road\n\nThe rent is $2,500 a month. The deposit is $5,000."


async def test_leases_of_two_premises_do_not_contradict_each_other(owner):
    await owner.attach("lease.md", LEASE)
    await owner.attach("harbour.md", HARBOUR)
    assert clashes(owner) == []
    await owner.ask("The rent on Mill Street is $3,000 a month.")
    await owner.ask("The rent on Harbour Road is $2,500 a month.")
    assert clashes(owner) == [CLASH.replace("2,500 a month (answer 1", "3,000 a month (chat")]
    await owner.do(KeepFact(rents(owner)["$3,200 a month"]))
    await owner.do(StateFact("premises", "rent", "$3,100", corrects=rents(owner)["$3,200 a month"]))
    assert (sorted(rents(owner)), clashes(owner)) == (["$2,500 a month", "$3,100"], [])


@pytest.mark.parametrize(
    "opening",
    [
        "Heads of terms for 18 Mill St.",
        "This lease is made by Acme Ltd of 1 King Street.",
        "Jones Accountants, 9 Bank Road",
    ],
)
async def test_two_documents_that_may_be_about_one_premises_still_do(owner, opening):
    await owner.attach("lease.md", LEASE)
    await owner.attach("terms.txt", f"{opening}\n\nThe deposit is $5,000.")
    assert any(clash.startswith("Deposit: lease.md says $6,400") for clash in clashes(owner))


async def test_a_street_named_in_passing_hides_no_contradiction(owner):
    await owner.attach("lease.md", LEASE)
    answer = await owner.ask("The rent is $2,700 a month, less than on High Street.")
    assert "you said $2,700" in answer.warnings[0]


@pytest.mark.parametrize(
    ("table", "values"),
    [
        ("Date,Revenue\n2027-01-15,$900\n2027-01-16,$1200\n", []),
        ("Year,Revenue\n2025,$90000\n2026,$120000\n", ["$120,000"]),
        ("Monthly costs\n\nItem,Amount\nFlour,$900\nWages,$5400\n", ["$5,400 a month"]),
    ],
)
async def test_a_table_gives_the_businesss_figures_and_not_each_days(owner, table, values):
    await owner.attach("books.csv", table)
    assert [fact.value for fact in owner.session.facts if fact.document] == values
