"""This module puts together the style sheets of the page and of the element."""

import re
from pathlib import Path

import fritz

PACKAGE = Path(fritz.__file__).parent
THEME, ELEMENT_BOX = "shell/theme.css", "features/embed/shell.css"
GAMEPLAY = ("gameplay/paper.css", "gameplay/dock.css", "gameplay/hints.css")
# Each lies beside the code that it styles. Later ones override earlier ones.
GAME = (THEME, "shell/widgets.css", "shell/graphics/charts.css", *GAMEPLAY, "boards/*/*.css", "exercises/*.css")
MOTION = "shell/motion.css"


def page_styles(assets: Path) -> str:
    features = (path for path in sorted(PACKAGE.glob("features/*/*.css")) if path.parent.name != "embed")
    return _read([*_found(*GAME), *features, *_found(MOTION), assets / "css" / "boot.css"])


def theme_styles() -> str:
    return _read(_found(THEME))


def placeholder_styles() -> str:
    """Return the styles that give an element its size and colours before Python has started."""
    return _for_any_host(_read(_found(THEME, ELEMENT_BOX)))


def element_styles() -> str:
    return _for_any_host(_read(_found(*GAME, MOTION, ELEMENT_BOX, "features/embed/game.css")))


def _found(*patterns: str) -> list[Path]:
    return [path for pattern in patterns for path in sorted(PACKAGE.glob(pattern))]


def _read(paths: list[Path]) -> str:
    return "\n".join(path.read_text("utf-8") for path in paths)


def _for_any_host(styles: str) -> str:
    """Replace each rem with the element's own text size, since the host page sets the rem even in a shadow root."""
    # A query can hold no var(), but its em is that of the container, which has the plain text size.
    styles = re.sub(r"@container[^{]*", lambda query: re.sub(r"(?<=\d)rem\b", "em", query[0]), styles)
    return re.sub(r"(-?\d*\.?\d+)rem\b", r"calc(\1 * var(--text))", styles)
