import pytest

from oracle_tui.domain.chat.arithmetic import Formula
from oracle_tui.domain.chat.memory import differ
from oracle_tui.domain.chat.statements import stated_in
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.evidence import Passage


def facts(text, document="d"):
    return list(stated_in(Passage.of("file", text), "USD", document))


def said(text, document="d"):
    return "; ".join(f"{fact.relation} {fact.value}" for fact in facts(text, document))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Monthly rent: $3,200", "rent $3,200 a month"),
        ("Tenant shall pay Landlord $3,200 per month as rent.", "rent $3,200 a month"),
        ("Tenant shall pay $3,200 per month in base rent.", "rent $3,200 a month"),
        ("The annual rent is £38,400, payable monthly.", "rent £38,400 a year"),
        ("Rent of £950 pcm is due on the 1st.", "rent £950 a month"),
        ("The rent is Two Thousand Dollars ($2,000) a month.", "rent $2,000 a month"),
        ("Die monatliche Miete beträgt 1.850,50 €.", "rent €1,850.50 a month"),
        (
            "The rent is $3,200 a month and the deposit is $6,400.",
            "rent $3,200 a month; deposit $6,400",
        ),
        ("A deposit equal to two months' rent, being $6,400.", "deposit $6,400"),
        ("Base Rent shall increase by three percent (3%) each year.", "rent increase 3%"),
        ("This is a 3-year lease.", "term 3 years"),
        ("The Term shall be thirty-six (36) months.", "term 3 years"),
        ("Revenue in 2025 was $410,000.", "revenue $410,000"),
        ("The asking price is $250k.", "asking price $250,000"),
        ("Bids are due 2027-03-04.", "deadline 4 March 2027"),
        (
            "Proposals must be received by 4:00 PM on November 27, 2017.",
            "deadline 27 November 2017",
        ),
        ("The contract shall not exceed $180,000.", "budget ceiling $180,000"),
        ("Rent paid late incurs a fee of $150.", ""),
        ("Late rent is charged at $25 per day.", ""),
        ("The rent is $32 per square foot.", ""),
        ("Rent is set out in clause 120.", ""),
        ("If the rent exceeds $4,000 either party may end this lease.", ""),
        ("The deadline for questions is May 3, 2027.", ""),
    ],
)
def test_what_a_document_states(text, expected):
    assert said(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("rent is 2500", "rent 2,500"),
        ("I budgeted $2,500 a month for rent", "rent $2,500 a month"),
        ("I pay $2,500 rent", "rent $2,500"),
        ("My rent is $2.5k/month, can I afford it?", "rent $2,500 a month"),
        ("The rent isn't $2,500 but $2,700", "rent $2,700"),
        ("rent about 2000 a month", "rent 2,000 a month"),
        ("$15k saved, rent $2,500 a month", "rent $2,500 a month"),
        ("$15k saved for rent and stock", ""),
        ("Is the rent $2,500?", ""),
        ("What if the rent were $2,000", ""),
        ("The rent on my apartment is $1,400", ""),
        ("I have a budget of $60k", ""),
    ],
)
def test_what_a_user_states(text, expected):
    assert said(text, document=None) == expected


@pytest.mark.parametrize(
    ("other", "differs"),
    [
        ("Rent is $2,500 a month.", True),
        ("Rent is $2,500.", True),
        ("Rent is $38,400 a year.", False),
        ("Rent is $38,400.", False),
        ("Rent is $3,200 a year.", True),
        ("Rent is $3,000–3,500 a month.", False),
        ("Rent is €2,900 a month.", False),
    ],
)
def test_figures_are_compared_by_value(other, differs):
    assert differ(facts("Rent is $3,200 per month.")[0], facts(other)[0]) is differs


def test_a_formula_shows_its_working():
    formula = Formula("ceil(fixed / (4.5 - 1.25))")
    assert formula.value({"fixed": 9000}) == 2770
    assert formula.written({"fixed": 9000}) == "ceil(9,000 ÷ (4.5 - 1.25))"


@pytest.mark.parametrize(
    "text",
    ["1 / 0", "9 ** 9 ** 9", "open('x')", "a.b", "'a' * 3", "1 +", "unknown", "min()", "1,500"],
)
def test_only_arithmetic_is_worked_out(text):
    with pytest.raises(InputError):
        Formula(text).value({})
