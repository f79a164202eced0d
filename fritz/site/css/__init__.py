"""This package makes style sheets fit for every supported browser."""
