"""This feature plays Yatzy Duel at a table: with friends by link, and on each day's dice with the four levels."""
