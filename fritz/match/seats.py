"""Who can sit in a seat."""

LEVELS = ("beginner", "casual", "strong", "expert")
