"""The Yatzy Duel board."""
