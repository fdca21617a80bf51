"""What to ask when a limit is unclear, and what to suggest when a field cannot be read."""

from oracle_tui.domain.estimates import EstimateName
from oracle_tui.domain.limits import LimitName

QUESTIONS: dict[LimitName, str] = {
    "budget": "How much money can you put into this in total?",
    "credit": "How much could you borrow?",
    "cash_floor": "How much of your money must stay untouched?",
    "runway_months": "How many months can you go without income from this?",
    "monthly_costs": "How much do you spend in a month?",
    "other_income": "How much other income will you have each month?",
    "income_goal": "How much must this bring in each month?",
    "deadline_months": "In how many months do you need a result?",
    "hours_per_week": "How many hours a week can you give this?",
    "risk": "Is your tolerance for risk low, medium or high?",
}
EXAMPLES: dict[LimitName | EstimateName, str] = {
    "budget": "$15,000 or 10-15k",
    "credit": "$5,000 or none",
    "cash_floor": "$5,000 or none",
    "runway_months": "6 months",
    "monthly_costs": "$3,000 a month or 36k a year",
    "other_income": "$1,500 a month or none",
    "income_goal": "$4,000 a month or 54k a year",
    "deadline_months": "6 months or by March",
    "hours_per_week": "20 or 10-15 hours a week",
    "risk": "low, medium or high",
    "upfront_cost": "$5k-8k or free",
    "monthly_cost": "$200 a month or 2,400 a year",
    "monthly_income": "$3k-5k a month or 24k a year",
    "one_off_income": "$20,000 or none",
    "months_to_ready": "2 to 3 months or 6 weeks",
    "months_to_income": "2 to 3 months or 6 weeks",
    "months_to_full_income": "9 to 12 months",
    "needs": '"loan, hires" or none',
}
