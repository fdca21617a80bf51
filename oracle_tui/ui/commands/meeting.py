"""Meeting."""

from oracle_tui.ui.keys import Section

command = Section("Meeting", "meeting")
