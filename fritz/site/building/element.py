"""The files through which other sites embed a game. Those sites name them, so they keep their names."""

import json
from html import escape
from pathlib import Path
from string import Template

from fritz.site.building.static import Static
from fritz.site.css.lowering import lowered
from fritz.site.fetching.cache import fingerprint
from fritz.site.identity import identity
from fritz.site.styles import shell_styles


def element_files(root: Path, static: Static) -> dict[str, bytes]:
    script, version = _script(root, static)
    frame = Template((root / "assets" / "embed.html").read_text("utf-8")).substitute(
        site=escape(identity().signature), embed=embed_address(root, static), script=static.inline("frame.js")
    )
    return {"embed.js": script.replace("fritz:version", version).encode(), "embed.html": frame.encode()}


def embed_address(root: Path, static: Static) -> str:
    """From the site's root. With the version in it, a new page of ours never gets an old script from a cache."""
    return f"embed.js?v={_script(root, static)[1]}"


def _script(root: Path, static: Static) -> tuple[str, str]:
    styles = json.dumps(lowered(shell_styles()))
    script = static.inline("embed.js").replace('"fritz:shell.css"', styles)
    return script, fingerprint({"embed.js": script.encode()})
