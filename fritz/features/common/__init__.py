"""What the features of the page share: its routes, the page itself, and lists of games."""
