"""What the coach has to say about Yatzy Duel."""
