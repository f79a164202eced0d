"""Makes style sheets fit for every supported browser."""
