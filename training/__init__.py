"""Trains the network that weighs readings of an answer. See docs/reading.md."""
