"""Sheets as tables of typed cells, on which code can do sums."""
