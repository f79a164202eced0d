"""This module finds the files from which the page is built."""

from pathlib import Path


def source_root() -> Path:
    """Return the folder with index.html, pyscript.toml and assets/. A wheel has it inside the package."""
    package = Path(__file__).resolve().parent
    installed = package / "_sources"
    return installed if installed.is_dir() else package.parent
