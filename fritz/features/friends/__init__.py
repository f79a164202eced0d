"""Links that are sent and received."""
