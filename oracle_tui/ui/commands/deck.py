"""Deck."""

from oracle_tui.ui.keys import Section

command = Section("Deck", "deck")
