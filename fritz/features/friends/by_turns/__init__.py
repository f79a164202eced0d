"""A game with a friend elsewhere, turn by turn: by links, or live through a relay."""
