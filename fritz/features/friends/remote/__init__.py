"""This feature invites a friend on another device, and shows the game that the two then play."""
