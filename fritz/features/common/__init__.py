"""Several features share these modules for names, lists of games, grading and sending."""
