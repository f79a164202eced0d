"""This package builds the static site and serves it. It fetches its own tools, so it needs only Python."""


class SiteError(Exception):
    """The person at the terminal can mend this fault, and the message says how."""


class NoBrowserError(SiteError):
    """There is no browser with which to draw the icons, the link preview and the PDFs."""
