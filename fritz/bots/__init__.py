"""This package holds the computer players: shared code here, and a folder for each game."""
