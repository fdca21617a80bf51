"""Requests for the requirements that nobody has yet said can be met."""

import re
from collections.abc import Iterable, Iterator, Sequence

from oracle_tui.domain import words
from oracle_tui.domain.requests.records import Request, request_id
from oracle_tui.domain.research.records import Research
from oracle_tui.domain.research.results import Requirement
from oracle_tui.domain.research.summary import matrix
from oracle_tui.domain.session import Session

_MOST_ONE_BY_ONE = 25
"""A tender has hundreds, which would bury the rest of the list. They then go by section."""
_LONGEST_WORDING = 240
_LIST_ENDING = re.compile(r"[;,](?: and| or)?$")
_WHO = "Whoever would deliver it"


def obligations(requirements: Iterable[Requirement]) -> list[Requirement]:
    """Those that the user must meet. A line that only opens a list is none."""
    return [r for r in requirements if r.mandatory and not (r.binds_buyer or r.text.endswith(":"))]


def unconfirmed(research: Research) -> list[Requirement]:
    """The conditions of taking part that nobody has yet said are met."""
    return [r for r in obligations(research.requirements) if r.qualifying and r.status == "unknown"]


def wording(requirement: Requirement) -> str:
    """So that an item of a list can be read by itself."""
    return words.shorten(_LIST_ENDING.sub("", requirement.wording), _LONGEST_WORDING)


def unknown_requirements(session: Session) -> Iterator[Request]:
    """One that decides whether a bid is read at all has a high priority."""
    unknown = [each for each in obligations(matrix(session)) if each.status == "unknown"]
    sections: dict[tuple[str, str], list[Requirement]] = {}
    for each in unknown:
        if each.qualifying or len(unknown) <= _MOST_ONE_BY_ONE:
            yield _one(each)
        else:
            sections.setdefault((each.source, each.section), []).append(each)
    yield from (_several(each) if each[1:] else _one(each[0]) for each in sections.values())


def _one(requirement: Requirement) -> Request:
    text, qualifying = requirement.text, requirement.qualifying
    place = ", ".join(filter(None, (requirement.source, requirement.location)))
    kind = "A condition of taking part" if qualifying else "Mandatory"
    return Request(
        id=request_id(requirement.source, requirement.lead_in, text),
        text=f"Can this be met? “{wording(requirement)}”",
        category="legal" if qualifying else "operational",
        priority="high" if qualifying else "low",
        ask=_WHO,
        test="Name the document or the past job that would prove it.",
        why=f"{kind} ({place or 'inferred by a model'}).",
        cause="requirement",
    )


def _several(section: Sequence[Requirement]) -> Request:
    source, title = section[0].source, section[0].section
    return Request(
        id=request_id(source, title),
        text=f"Can the {len(section)} requirements of “{title or source}” be met?",
        priority="low",
        ask=_WHO,
        test="Mark each as met or as a gap in the compliance matrix.",
        why=f"Mandatory ({source or 'inferred by a model'}).",
        cause="requirement",
    )
