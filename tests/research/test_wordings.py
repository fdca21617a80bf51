"""The many ways in which a tender says the same thing. All are model-written."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oracle_tui.domain.evidence import Passage
from oracle_tui.domain.research.extraction import extract
from oracle_tui.domain.words import gist

TODAY = date(2031, 1, 10)


def read(*texts):
    """Each text is a page. A first line that begins with # is its heading."""
    passages = []
    for page, text in enumerate(texts, 1):
        title = text[2:].partition("\n")[0] if text.startswith("# ") else ""
        place = {"source": "rfp.pdf", "location": f"p. {page}", "title": title}
        passages.append(Passage(id=f"p{page}", text=text.removeprefix("# "), **place))
    return extract(passages, TODAY)


@pytest.mark.parametrize(
    "text",
    [
        "Closing date: 14 March 2031",
        "Deadline: March 14, 2031",
        "Sealed bids will be received at the Clerk's office until 2:00 p.m. on March 14, 2031.",
        "Proposals will be accepted until 4pm, Friday, 14th March 2031.",
        "Responses are due by 5 PM ET on Mar. 14, 2031.",
        "Submit your application by 2031-03-14.",
        "Time limit for receipt of tenders: 14/03/2031 12:00",
        "OFFER DUE DATE 03/14/2031",
        "Last date for submission of bids: 14-Mar-2031",
        "Bid submission end date 14.03.2031",
        "Tender return date | 14 March 2031",
        "Date: 14 March 2031 | Event: Proposals due\nDate: 2 March 2031 | Event: Questions due",
        "March 2, 2031 – Questions due\nMarch 14, 2031 – Proposals due\nApril 1, 2031 – Award",
        "Questions are due by March 2, 2031 and proposals by March 14, 2031.",
        "March 2, 2031 is the last day for questions, and March 14, 2031 is the proposal deadline.",
        "Letters of intent are due February 1, 2031. Full proposals are due March 14, 2031.",
        "The call opens on 1 February 2031 and closes on 14 March 2031.",
        "Applications will be accepted from February 1, 2031 through March 14, 2031.",
        "# Submission deadline\n5:00 PM on March 14, 2031",
        "Proposals must be received no later than:\nDate: March 14, 2031\nTime: 2:00 PM",
        "Proposals must be delivered to the Purchasing Office by March 14, 2031.",
        "Completed applications must be emailed to us by 14 March 2031.",
        "Issued 3 February 2031. Please reply by 14 March.",
        "Project proposals are due on the 14th day of March, 2031.",
        "In response to this RFP, vendors must submit quotes on or before March 14, 2031.",
        "Proposals were due on 1 March 2031.\nThe deadline has been extended to 14 March 2031.",
        "Release date: February 1, 2031 Due date: March 14, 2031",
        "Proposals are due March 14, 2031.\nThe deadline for queries is moved to March 9, 2031.",
        "Proposals are due March 14, 2031.\nThe new system is due to be received by June 1, 2031.",
        "To be considered for award, proposals must be received by March 14, 2031.",
        "Proposals for this project must be received by March 14, 2031.",
        "Firms interested in this work must submit a proposal by March 14, 2031.",
        "The City will accept proposals for the review until March 14, 2031.",
        "All proposals are to be delivered before 3:00 P.M. on Friday, March 14, 2031.",
        "Tenders must be lodged by 2pm on 14 March 2031.",
        "Deadline for delivery of tenders: 14 March 2031",
        "Statements of Qualifications are due March 14, 2031.",
        "Expressions of interest must be lodged by 14 March 2031.",
        "Expressions of interest are due 1 March 2031.\nTenders are due 14 March 2031.",
        "Bid opening: March 14, 2031 at 2 PM",
        "Bids due: March 14, 2031\nBid opening: March 15, 2031",
        "The closing date is 14 March 2031, with interviews the following week.",
        "Issued 1 December 2030. Reply by 14 March.",
    ],
)
def test_the_deadline(text):
    assert read(text)[0].deadline.day == date(2031, 3, 14)


