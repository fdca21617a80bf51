"""Changing an answer on a new branch, and bringing the map up to date with it."""
