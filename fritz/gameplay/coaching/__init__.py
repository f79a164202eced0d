"""This package brings the coach and the computer player to the screen. Most of it is not in the first download."""
