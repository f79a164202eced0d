"""The computer players. Only the names of the levels stand here, as this file is part of the first download."""

LEVELS = ("beginner", "casual", "strong", "expert")
