"""The files through which other sites embed a game. Those sites name them, so they keep their names."""

import json
from pathlib import Path

from fritz.site.building.static import FOLDER, Static
from fritz.site.styles import shell_styles


def element_files(root: Path, static: Static) -> dict[str, bytes]:
    assets = root / "assets"
    script = static.link((assets / "js" / "embed.js").read_text("utf-8"), f"./{FOLDER}")
    frame = static.link((assets / "embed.html").read_text("utf-8"), f"./{FOLDER}")
    return {
        "embed.js": script.replace('"fritz:shell.css"', json.dumps(shell_styles(assets))).encode(),
        "embed.html": frame.encode(),
    }
