"""Playing a stored game."""
