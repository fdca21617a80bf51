"""Plans that keep to every limit, and still should not get a plain go."""

import pytest

from tests.meeting.staging import held, opened

BRIEF = """
problem = "{problem}"
[answers]
resources = "$200,000"
timeline = "Open within 9 months"
risk_tolerance = "High"
[[options]]
label = "Do it"
months_to_ready = 2
months_to_income = 2
risk = "low"
{figures}
"""
PROFITABLE = "upfront_cost = 9000\nmonthly_cost = 1000\nmonthly_income = [2000, 4000]"


async def review(home, tmp_path, figures, problem="Should I open a record shop?"):
    (brief := tmp_path / "brief.toml").write_text(BRIEF.format(problem=problem, figures=figures))
    async with opened(home, brief) as runner:
        return await held(runner, "Do it")


@pytest.mark.parametrize(
    ("figures", "result", "said"),
    [
        (PROFITABLE, "go", "clears $1k–3k a month, which repays the outlay in 3–9 months"),
        ("upfront_cost = 0\nmonthly_cost = 3000\nmonthly_income = 2000", "go_if", "loses $1k"),
        ("upfront_cost = 0\nmonthly_cost = 2000\nmonthly_income = 2000", "go_if", "breaks even"),
        ("upfront_cost = 90000\nmonthly_cost = 0\nmonthly_income = 900", "go", "over 8 years"),
        ("upfront_cost = 0\nmonthly_cost = 900\nmonthly_income = [500, 2000]", "go", "at worst"),
    ],
)
async def test_finance_does_the_sum(home, tmp_path, figures, result, said):
    meeting = await review(home, tmp_path, figures)
    finance = next(remark for remark in meeting.transcript if remark.speaker == "finance")
    assert said in " ".join([finance.text, *(each.argument for each in finance.critiques)])
    assert meeting.verdict.result == result


@pytest.mark.parametrize("income", ["", "monthly_income = 100\none_off_income = 50000"])
async def test_what_is_not_paid_by_the_month_is_not_called_a_loss(home, tmp_path, income):
    meeting = await review(home, tmp_path, f"upfront_cost = 0\nmonthly_cost = 500\n{income}")
    assert not any(finding.grave for finding in meeting.subject.findings)


@pytest.mark.parametrize(
    "problem", ["I want to launch a lending app", "Botox at home", "I want to open a dispensary"]
)
async def test_a_trade_that_needs_permission_first_gets_a_condition(home, tmp_path, problem):
    verdict = (await review(home, tmp_path, PROFITABLE, problem)).verdict
    assert (verdict.result, verdict.conditions[0].category) == ("go_if", "legal")
