"""Commands that take more than one step: a list, then a prompt or a page."""
