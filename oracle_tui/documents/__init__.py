"""The files that a user attaches: read into passages and tables, kept, and searched."""

from oracle_tui.documents.library import Library, OnProgress
from oracle_tui.documents.model import Added, Failure, Hit, Passage, Picture, Place
from oracle_tui.documents.tables.model import Cell, ColumnSum, Row, Table

__all__ = [
    "Added",
    "Cell",
    "ColumnSum",
    "Failure",
    "Hit",
    "Library",
    "OnProgress",
    "Passage",
    "Picture",
    "Place",
    "Row",
    "Table",
]
