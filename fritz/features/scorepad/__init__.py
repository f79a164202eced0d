"""This feature keeps the Yatzy scores of one to eight people who throw real dice."""
