"""From a problem to confirmed constraints."""
