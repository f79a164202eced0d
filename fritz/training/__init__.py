"""This package makes the computer players' data. It needs the `train` extra, and never runs in a browser."""
