"""Proposed changes: `changes` checks and applies them, `graph` waits for the user's decision."""
