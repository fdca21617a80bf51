"""Known-good and known-bad plans, put to the meeting and to a single call."""
