"""Having a model read the pages that are pictures."""

import asyncio
from dataclasses import dataclass

from pydantic import BaseModel

from oracle_tui.documents import Library
from oracle_tui.domain.documents import Document
from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.images import Image
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.task import Facts, Task

MOST_PAGES_AT_ONCE = 40
NEEDS_EYES = "Set up a model that can see, and attach it again."


class Transcript(BaseModel):
    markdown: str


@dataclass
class Transcribe(Task[Transcript, str | None]):
    name = job = "transcribe"
    reply = Transcript
    max_tokens = 6_000

    image: Image
    doing: str

    def facts(self) -> Facts:
        return {}

    def images(self) -> tuple[Image, ...]:
        return (self.image,)

    def accept(self, reply: Transcript) -> str:
        return reply.markdown

    def without_model(self) -> None:
        return None


async def read_pictures(run: Run, library: Library, document: Document) -> tuple[Document, str]:
    """The document as far as it could be read, and what to say if pages are left.

    Each page is saved as it is read, so attaching the file again pays only for the rest.
    """
    if not run.gateway.can_see:
        return document, NEEDS_EYES
    for page in document.unread_pages[:MOST_PAGES_AT_ONCE]:
        try:
            picture = await asyncio.to_thread(library.picture, document.id, page)
            doing = f"Looking at page {page} of {document.name}"
            done = await run.gateway.do(Transcribe(Image("image/jpeg", picture.data), doing), run)
        except OracleError as error:
            return document, str(error)
        if done.result is None:
            return document, f"{done.failure} {NEEDS_EYES}"
        document = await asyncio.to_thread(library.transcribe, document.id, page, done.result)
    return document, f"Attach it again to have the next {MOST_PAGES_AT_ONCE} read."
