"""The real app, driven by keys, and read off its screen."""

from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from textual import events
from textual.pilot import Pilot

from oracle_tui.ui.app import Opening, OracleApp
from oracle_tui.ui.screens.workbench import Workbench
from tests.workflows.sitting import ANSWERS, PROBLEM


@dataclass
class User:
    app: OracleApp
    pilot: Pilot

    @property
    def bench(self):
        return next(screen for screen in self.app.screen_stack if isinstance(screen, Workbench))

    @property
    def desk(self):
        return self.app.desk

    @property
    def session(self):
        return self.desk.session

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        """The screen as one line without borders, so that a wrapped phrase can be found."""
        return " ".join(" ".join(self.lines).replace("│", " ").split())

    async def until(self, condition):
        """For what happens while work is still under way."""
        for _ in range(12_000):
            await self.pilot.pause(0.005)
            if condition():
                return await self.pilot.pause(0)
        raise AssertionError("It never happened:\n" + "\n".join(self.lines))

    async def settle(self):
        await self.pilot.pause(0)
        await self.until(lambda: all(worker.is_finished for worker in self.app.workers))
        await self.pilot.pause(0)

    async def press(self, *keys, wait=True):
        for key in keys:
            await self.pilot.press(key)
            if wait:
                await self.settle()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.pilot.pause(0)
        await self.pilot.pause(0)

    async def send(self, text, wait=True):
        await self.paste(text)
        await self.press("enter", wait=wait)

    async def interview(self, problem=PROBLEM, **answers):
        """Up to the card."""
        await self.send(problem)
        while question := self.session.question:
            await self.send((ANSWERS | answers)[question.dimension])

    async def draw_map(self, problem=PROBLEM, **answers):
        await self.interview(problem, **answers)
        await self.press("enter")

    async def find(self, label):
        await self.press("/")
        await self.send(label)


@asynccontextmanager
async def driving(settings, size=(80, 24), *, ascii=False, prefetch=False, **opening):
    """Prefetching starts on a timer, so only a test that waits for it turns it on."""
    app = OracleApp(replace(settings, prefetch=prefetch), Opening(**opening), ascii=ascii)
    try:
        async with app.run_test(size=size) as pilot:
            user = User(app, pilot)
            await user.settle()
            yield user
    finally:
        app.close_session()
