"""This package holds all that each game adds to a screen. `registry.py` finds the board for a game."""
