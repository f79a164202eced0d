"""This module makes licences.html, which lists what the site is made of, and on which terms."""

from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple

from fritz.language import _, current_language
from fritz.site.css.lowering import lowered
from fritz.site.fetching.packages import (
    IDIOMORPH,
    MQTT,
    PRINT_TYPEFACE,
    PYODIDE,
    PYSCRIPT,
    TYPEFACE,
    UQR,
    Package,
)
from fritz.site.identity import identity
from fritz.site.marked_html import translated

TYPEFACE_NAME = "Bricolage Grotesque"
# Pyodide, PyScript and MQTT.js bundle these without their licences, so assets/licences/ holds the texts.
BUNDLED = (
    ("Python", "PSF-2.0", "python.txt"),
    ("Emscripten, HACL*, mimalloc, error-stack-parser", "MIT", "runtime-mit.txt"),
    ("musl", "MIT", "musl.txt"),
    ("bzip2", "bzip2-1.0.6", "bzip2.txt"),
    ("Expat", "MIT", "expat.txt"),
    ("libffi", "MIT", "libffi.txt"),
    ("liblzma", "0BSD", "liblzma.txt"),
    ("mpdecimal", "BSD-2-Clause", "mpdecimal.txt"),
    ("zlib", "Zlib", "zlib.txt"),
    ("Zstandard", "BSD-3-Clause", "zstd.txt"),
)
SMALL_LIBRARIES = (
    ("PyScript", "MIT, ISC", "pyscript-parts.txt"),
    ("MQTT.js", "MIT, ISC, BSD-3-Clause, Apache-2.0", "mqtt-parts.txt"),
)


class Work(NamedTuple):
    name: str
    licence: str
    text: str


def licences_page(root: Path) -> str:
    folder = root / "assets" / "licences"
    direct = [
        Work("Fritz", "MIT", (root / "LICENSE").read_text("utf-8")),
        _from_npm("PyScript", "Apache-2.0", PYSCRIPT),
        Work(f"Pyodide {PYODIDE.version}", "MPL-2.0", (folder / "pyodide.txt").read_text("utf-8")),
        _from_npm("Idiomorph", "0BSD", IDIOMORPH),
        _from_npm("uqr", "MIT", UQR),
        _from_npm("MQTT.js", "MIT", MQTT, "LICENSE.md"),
        _from_npm(_("{typeface}, from Fontsource", typeface=TYPEFACE_NAME), "OFL-1.1", TYPEFACE),
        _from_npm(_("{typeface} in fixed weights, from Fontsource", typeface=TYPEFACE_NAME), "OFL-1.1", PRINT_TYPEFACE),
    ]
    small = [(_("Small libraries in {program}", program=name), *terms) for name, *terms in SMALL_LIBRARIES]
    bundled = [Work(name, licence, (folder / file).read_text("utf-8")) for name, licence, file in (*BUNDLED, *small)]
    template = Template(translated((folder / "page.html").read_text("utf-8"), current_language()))
    styles, site = lowered((folder / "page.css").read_text("utf-8")), escape(identity().signature)
    return template.safe_substitute(
        title=escape(_("Licences")), site=site, styles=styles, direct=_listed(direct), bundled=_listed(bundled)
    )


def _from_npm(name: str, licence: str, package: Package, file: str = "LICENSE") -> Work:
    return Work(f"{name} {package.version}", licence, package.read(file).decode())


def _listed(works: list[Work]) -> str:
    return "\n".join(
        f"<details><summary>{escape(name)} <small>{licence}</small></summary><pre>{escape(text)}</pre></details>"
        for name, licence, text in works
    )
