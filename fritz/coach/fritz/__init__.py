"""What the coach has to say about Fritz."""
