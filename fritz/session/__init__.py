"""A game in progress, and all that is stored or sent of it."""
