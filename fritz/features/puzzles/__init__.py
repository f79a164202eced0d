"""A player can solve the daily puzzle, the puzzles of a theme, and the mistakes from their own games."""
