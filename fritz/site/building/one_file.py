"""This module makes the whole game into one HTML file, which needs no server and no network."""

import base64
import gzip
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from fritz.site.building.index_html import early_head, fill_page
from fritz.site.building.static import FOLDER, Static
from fritz.site.fonts import font_faces, inlined
from fritz.site.identity import site_icon
from fritz.site.media import data_url, media_type

# A module that lives in a blob has no neighbours. It imports them under this address, which an import map redirects.
ROOT = "fritz://file/"


def one_file(root: Path, static: Static, pages: Mapping[str, bytes], base_url: str, relay: str) -> bytes:
    """Return the page with all of static/ inside it, and `pages`, which its links can then open."""
    icon = data_url("image/svg+xml", site_icon(root).encode())
    early = early_head(root, static, font_faces(inlined), base_url, relay, single_file=True)
    files = {static.path(name): content for name, content in static.files.items()}
    files |= {static.path("boot.js"): static.with_runtime("start/boot.js", f"{ROOT}{FOLDER}/").encode(), **pages}
    script = static.scripts.bundle("start/one-file.js", ONE_FILE_ROOT=ROOT, BOOT_SCRIPT=ROOT + static.path("boot.js"))
    launch = [*(_holder(path, content) for path, content in sorted(files.items())), f"<script>\n{script}</script>"]
    head = f'<link rel="icon" href="{icon}">\n{early}'
    return fill_page(root, static, ROOT, head=head, launch="\n".join(launch)).encode()


def is_one_file(content: bytes) -> bool:
    """Return whether a build, of any version, wrote this file."""
    return b'<script type="application/gzip" data-path="' in content and b"fritzShell.launch(" in content


@lru_cache(maxsize=64)  # Packing is most of a second build's work, and few files differ.
def _holder(path: str, content: bytes) -> str:
    packed = base64.b64encode(gzip.compress(content, compresslevel=6, mtime=0)).decode()
    return f'<script type="application/gzip" data-path="{path}" data-type="{media_type(path)}">{packed}</script>'
