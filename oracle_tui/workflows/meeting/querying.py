"""What a critic looks up before speaking."""

import re
from dataclasses import dataclass

from pydantic import BaseModel

from oracle_tui.domain import words
from oracle_tui.domain.meeting.records import Critic, Meeting
from oracle_tui.domain.session import Session
from oracle_tui.playbook.library import kind_ids, load_profile
from oracle_tui.workflows.search.scrubbing import scrub
from oracle_tui.workflows.task import Facts, InvalidReplyError, Line, Task

_LONGEST_TOPIC = 110
_ENGLISH = re.compile(
    r"\b(?:the|for|and|my|our|to|of|with|should|that|how|what|is|start|open)\b", re.IGNORECASE
)


class Query(BaseModel):
    query: Line


@dataclass
class WriteQuery(Task[Query, str]):
    name = "query"
    reply = Query
    max_tokens = 1_500

    meeting: Meeting
    critic: Critic
    session: Session

    def __post_init__(self) -> None:
        self.job, self.doing = self.critic.id, f"{self.critic.name} is searching"

    def facts(self) -> Facts:
        return {
            "idea": words.shorten(self.session.problem, 600),
            "plan": self.meeting.subject.title,
            "place": self.session.prices.place,
            "obsession": self.critic.obsession,
        }

    def accept(self, reply: Query) -> str:
        if not reply.query:
            raise InvalidReplyError("the query is empty")
        return reply.query

    def without_model(self) -> str:
        """A profile's search words are English. In another language one search serves them all."""
        session, critic = self.session, self.critic
        if _ENGLISH.search(session.problem):
            parts = (_topic(session), session.prices.place, critic.searches_for or critic.name)
            return " ".join(filter(None, parts))
        first = critic.id == min(each.id for each in self.meeting.critics)
        return _first_words(session) if first else ""


def _topic(session: Session) -> str:
    """The map's title, unless that is only its kind's, such as "Your decision"."""
    title = next(iter(session.nodes.values())).label
    general = any(title == load_profile(kind).title for kind in kind_ids())
    return _first_words(session) if general else title


def _first_words(session: Session) -> str:
    """Scrubbed before the cut, which could leave half of a sum."""
    return words.shorten(scrub(session.problem, session), _LONGEST_TOPIC).rstrip("…")
