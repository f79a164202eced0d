"""Makes the computer players' data. Needs the `train` extra, and is never loaded in a browser."""
