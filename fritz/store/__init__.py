"""What is kept and sent: saves, the library of them, settings, links, exports and statistics."""
