"""This module makes embed.js and embed.html. Other sites name these two files, so their names have no hash."""

from html import escape
from pathlib import Path
from string import Template

from fritz.site.building.static import FOLDER, Static
from fritz.site.fetching.cache import fingerprint
from fritz.site.identity import identity
from fritz.site.styles import lowered, placeholder_styles


def element_files(root: Path, static: Static) -> dict[str, bytes]:
    script = static.scripts.bundle("element/frame.js", OFFLINE_SCRIPT=f"./{static.path('offline.js')}")
    frame = Template((root / "assets" / "embed.html").read_text("utf-8")).substitute(
        site=escape(identity().signature), embed=embed_address(static), script=script
    )
    return {"embed.js": _embed_script(static, _version(static)), "embed.html": frame.encode()}


def embed_address(static: Static) -> str:
    """Return the address of embed.js with its version, so that a new page never gets an old script from a cache."""
    return f"embed.js?v={_version(static)}"


def _version(static: Static) -> str:
    return fingerprint({"embed.js": _embed_script(static, version="")})


def _embed_script(static: Static, version: str) -> bytes:
    styles = lowered(placeholder_styles())
    return static.with_runtime("embed.js", f"./{FOLDER}/", PLACEHOLDER_STYLES=styles, EMBED_VERSION=version).encode()
