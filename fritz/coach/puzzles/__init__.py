"""A puzzle is a position from play with one clearly best move. This package stores puzzles and judges tries."""
