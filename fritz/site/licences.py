"""licences.html: what the site is made of, and on which terms."""

from pathlib import Path


def licences_page(root: Path) -> str:
    return (root / "LICENSE").read_text("utf-8")
