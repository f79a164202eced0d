"""This package holds all that is stored or sent: saves, the library, settings, links, exports and statistics."""
