"""A sitting, with the things that tests of the deck do again and again."""

from contextlib import asynccontextmanager
from dataclasses import dataclass
from io import BytesIO

from pptx import Presentation

from oracle_tui.domain.actions import EditNode, SetPlan
from oracle_tui.domain.deck.actions import ApproveDeck, OpenDeck, SetAudience, TakeDefaults
from oracle_tui.domain.deck.case import Case
from oracle_tui.domain.deck.slides import Slide, slides_of
from oracle_tui.domain.deck.staleness import stale
from oracle_tui.domain.reading import read_estimate
from oracle_tui.domain.session import Pick
from oracle_tui.export.deck.rendering import render_deck
from tests.workflows.sitting import Sitting, sitting

SELLER = {
    "problem": "I want to sell my bakery, because my knees are giving out",
    "resources": "£31k savings and I spend £2,700 a month",
    "timeline": "Sold within 9 months",
    "market": "Eleven cafés. Turnover is £410,000 a year and profit is £68,000 a year.",
    "founder_context": "Master baker. The asking price is £220,000.",
}


@dataclass
class Builder(Sitting):
    @property
    def deck(self):
        return self.session.deck

    @property
    def slides(self):
        return slides_of(self.deck, self.session.drafts)

    @property
    def stale(self):
        return stale(Case(self.board), self.deck, self.session.drafts)

    @property
    def picked(self):
        return self.board.nodes[self.session.plan[0].node]

    def slide(self, id_):
        return Slide.of(self.deck, self.session.drafts, id_)

    async def pick(self, *nodes):
        nodes = nodes or [self.board.ranked()[0]]
        await self.do(SetPlan(tuple(Pick(node=node.id) for node in nodes)))

    async def estimate(self, name, text, node=None):
        node = node or self.picked
        await self.do(EditNode(node.id, node.label, {name: read_estimate(name, text)}))

    async def approve(self, times=1):
        for _ in range(times):
            await self.do(ApproveDeck(self.deck.approval))

    async def build(self, purpose="pitch"):
        await self.do(OpenDeck(), SetAudience(purpose), TakeDefaults())

    def export(self, purpose=None):
        rendered = render_deck(self.board, purpose)
        return Presentation(BytesIO(rendered.data)), rendered.warnings


@asynccontextmanager
async def building(settings, folder=None):
    async with sitting(settings, folder) as made:
        yield Builder(made.recorder, made.runner)


def text_of(page):
    """All that a slide of the file shows, its charts aside."""
    return "\n".join(page.element.xpath(".//a:t/text()"))


def notes_of(page):
    return page.notes_slide.notes_text_frame.text


def everything_in(file):
    return "\n".join(f"{text_of(page)}\n{notes_of(page)}" for page in file.slides)
