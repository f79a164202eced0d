"""A game on a screen, whichever it is. The page, the review and the element all show theirs with this."""
