"""The gambler plays Yatzy Duel for the win, against a player who plays for points."""
