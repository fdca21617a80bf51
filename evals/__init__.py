"""Measures of quality that need a real model. They are run by hand, and cost money."""
