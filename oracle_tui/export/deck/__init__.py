"""A deck drafted from a session, and its PowerPoint file."""
