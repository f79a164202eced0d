"""Finished games and what they add up to, with export and import. Players know it as their record."""
