"""The coach puts the expert's values into words that a player can learn from, in hints, reviews and puzzles."""
