"""The <fritz-game> element: a game in somebody else's page."""
