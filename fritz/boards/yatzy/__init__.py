"""This package draws Yatzy Duel."""
