"""The revisions of a session's limits, options, plan and facts, as they are now."""

from collections.abc import Iterable, Iterator

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.chat.records import Fact
from oracle_tui.domain.revisions import Revision, digest
from oracle_tui.domain.session import Pick


def limits(board: Board) -> Iterator[Revision]:
    """A limit goes by its name, which outlasts the constraint that happens to hold it."""
    for name, constraint in board.terms.sources.items():
        limit = getattr(board.terms.limits, name)
        yield Revision(
            id=name,
            revision=digest(limit, constraint.type, name in board.terms.questions),
            title=words.LIMIT_TITLES[name],
            value=words.limit(name, limit) if limit else "unclear",
        )
    for constraint in board.session.constraints:
        if not (constraint.doubt or any(constraint.limits.stated())):
            yield Revision(
                id=constraint.id,
                revision=digest(constraint.text, constraint.type),
                title=f"“{words.shorten(constraint.text, 40)}”",
            )


def option(board: Board, id_: str) -> Iterator[Revision]:
    """The option and each of its estimates. Nothing, once it is out of play."""
    if (node := board.nodes.get(id_)) is None or node.retired:
        return
    objections = [(each.constraint, each.reason) for each in node.judgements]
    revision = digest(node.label, sorted(node.settled.items()), objections)
    yield Revision(id=id_, revision=revision, title=node.label)
    for name, estimate in board.estimates(node).given():
        title = f"{words.ESTIMATE_TITLES[name]} of {node.label}"
        yield Revision.of(f"{id_}.{name}", title, words.estimate(name, estimate))


def plan(picks: Iterable[Pick]) -> Revision:
    starts = sorted((pick.node, pick.start_month) for pick in picks)
    return Revision(id="plan", revision=digest(starts), title="The plan")


def facts(held: Iterable[Fact]) -> Iterator[Revision]:
    """A fact goes by what it is about, so that a correction is a change and not a new fact."""
    by_key: dict[tuple[str, str], list[Fact]] = {}
    for fact in held:
        by_key.setdefault(fact.key, []).append(fact)
    for (subject, relation), same in by_key.items():
        title = f"{same[0].relation.capitalize()} ({same[0].subject})"
        value = " or ".join(dict.fromkeys(fact.value for fact in same))
        sources = [fact.source.passage.id for fact in same]
        yield Revision.of(f"fact:{subject}:{relation}", title, value, sources)
