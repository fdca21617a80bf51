"""Chat and documents."""
