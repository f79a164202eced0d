"""In a review, a player steps through a game and reads what the coach thinks of it."""
