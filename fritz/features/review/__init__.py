"""Looking back on a game with the coach, and trying a choice again."""
