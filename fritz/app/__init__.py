"""This package runs the page: its routes, its router, and the session that each screen is given."""
