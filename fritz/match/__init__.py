"""A game in progress: its set-up, its dice, its log and the replay of that. Nothing here names a game."""