@pytest.mark.parametrize(
    "text",
    [
        "Questions are due by March 2, 2031.",
        "The final report is due on 1 June 2031.",
        "Tenders must remain valid until 1 June 2031.",
        "Responses to questions will be posted by March 9, 2031.",
        "Proposals are due 31 February 2031.",
        "See clause 3.10.12, which may 30 days later apply.",
    ],
)
def test_no_deadline(text):
    assert read(text)[0].deadline is None


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Bids are due 03/04/2031.", "day first or month first"),
        ("Bids are due on 4 March.", "without a year"),
        ("Bids are due 4 March 2031.\nBids are due 6 March 2031.", "also given as"),
    ],
)
def test_a_guess_at_the_deadline_is_told(text, doubt):
    assert any(doubt in note for note in read(text)[0].notes)


@pytest.mark.parametrize(
    ("text", "currency"),
    [
        ("The maximum contract value is £250,000 (excluding VAT).", "GBP"),
        ("Budget: EUR 250.000", "EUR"),
        ("The budget is 250 000 €.", "EUR"),
        ("The contract has a ceiling of $0.25 million.", "USD"),
        ("Our budget range is $200,000 to $250,000.", "USD"),
        ("Bids over $250,000 will not be considered.", "USD"),
        ("The City has allocated $250,000.00 for this project.", "USD"),
        ("Award ceiling: $250,000\nAward floor: $50,000\nTotal program funding: $5,000,000", "USD"),
        ("A total of $2 million is available. Applicants may request up to $250,000.", "USD"),
        ("We will award up to $2 million in grants of up to $250,000 each.", "USD"),
        ("# Budget\n$250,000", "USD"),
        ("Item: Maximum budget | Detail: AUD 250,000", "AUD"),
        ("All sums are in CAD 1 units. Fees are capped at $250,000.", "CAD"),
        ("The total cost shall not exceed $250,000, including travel and expenses.", "USD"),
        ("Including all travel and expenses, the total price must not exceed $250,000.", "USD"),
        ("The budget is $250,000, of which no more than $20,000 may go on travel.", "USD"),
        ("The budget is up to $250,000 to cover all phases of the work.", "USD"),
        ("The budget is $250,000.\nChange orders may not exceed a total cost of $10,000.", "USD"),
        ("Liability is limited to $1,000,000.\nThe estimated value is $250,000.", "USD"),
        ("The not-to-exceed amount for this contract is $250K.", "USD"),
        ("The maximum annual budget for the contract is $250,000.", "USD"),
        ("The City's budget is $90 million.\nThe budget for this project is $250,000.", "USD"),
        ("# Insurance brokerage services\nThe contract price must not exceed $250,000.", "USD"),
        ("Funds in the amount of $250,000 have been approved for this study.", "USD"),
        ("The budget for the work, including insurance and travel, is $250,000.", "USD"),
        ("The maximum budget for website design and hosting is $250,000.", "USD"),
        ("The budget is $250,000.\nThe maximum budget for hosting is $9,000.", "USD"),
        ("Total compensation shall not exceed $250,000 for maintenance services.", "USD"),
    ],
)
def test_the_ceiling(text, currency):
    amount = read(text)[0].ceiling.amount
    assert (amount.high, amount.currency) == (250_000, currency)


@pytest.mark.parametrize(
    "text",
    [
        "Insurance must cover up to $2,000,000 for the contract.",
        "Bidders must have a turnover of at least £500,000.",
        "Rates must not exceed $150 per hour.",
        "The lowest cost proposal, in this case $40,000, receives the maximum number of points.",
        "Purchases over $10,000 need approval.",
        "The maximum budget for travel is $5,000.",
        "A fee of $150 is payable for printed copies.",
    ],
)
def test_no_ceiling(text):
    assert read(text)[0].ceiling is None


