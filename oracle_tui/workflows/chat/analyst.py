"""The financial analyst. A model chooses the sums, and every figure in its report is code's."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel, JsonValue

from oracle_tui.documents import Table
from oracle_tui.domain import words
from oracle_tui.domain.chat.arithmetic import Formula
from oracle_tui.domain.chat.records import Confidence
from oracle_tui.domain.documents import Document
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.evidence import vouched
from oracle_tui.domain.figures import figures_in, unfounded
from oracle_tui.workflows.chat.specialists import Brief, Outcome, Quote, told_in
from oracle_tui.workflows.documents.sums import Total, total
from oracle_tui.workflows.task import Choice, Facts, InvalidReplyError, Line, Task

_CONVERSIONS = {*range(13), 4.33, 24, 30, 52, 60, 100, 365, 1000}
"""Figures that a formula may use without having been given them."""
_MOST_STEPS, _MOST_TABLES, _SAMPLE_ROWS = 12, 20, 3


class Sum(BaseModel):
    name: Line
    table: int
    column: Line
    only_rows_with: Line


class Step(BaseModel):
    name: Line
    formula: Line
    unit: Line


class Working(BaseModel):
    evidence: list[Quote]
    sums: list[Sum]
    steps: list[Step]
    caveat: Line
    follow_up_questions: list[Line]
    confidence: Choice[Confidence]


@dataclass
class FinancialAnalyst(Task[Working, Outcome]):
    name = "financial_analyst"
    job = "financial-analyst"
    doing = "financial-analyst is calculating"
    appendices = ("specialist",)
    optional = ("options", "passages", "tables")
    reply = Working
    max_tokens = 3_000

    brief: Brief
    tables: Sequence[tuple[Document, Table]]

    def facts(self) -> Facts:
        tables = enumerate(self.tables[:_MOST_TABLES], 1)
        return self.brief.facts() | {"tables": [_outline(at, *each) for at, each in tables]}

    def accept(self, reply: Working) -> Outcome:
        known, names = told_in(self.facts()), dict[str, float]()
        if len(reply.sums) + len(reply.steps) > _MOST_STEPS:
            raise InvalidReplyError(f"use at most {_MOST_STEPS} sums and steps")
        totals = [self._add_up(each, names) for each in reply.sums]
        lines = [each.text for each in totals] + [_work_out(s, names, known) for s in reply.steps]
        caveat = vouched(reply.caveat, known)
        if invented := unfounded(caveat, known, above=12):
            raise InvalidReplyError(f"caveat may not state results: {', '.join(invented)}")
        if not (lines or caveat):
            raise InvalidReplyError("give a step, or say in caveat what is missing")
        sources = [*(each.source for each in totals), *self.brief.checked(reply.evidence)]
        answer, confidence = "\n".join([*lines, caveat]).strip(), reply.confidence
        return Outcome(self.brief.report(answer, sources, confidence, reply.follow_up_questions))

    def without_model(self) -> Outcome:
        return self.brief.unaided()

    def _add_up(self, asked: Sum, names: dict[str, float]) -> Total:
        if not 0 < asked.table <= len(self.tables):
            raise InvalidReplyError(f"there is no table {asked.table}")
        document, table = self.tables[asked.table - 1]
        try:
            added = total(self.brief.dossier, document, table, asked.column, asked.only_rows_with)
        except InputError as error:
            raise InvalidReplyError(f"{asked.name}: {error}") from None
        names[asked.name] = added.value
        return added


def _work_out(step: Step, names: dict[str, float], known: str) -> str:
    given = figures_in(known)
    try:
        formula = Formula(step.formula)
        for number in formula.numbers:
            if number not in _CONVERSIONS and not {number, round(number * 100, 4)} & given:
                raise InputError(f"You were not given {number}. Let a step work it out.")
        value, working = formula.value(names), formula.written(names)
    except InputError as error:
        raise InvalidReplyError(f"{step.name}: {error}") from None
    names[step.name] = value
    label, result = step.name.replace("_", " ").capitalize(), words.number(value)
    equation = result if working == result else f"{working} = {result}"
    return f"{words.shorten(label, 60)}: {equation} {words.shorten(step.unit, 24)}".strip()


def _outline(number: int, document: Document, table: Table) -> JsonValue:
    return {
        "table": number,
        "name": " · ".join(filter(None, [document.name, table.sheet, table.title])),
        "columns": list(table.columns),
        "rows": len(table.rows),
        "first_rows": [" | ".join(c.text for c in row.cells) for row in table.rows[:_SAMPLE_ROWS]],
    }
