"""A session's documents: `attaching` them, and the `dossier` through which they are read."""
