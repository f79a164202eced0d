"""Lightning CSS rewrites a style sheet for the oldest supported browsers, and minifies it."""

import json
from pathlib import Path

from fritz.site.css.colours import in_own_colours
from fritz.site.fetching.cache import cached, fingerprint
from fritz.site.fetching.node import find_node, run
from fritz.site.fetching.packages import Package

LIGHTNING_CSS = Package(
    "lightningcss-wasm",
    "1.33.0",
    "OLAtqEyInBSVWjPrTjpLzcZUMUHO0q+2PFBXKr86nxZOu0P38givj/ZMtRaZ0d38pMTb9wQx+LtaLtHclv+sEA==",
)
SCRIPT = Path(__file__).with_name("lower.mjs")
OLDEST = {"safari": "16.4", "ios_saf": "16.4", "chrome": "112", "firefox": "113"}
"""These are the oldest browsers that Fritz supports. Pyodide sets the limit in Safari and Chrome."""
TARGETS = json.dumps([f"{name} {version}" for name, version in OLDEST.items()])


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
