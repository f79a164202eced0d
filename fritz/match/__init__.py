"""This package runs a game in progress: its set-up, its dice, its log and the replay of that. It names no game."""
