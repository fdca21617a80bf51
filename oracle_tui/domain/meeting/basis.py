"""The limits and estimates that a meeting rests on, and whether they have changed since."""

from collections.abc import Iterator, Sequence
from hashlib import sha256

from pydantic import BaseModel

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.meeting.records import Meeting, Revision


def basis(board: Board, nodes: Sequence[str], is_plan: bool) -> tuple[Revision, ...]:
    found = [*_limits(board), *(each for id_ in nodes for each in _option(board, id_))]
    if is_plan:
        picks = sorted((pick.node, pick.start_month) for pick in board.session.plan)
        found.append(Revision(id="plan", revision=_hash(picks), title="The plan"))
    return tuple(found)


def staleness(meeting: Meeting, board: Board) -> list[str]:
    """Why the meeting and its verdict may no longer hold. Empty while they do."""
    subject = meeting.subject
    then = {each.id: each for each in meeting.rests_on}
    now = {each.id: each for each in basis(board, subject.nodes, subject.is_plan)}
    gone = [id_ for id_ in subject.nodes if id_ not in now]
    reasons = [f"{then[id_].title} is no longer on the map" for id_ in gone]
    for id_ in then | now:
        old, new = then.get(id_), now.get(id_)
        if id_.partition(".")[0] in gone or (old and new and old.revision == new.revision):
            continue
        if old and new:
            moved = f"went from {old.value} to {new.value}" if old.value != new.value else "changed"
            reasons.append(f"{new.title} {moved}")
        else:
            reasons.append(f"{(then | now)[id_].title} was {'removed' if old else 'added'}")
    return reasons


def _limits(board: Board) -> Iterator[Revision]:
    """A limit goes by its name, which outlasts the constraint that happens to hold it."""
    for name, constraint in board.terms.sources.items():
        limit = getattr(board.terms.limits, name)
        yield Revision(
            id=name,
            revision=_hash(limit, constraint.type, name in board.terms.questions),
            title=words.LIMIT_TITLES[name],
            value=words.limit(name, limit) if limit else "unclear",
        )
    for constraint in board.session.constraints:
        if not (constraint.doubt or any(constraint.limits.stated())):
            yield Revision(
                id=constraint.id,
                revision=_hash(constraint.text, constraint.type),
                title=f"“{words.shorten(constraint.text, 40)}”",
            )


def _option(board: Board, id_: str) -> Iterator[Revision]:
    if (node := board.nodes.get(id_)) is None or node.retired:
        return
    objections = [(each.constraint, each.reason) for each in node.judgements]
    revision = _hash(node.label, sorted(node.settled.items()), objections)
    yield Revision(id=id_, revision=revision, title=node.label)
    for name, estimate in board.estimates(node).given():
        value = words.estimate(name, estimate)
        title = f"{words.ESTIMATE_TITLES[name]} of {node.label}"
        yield Revision(id=f"{id_}.{name}", revision=_hash(value), title=title, value=value)


def _hash(*parts: object) -> str:
    plain = [
        part.model_dump_json(exclude_defaults=True) if isinstance(part, BaseModel) else part
        for part in parts
    ]
    return sha256(repr(plain).encode()).hexdigest()[:8]
