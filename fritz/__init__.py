"""Fritz and Yatzy Duel: two dice games for two."""
