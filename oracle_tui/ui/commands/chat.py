"""Chat and documents."""

from oracle_tui.ui.keys import Section

command = Section("Chat and documents", "chat")
