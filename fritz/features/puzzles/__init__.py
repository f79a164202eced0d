"""Puzzles: the day's, those of a theme, and the mistakes from a player's own games."""
