"""Where the page's sources are."""

from pathlib import Path


def source_root() -> Path:
    """The folder that holds index.html, pyscript.toml and assets/: inside the package in a wheel, else the checkout."""
    package = Path(__file__).resolve().parent
    installed = package / "_sources"
    return installed if installed.is_dir() else package.parent
