"""The files that a user attaches: read into passages and tables, kept, and searched."""
