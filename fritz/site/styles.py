"""This module puts the style sheets together. Lightning CSS minifies them, and rewrites them for older browsers."""

import json
import re
from pathlib import Path

import fritz
from fritz.site.fetching.cache import cached, fingerprint
from fritz.site.fetching.node import find_node, run
from fritz.site.fetching.packages import Package
from fritz.site.identity import identity

PACKAGE = Path(fritz.__file__).parent
THEME, ELEMENT_BOX = "shell/theme.css", "features/embed/shell.css"
GAMEPLAY = ("gameplay/paper.css", "gameplay/dock.css", "gameplay/hints.css")
# Each lies beside the code that it styles. Later ones override earlier ones.
GAME = (THEME, "shell/widgets.css", "shell/graphics/charts.css", *GAMEPLAY, "boards/*/*.css", "exercises/*.css")
MOTION = "shell/motion.css"
LIGHTNING_CSS = Package(
    "lightningcss-wasm",
    "1.33.0",
    "OLAtqEyInBSVWjPrTjpLzcZUMUHO0q+2PFBXKr86nxZOu0P38givj/ZMtRaZ0d38pMTb9wQx+LtaLtHclv+sEA==",
)
SCRIPT = Path(__file__).with_name("lower.mjs")
OLDEST = {"safari": "16.4", "ios_saf": "16.4", "chrome": "112", "firefox": "113"}
"""These are the oldest browsers that Fritz supports. Pyodide sets the limit in Safari and Chrome."""
TARGETS = json.dumps([f"{name} {version}" for name, version in OLDEST.items()])


def page_styles(assets: Path) -> str:
    features = (f"features/{one.name}/*.css" for one in sorted(PACKAGE.glob("features/*")) if one.name != "embed")
    return f"{_read(*GAME, *features, MOTION)}\n{(assets / 'css' / 'boot.css').read_text('utf-8')}"


def theme_styles() -> str:
    return _read(THEME)


def placeholder_styles() -> str:
    """Return the styles that give an element its size and colours before Python has started."""
    return _for_any_host(_read(THEME, ELEMENT_BOX))


def element_styles() -> str:
    return _for_any_host(_read(*GAME, MOTION, ELEMENT_BOX, "features/embed/game.css"))


def _read(*patterns: str) -> str:
    return "\n".join(path.read_text("utf-8") for pattern in patterns for path in sorted(PACKAGE.glob(pattern)))


def _for_any_host(styles: str) -> str:
    """Replace each rem with the element's own text size, since the host page sets the rem even in a shadow root."""
    # A query can hold no var(), but its em is that of the container, which has the plain text size.
    styles = re.sub(r"@container[^{]*", lambda query: re.sub(r"(?<=\d)rem\b", "em", query[0]), styles)
    return re.sub(r"(-?\d*\.?\d+)rem\b", r"calc(\1 * var(--text))", styles)


def lowered(styles: str) -> str:
    """Return the styles as the site serves them, in the site's own colours.

    `light-dark()` becomes a pair of custom properties. It then follows only a `color-scheme` that is set in lowered
    styles, and is worked out where it is written, not where a custom property that holds it is used.
    """
    source = in_own_colours(styles).encode()

    def lower(folder: Path) -> None:
        (folder / "styles.css").write_bytes(source)
        command = [*find_node().node, str(SCRIPT), str(LIGHTNING_CSS.folder()), TARGETS, str(folder / "styles.css")]
        run(command, "Lightning CSS could not read the styles:")

    key = fingerprint({"source": source, "script": SCRIPT.read_bytes(), "targets": TARGETS.encode()})
    return (cached(f"css/{LIGHTNING_CSS.version}-{key}", lower) / "styles.css").read_text("utf-8")


def in_own_colours(styles: str) -> str:
    """Make the site's colours the defaults in each `var(--fritz-NAME, default)`. A host page can still set its own."""
    for name, (light, dark) in identity().colours.items():
        stock = rf"var\(--fritz-{name}, (#\w+|light-dark\(#\w+, #\w+\))\)"
        styles = re.sub(stock, f"var(--fritz-{name}, light-dark({light}, {dark}))", styles)
    return styles
