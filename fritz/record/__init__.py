"""This package works out a player's tallies, ratings, milestones and streak from what is stored."""
