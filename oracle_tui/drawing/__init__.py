"""Maps, cards and charts as lines of terminal cells. Pure functions of a session."""
