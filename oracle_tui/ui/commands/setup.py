"""Set-up."""

from oracle_tui.ui.keys import Section

command = Section("Set-up", "anywhere")
