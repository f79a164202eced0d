"""The page "Your progress" shows how a player is getting on, worked out from what is stored."""
