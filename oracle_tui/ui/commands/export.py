"""Export."""

from oracle_tui.ui.keys import Section

command = Section("Export", "browsing")