@pytest.mark.parametrize(
    "text",
    [
        "- Quality – 50%\n- Experience – 20%\n- Price – 30%",
        "1. Quality (50 points)\n2. Experience (20 points)\n3. Price (30 points)",
        "- 50%: Quality\n- 20%: Experience\n- 30%: Price",
        "50 points – Quality\n20 points – Experience\n30 points – Price",
        "Quality ........ 50 pts\nExperience ........ 20 pts\nPrice ........ 30 pts",
        "Quality (0-50 points)\nExperience (0-20 points)\nPrice (0-30 points)",
        "Quality (up to 50 marks)\nExperience (max. 20 marks)\nPrice (maximum of 30 marks)",
        "Bids are weighted 50% on quality, 20% on experience and 30% on price.",
        "The split is 50% quality, 20% experience and 30% price.",
        "The weights are quality 50%, experience 20% and price 30%.",
        "Quality: 50%; experience: 20%; price: 30%.",
        "Quality 50% / Experience 20% / Price 30%",
        "Quality will account for 50% of the score. Experience is worth 20%. Price carries 30%.",
        "Quality is weighted at fifty percent (50%), experience at 20 percent, and price at 30%.",
        "Quality\nHow good.\nWeighting: 50%\nExperience\nWeighting: 20%\nPrice\nWeighting: 30%",
        "Criterion Weight (%)\nQuality 50\nExperience 20\nPrice 30\nTotal 100",
        "No: 1 | Factor: Quality | Weight: 0.5\nNo: 2 | Factor: Experience | Weight: 0.2\n"
        "No: 3 | Factor: Price | Weight: 0.3",
        "Factor: Quality | Weight: 50 | Max score: 5\n"
        "Factor: Experience | Weight: 20 | Max score: 5\n"
        "Factor: Price | Weight: 30 | Max score: 5",
        "Factor: Quality | Points: 50 | Minimum points: 30\nFactor: Experience | Points: 20 | "
        "Minimum points: 10\nFactor: Price | Points: 30 | Minimum points: 0",
        "Factor 1: Quality (50%)\nFactor 2: Experience (20%)\nFactor 3: Price (30%)",
        "- Quality: how well the plan is thought through, and whether the team has shown that it "
        "can deliver such work on time. (50%)\n- Experience: past work. (20%)\n- Price (30%)",
        "- Quality (50%)\n  - Method (60%)\n  - Team (40%)\n- Experience (20%)\n- Price (30%)",
        "- Quality (50%). At least 70% of staff must be local.\n- Experience (20%)\n- Price (30%)",
        "Quality 50 points\nExperience 20 points\nPrice 30 points\nBidders need 70 points to pass.",
        "Quality - fifty (50) points\nExperience - twenty (20) points\nPrice - thirty (30) points",
        "Quality (Weight: 50)\nExperience (Weight: 20)\nPrice (Weight: 30)",
        "Quality /50\nExperience /20\nPrice /30",
        "Quality (50 possible points)\nExperience (20 possible points)\nPrice (30 possible points)",
        "Quality 50,0 %\nExperience 20,0 %\nPrice 30,0 %",
        "Criterion Description Points\nQuality How good the plan is 50\n"
        "Experience 5 points per contract\n20\nPrice Lowest gets full marks 30",
    ],
)
def test_the_criteria(text):
    criteria = read(f"# Evaluation\n{text}")[0].criteria
    assert [(each.name, each.weight) for each in criteria] == [
        ("Quality", 50),
        ("Experience", 20),
        ("Price", 30),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "# Payment\n- Kick-off 30%\n- Launch 70%",
        "# Our visitors\n- Mobile 60%\n- Desktop 40%",
        "# Evaluation\nExcellent 5 points\nGood 3 points\nPoor 1 point",
    ],
)
def test_no_criteria(text):
    assert read(text)[0].criteria == ()


def test_weights_that_do_not_add_up_are_kept_and_told():
    reading, _ = read("# Evaluation\n- Quality 50%\n- Price 40%")
    assert len(reading.criteria) == 2
    assert "The stated weights add up to 90%." in reading.notes


@pytest.mark.parametrize(
    ("text", "mandatory"),
    [
        ("The Contractor SHALL NOT subcontract.", True),
        ("Bidders are required to attend the site visit.", True),
        ("Attendance at the site visit is mandatory.", True),
        ("Late bids will not be accepted.", True),
        ("The supplier will provide monthly reports.", True),
        ("It is the bidder's responsibility to check for addenda.", True),
        ("Reports should be brief.", False),
        ("Bidders are not required to attend.", None),
        ("You do not need to send references.", None),
        ("The contractor may be required to travel.", None),
        ("If a permit is required, the City pays for it.", None),
        ("Should it rain, the visit moves to Friday.", None),
        ("The need to modernise the site is plain.", None),
        ("The aim is to open in May.", None),
        ("The contract is to be awarded in May.", None),
        ('The word "shall" marks a duty.', None),
        ("A shallow mustard tone suits the brand.", None),
    ],
)
def test_the_force_of_a_sentence(text, mandatory):
    assert [row.mandatory for row in read(text)[1]] == [mandatory] * (mandatory is not None)


