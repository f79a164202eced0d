"""Positions from play with one clearly best move: what they are, where they are kept, and the verdict on a try."""
