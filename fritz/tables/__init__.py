"""A table is one set of dice for Yatzy Duel, and the games of all who have played them. This package has no UI."""
