"""This package solves Yatzy Duel for points, and trains the gambler's network."""
