"""Drawing the map, and growing it."""
