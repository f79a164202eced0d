"""The page "Your record" shows the finished games and their statistics, and offers export and import."""
