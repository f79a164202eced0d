"""Fetches the runtime, builds the static site and serves it. Needs the standard library alone."""


class SiteError(Exception):
    """A fault that the person at the terminal can mend. The message says how."""


class NoBrowserError(SiteError):
    """The artwork cannot be drawn."""
