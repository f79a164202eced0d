"""This module turns an SVG picture into a PNG, with resvg."""

import json
import re
import shutil
import subprocess
import tempfile
import unicodedata
from pathlib import Path
from xml.etree import ElementTree

from fritz.site import SiteError
from fritz.site.fetching.node import find_node, run
from fritz.site.fetching.packages import PRINT_TYPEFACE, Package
from fritz.site.fonts import SUBSETS

RESVG = Package(
    "@resvg/resvg-wasm",
    "2.6.2",
    "FqALmHI8D4o6lk/LRWDnhw95z5eO+eAa6ORjVg09YRR7BkcM6oPHU9uyC0gtQG5vpFLvgpeU4+zEAz2H8APHNw==",
)
SCRIPT = Path(__file__).with_name("png.mjs")
WEIGHTS = (700, 400, 800)
ZOOM = 2


def png_of(svg: str) -> bytes:
    files = PRINT_TYPEFACE.folder() / "files"
    own = [files / f"bricolage-grotesque-{name}-{weight}-normal.woff2" for name in SUBSETS[::-1] for weight in WEIGHTS]
    borrowed = sorted({_system_font(letter) for letter in _foreign_letters(svg)})
    with tempfile.TemporaryDirectory() as scratch:
        source, target = Path(scratch, "picture.svg"), Path(scratch, "picture.png")
        source.write_text(svg, "utf-8")
        command = [*find_node().node, SCRIPT, RESVG.folder(), source, target, ZOOM, *own, *borrowed]
        run([*map(str, command)], "resvg could not draw the picture:")
        return target.read_bytes()


def _foreign_letters(svg: str) -> set[str]:
    """Return the letters in a picture that our typeface lacks."""
    listed = json.loads(PRINT_TYPEFACE.read("unicode.json"))
    spans = re.findall(r"U\+(\w+)-?(\w*)", ",".join(listed[name] for name in SUBSETS))
    known = {chr(code) for low, high in spans for code in range(int(low, 16), int(high or low, 16) + 1)}
    written = "".join(text.text or "" for text in ElementTree.fromstring(svg).iterfind(".//{*}text"))
    return {letter for letter in set(written) - known if unicodedata.category(letter) != "Cf"}


def _system_font(letter: str) -> Path:
    if tool := shutil.which("fc-list"):
        command = [tool, "--format=%{file}\n", f":charset={ord(letter):x}:outline=true:color=false"]
        if found := subprocess.run(command, capture_output=True, text=True, check=False).stdout.splitlines():
            return Path(min(found, key=lambda file: ("Sans" not in file, "Bold." not in file, file)))
    raise SiteError(f"names: no font here has the letter {letter!r}. Install one that has it, or write an SVG.")
