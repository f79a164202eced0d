"""The <fritz-game> element shows a game in somebody else's page."""
