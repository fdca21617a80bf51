"""What a model is told in order to word the memo, and whether its wording still holds."""

from hashlib import sha256

from oracle_tui.domain import words
from oracle_tui.domain.memo import Prose
from oracle_tui.domain.values import Value
from oracle_tui.export.advice import conditions
from oracle_tui.export.writeup import Writeup

LONGEST_QUESTION, LONGEST_REASONING = 320, 700
"""In characters. With more, the decision would not fit on the first page."""


class Matter(Value):
    problem: str
    recommendation: str
    reasons: tuple[str, ...]
    options: tuple[str, ...]
    odds: tuple[str, ...]
    conditions: tuple[str, ...]
    limits: tuple[str, ...]

    @classmethod
    def of(cls, writeup: Writeup) -> "Matter":
        parts = writeup.recommendation.report.parts if writeup.recommendation else ()
        return cls(
            problem=words.shorten(writeup.session.problem, 800),
            recommendation=writeup.headline.text,
            reasons=writeup.headline.reasons,
            options=tuple(words.shorten(f"{p.node.label}. {p.node.summary}", 300) for p in parts),
            odds=tuple(f"{v:.0%} {claim}" for claim, v in writeup.chances if v is not None),
            conditions=tuple(conditions(writeup.board, writeup.recommendation)),
            limits=tuple(words.shorten(f"{x.title}: {x.value}", 200) for x in writeup.limits),
        )

    @property
    def text(self) -> str:
        lists = (self.reasons, self.options, self.odds, self.conditions, self.limits)
        return " ; ".join([self.problem, self.recommendation, *map(" ; ".join, lists)])

    @property
    def digest(self) -> str:
        return sha256(self.text.encode()).hexdigest()[:16]


def wants_wording(writeup: Writeup) -> bool:
    return bool(writeup.board.options) and current_prose(writeup) is None


def current_prose(writeup: Writeup) -> Prose | None:
    prose = writeup.session.memo
    return prose if prose and prose.rests_on == Matter.of(writeup).digest else None
