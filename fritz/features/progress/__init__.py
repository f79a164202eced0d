"""How a player is getting on, worked out from what is stored."""
