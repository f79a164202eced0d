"""The whole game as one HTML file, for a double click with no server and no network."""

import base64
import gzip
import re
from collections.abc import Mapping
from pathlib import Path

from fritz.site.building.page import early_head, fill_page
from fritz.site.building.static import FOLDER, ONLINE_ONLY, Static
from fritz.site.fonts import font_faces, inlined
from fritz.site.identity import site_icon
from fritz.site.media import data_url, media_type

# A module that lives in a blob has no neighbours. It imports them under this address, which an import map redirects.
INSIDE = "fritz://file"
RELATIVE = re.compile(rb"""(["'])\./([\w.-]+)\1""")


def one_file(root: Path, static: Static, pages: Mapping[str, bytes], base_url: str, relay: str) -> bytes:
    """The page with all of static/ inside it, and `pages`, which its links can then open."""
    icon = data_url("image/svg+xml", site_icon(root).encode())
    early = early_head(root, static, font_faces(inlined), base_url, relay, single_file=True)
    files = {f"{FOLDER}/{name}": _relink(name, static) for name in static.files} | dict(pages)
    if not relay:
        del files[static.path(ONLINE_ONLY)]
    unpack = static.inline("one-file.js")
    start = f'unpack("{INSIDE}").then(() => import("{INSIDE}/{static.path("boot.js")}"))'
    launch = [
        *(_carrier(path, content) for path, content in sorted(files.items())),
        f"<script>\n(() => {{\n{unpack}\nfritzShell.launch(() => {start});\n}})();\n</script>",
    ]
    head = f'<link rel="icon" href="{icon}">\n{early}'
    return fill_page(root, static, f"{INSIDE}/{FOLDER}", head=head, launch="\n".join(launch)).encode()


def is_one_file(content: bytes) -> bool:
    """Whether a build, of any version, wrote this."""
    return b'<script type="application/gzip" data-path="' in content and b"fritzShell.launch(" in content


def _relink(name: str, static: Static) -> bytes:
    def redirect(found: re.Match[bytes]) -> bytes:
        target = found[2].decode()
        return f'"{INSIDE}/{FOLDER}/{target}"'.encode() if target in static.files else found[0]

    return RELATIVE.sub(redirect, static.files[name]) if name.endswith(".js") else static.files[name]


def _carrier(path: str, content: bytes) -> str:
    packed = base64.b64encode(gzip.compress(content, compresslevel=6, mtime=0)).decode()
    return f'<script type="application/gzip" data-path="{path}" data-type="{media_type(path)}">{packed}</script>'
