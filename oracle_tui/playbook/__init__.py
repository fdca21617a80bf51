"""Model-written rules of thumb about business moves, kept as data, and their retrieval."""
