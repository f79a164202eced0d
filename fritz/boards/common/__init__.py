"""What every board is given, what it must supply, and the parts that all of them draw."""