def test_a_sentence_that_breaks_across_pages_is_whole_and_placed_where_it_begins():
    _, rows = read(
        "We like trees. The contractor shall water every tree in the", "City parks weekly."
    )
    assert [(row.text, row.location) for row in rows] == [
        ("The contractor shall water every tree in the City parks weekly.", "p. 1")
    ]


def test_a_list_goes_on_over_the_page_and_ends_with_the_next_clause():
    _, rows = read(
        "3.1 Bids must include:\n(a) a price;", "(b) a plan.\n3.2 We open bids in public."
    )
    assert [(row.text, row.location, row.lead_in) for row in rows] == [
        ("a price;", "p. 1", "Bids must include:"),
        ("a plan.", "p. 2", "Bids must include:"),
    ]


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("# Scope of work\nWe are moving house. The work includes:\n- packing", ["packing"]),
        ("# Scope of work\nThe work does not include:\n- packing", []),
        ("# Background\nOur offices are in:\n- Leeds", []),
    ],
)
def test_a_list_binds_by_the_title_that_it_stands_under(text, items):
    assert [row.text for row in read(text)[1]] == items


@pytest.mark.parametrize(
    ("text", "wordings"),
    [
        ("The contractor shall not:\n- Burn waste.", ["The contractor shall not: Burn waste."]),
        ("The contractor shall:", ["The contractor shall:"]),
        (
            "You must ensure that:\n(a) all vans:\n(i) are clean;\n(b) keys are kept.",
            [
                "You must ensure that: all vans: are clean;",
                "You must ensure that: keys are kept.",
            ],
        ),
        (
            "4 You must:\n4.1 mow the lawns; and\n4.2 rake them.\n5.1 We pay monthly.",
            ["4 You must: mow the lawns; and", "4 You must: rake them."],
        ),
        (
            "# Eligibility\n- income below £9,000\n- a bank account",
            ["Eligibility: income below £9,000", "Eligibility: a bank account"],
        ),
        ("# Scope of work\nCity staff will:\n1. Supply the maps.", []),
        ("You shall:\nMow the lawns.\nPAYMENT\nWe pay monthly.", ["You shall: Mow the lawns."]),
        ("You must supply:\n- 1.5 FTE;", ["You must supply: 1.5 FTE;"]),
        ("You must supply:\n2.5 days of training;", ["You must supply: 2.5 days of training;"]),
        ("Bids must be signed.** We read all.", ["Bids must be signed."]),
        ("** Prices must be fixed.", ["Prices must be fixed."]),
        (
            "Item | Mandatory\nItem: Vans must be clean. We like them white. | Mandatory: see 4",
            ["Vans must be clean."],
        ),
    ],
)
def test_a_row_is_one_duty_and_keeps_its_sense_away_from_its_list(text, wordings):
    assert [row.wording for row in read(text)[1]] == wordings


def test_a_document_in_another_language_says_why_nothing_was_found():
    reading, rows = read("Der Auftragnehmer muss die Bäume wöchentlich gießen.")
    assert not rows
    assert "English" in reading.notes[0]


_PIECES = ["shall", "must:", "\n", "- ", "(a) ", "1.", " | ", "5%", "40 points", "$9,000", " ", "."]
_PIECES += ["budget", "Weight", "due", "3 May", "1/2/2031", "# ", "Price", "(", "the"]


@given(st.lists(st.lists(st.sampled_from(_PIECES) | st.text(max_size=3)).map("".join), max_size=3))
def test_any_text_can_be_read_and_every_row_is_in_its_own_words(pages):
    _, rows = read(*pages)
    assert all(gist(row.text) in gist("".join(pages)) for row in rows)
