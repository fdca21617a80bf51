"""Searching the web for any workflow: `searching.search` is the way in."""
