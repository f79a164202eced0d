"""tests/languages.py imports `Entry` from this module."""

from fritz.site.catalogues import Entry

__all__ = ["Entry"]
