"""Research."""

from oracle_tui.ui.keys import Section

command = Section("Research", "research")
