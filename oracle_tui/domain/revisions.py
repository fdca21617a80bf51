"""What a verdict, a research result or a slide rests on, and why it may no longer hold.

Whatever is derived stores the revisions that it was made from. It is stale when the same question
to `grounds` has another answer today. Staleness is never stored, so undoing a change ends it.
"""

from collections.abc import Iterable
from hashlib import sha256
from typing import Self

from pydantic import BaseModel

from oracle_tui.domain.values import Value


class Revision(Value):
    """One thing that something rests on, as it then was."""

    id: str
    """A dot names a part: `n4.risk` belongs to `n4`."""
    revision: str
    title: str
    value: str = ""

    @classmethod
    def of(cls, id_: str, title: str, value: str = "", *unseen: object) -> Self:
        """It changes with `value`, which a reason can quote, and with anything in `unseen`."""
        return cls(id=id_, revision=digest(value, *unseen), title=title, value=value)


def changes(then: Iterable[Revision], now: Iterable[Revision]) -> list[str]:
    """Each difference in words. What came or went with a whole option is not told again."""
    old, new = ({each.id: each for each in side} for side in (then, now))
    came_or_went = old.keys() ^ new.keys()
    return [
        _change(old[id_], new[id_])
        if id_ not in came_or_went
        else f"{each.title} was {'removed' if id_ in old else 'added'}"
        for id_, each in (old | new).items()
        if id_ in came_or_went or old[id_].revision != new[id_].revision
        if id_.rpartition(".")[0] not in came_or_went
    ]


def digest(*parts: object) -> str:
    plain = [
        part.model_dump_json(exclude_defaults=True) if isinstance(part, BaseModel) else part
        for part in parts
    ]
    return sha256(repr(plain).encode()).hexdigest()[:8]


def _change(old: Revision, new: Revision) -> str:
    if old.value and new.value and old.value != new.value:
        return f"{new.title} went from {old.value} to {new.value}"
    return f"{new.title} changed"
