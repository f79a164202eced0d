"""Hints, the tutor's verdicts and the review: the expert's numbers, put so that a player can learn from them."""
