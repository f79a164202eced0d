"""All that one game adds to a screen. `registry.py` finds the board for a game."""
