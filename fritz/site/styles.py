"""The style sheets, put together for the page, the element and a diagram."""

import re
from pathlib import Path

PIXELS_PER_REM = 16


def page_styles(assets: Path) -> str:
    return _joined(assets, "page.css", "game/*.css", "boot.css")


def theme_styles(assets: Path) -> str:
    return _joined(assets, "game/1-theme.css")


def shell_styles(assets: Path) -> str:
    """What an element needs to have its size and colours before the runtime arrives."""
    return _for_any_host(_joined(assets, "game/1-theme.css", "element/shell.css"))


def element_styles(assets: Path) -> str:
    return _for_any_host(_joined(assets, "game/*.css", "element/shell.css", "element/game.css"))


def _joined(assets: Path, *patterns: str) -> str:
    paths = (path for pattern in patterns for path in sorted((assets / "css").glob(pattern)))
    return "\n".join(path.read_text("utf-8") for path in paths)


def _for_any_host(styles: str) -> str:
    """A rem is the host page's to set, even inside a shadow root, so it becomes pixels."""
    return re.sub(r"(\d*\.?\d+)rem\b", lambda size: f"{float(size[1]) * PIXELS_PER_REM:g}px", styles)
