"""What a model is told in order to word the memo, and whether its wording still holds."""

from hashlib import sha256

from oracle_tui.domain import words
from oracle_tui.domain.memo import Prose
from oracle_tui.domain.values import Value
from oracle_tui.export.advice import conditions
from oracle_tui.export.dossier import Dossier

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
    def of(cls, dossier: Dossier) -> "Matter":
        parts = dossier.recommendation.report.parts if dossier.recommendation else ()
        return cls(
            problem=words.shorten(dossier.session.problem, 800),
            recommendation=dossier.headline.text,
            reasons=dossier.headline.reasons,
            options=tuple(words.shorten(f"{p.node.label}. {p.node.summary}", 300) for p in parts),
            odds=tuple(f"{v:.0%} {claim}" for claim, v in dossier.chances if v is not None),
            conditions=tuple(conditions(dossier.recommendation)),
            limits=tuple(words.shorten(f"{x.title}: {x.value}", 200) for x in dossier.limits),
        )

    @property
    def text(self) -> str:
        lists = (self.reasons, self.options, self.odds, self.conditions, self.limits)
        return " ; ".join([self.problem, self.recommendation, *map(" ; ".join, lists)])

    @property
    def digest(self) -> str:
        return sha256(self.text.encode()).hexdigest()[:16]


def wants_wording(dossier: Dossier) -> bool:
    return bool(dossier.board.options) and current_prose(dossier) is None


def current_prose(dossier: Dossier) -> Prose | None:
    prose = dossier.session.memo
    return prose if prose and prose.rests_on == Matter.of(dossier).digest else None
