"""What is said in chat, what specialists report, and the facts that are kept."""

from typing import Literal, get_args

from oracle_tui.domain import words
from oracle_tui.domain.evidence import Citation
from oracle_tui.domain.values import Money, Value

Specialist = Literal[
    "financial-analyst", "document-researcher", "knowledge-expert", "due-diligence"
]
Confidence = Literal["low", "medium", "high"]
Unit = Literal["money", "months", "percent", "day"]

SPECIALISTS: tuple[Specialist, ...] = get_args(Specialist)
USER = "you"
"""The source of a passage that the user typed."""


class Report(Value):
    """What every specialist returns."""

    specialist: Specialist
    question: str
    answer: str = ""
    sources: tuple[Citation, ...] = ()
    confidence: Confidence = "low"
    follow_ups: tuple[str, ...] = ()
    failure: str = ""
    """Why there is no answer, or only the part that code could give."""
    cached: bool = False


class Message(Value):
    role: Literal["user", "assistant", "note"]
    """A note is ORACLE's own record of something, such as the files that it read."""
    text: str
    """`[1]` in an answer names the first of its sources."""
    origin: Literal["user", "model", "search", "code"]
    sources: tuple[Citation, ...] = ()
    reports: tuple[Report, ...] = ()
    warnings: tuple[str, ...] = ()


class Conversation(Value):
    messages: tuple[Message, ...] = ()
    reports: tuple[Report, ...] = ()
    """Those that have come in for the open question."""
    summary: str = ""
    summarised: int = 0
    """How many of the first turns a model sees only as `summary`."""

    @property
    def turns(self) -> list[Message]:
        return [message for message in self.messages if message.role != "note"]

    @property
    def open_question(self) -> str | None:
        turns = self.turns
        return turns[-1].text if turns and turns[-1].role == "user" else None


class Amount(Money):
    """A fact's value as a figure, so that two ways of writing it compare as equal."""

    unit: Unit = "money"
    per_months: float | None = None
    """The period of a rate, where one was stated."""


class Fact(Value):
    id: str = ""
    subject: str
    relation: str
    value: str
    """Empty when it only strikes out the facts that it replaces."""
    amount: Amount | None = None
    source: Citation
    document: str | None = None
    """The id of the document that says so. None if the user did."""
    from_answer: bool = False
    """It was said in the interview, and stands only as long as that answer does."""
    site: str = ""
    """The address of the premises that it is about, where its source gives one."""
    replaces: tuple[str, ...] = ()

    @property
    def key(self) -> tuple[str, str]:
        return words.gist(self.subject), words.gist(self.relation)
