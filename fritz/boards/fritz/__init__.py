"""This package draws Fritz, both with the page's dice and as a scorepad for real ones."""
