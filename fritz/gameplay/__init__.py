"""The page, the review and the element all use this package to show and play a game of any kind."""
