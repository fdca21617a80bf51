"""Research and its matrix reach the deck, and the slides follow them."""

from io import BytesIO

from pptx import Presentation

from oracle_tui.domain.board import Board
from oracle_tui.domain.deck.case import Case
from oracle_tui.domain.deck.records import Deck
from oracle_tui.domain.deck.staleness import stale
from oracle_tui.export.deck.drafting import draft, outlined
from tests.deck.building import notes_of, text_of
from tests.export.reading import exported


async def test_a_tender_gets_an_approval_with_its_terms_score_and_matrix(researched):
    file = Presentation(BytesIO(exported(researched, "deck.pptx").data))
    pages = {page.shapes.title.text: page for page in file.slides}
    assert "Request for approval" in text_of(file.slides[0])
    assert "$60,000" in text_of(pages["Research advises: bid"])
    assert "must not exceed $60,000" in notes_of(pages["Research advises: bid"])
    assert "Technical approach" in text_of(pages["The likely score is 60–80 out of 100"])
    (matrix,) = (page for title, page in pages.items() if "mandatory requirements" in title)
    assert "At least three years of work for public bodies" in text_of(matrix)


async def test_no_change_to_research_alters_a_slide_without_marking_it(researched):
    case, done = Case(researched.board), researched.research
    deck = outlined(case, Deck(purpose="approval"))
    held = draft(case, deck, {}, ("thesis", *deck.outline))
    changes = [
        {"positioning": done.positioning.model_copy(update={"go": False})},
        {"positioning": None, "forecast": None, "chosen": None},
        *(
            {"requirements": tuple(r.model_copy(update={"status": s}) for r in done.requirements)}
            for s in ("met", "gap")
        ),
    ]
    for change in changes:
        research = (done.model_copy(update=change),)
        now = Case(Board(researched.session.model_copy(update={"research": research})))
        fresh = draft(now, deck, held, held)
        altered = {id_ for id_ in fresh if fresh[id_] != held[id_]}
        assert altered
        assert altered <= stale(now, deck, held).keys()
