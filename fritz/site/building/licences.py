"""This module makes licences.html, which lists what the site is made of, and on which terms."""

from html import escape
from pathlib import Path
from string import Template

from fritz.language import _, current_language
from fritz.site.fetching import packages
from fritz.site.identity import identity
from fritz.site.marked_html import translated
from fritz.site.styles import lowered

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


def licences_page(root: Path) -> str:
    folder, typeface = root / "assets" / "licences", "Bricolage Grotesque"
    direct = [
        _entry("Fritz", "MIT", root / "LICENSE"),
        _from_npm("PyScript", "Apache-2.0", packages.PYSCRIPT),
        _entry(f"Pyodide {packages.PYODIDE.version}", "MPL-2.0", folder / "pyodide.txt"),
        _from_npm("Idiomorph", "0BSD", packages.IDIOMORPH),
        _from_npm("uqr", "MIT", packages.UQR),
        _from_npm("MQTT.js", "MIT", packages.MQTT, "LICENSE.md"),
        _from_npm(_("{typeface}, from Fontsource", typeface=typeface), "OFL-1.1", packages.TYPEFACE),
        _from_npm(
            _("{typeface} in fixed weights, from Fontsource", typeface=typeface), "OFL-1.1", packages.PRINT_TYPEFACE
        ),
    ]
    small = [(_("Small libraries in {program}", program=name), *terms) for name, *terms in SMALL_LIBRARIES]
    bundled = [_entry(name, licence, folder / file) for name, licence, file in (*BUNDLED, *small)]
    template = Template(translated((folder / "page.html").read_text("utf-8"), current_language()))
    styles, site = lowered((folder / "page.css").read_text("utf-8")), escape(identity().signature)
    return template.safe_substitute(
        title=escape(_("Licences")), site=site, styles=styles, direct="\n".join(direct), bundled="\n".join(bundled)
    )


def _from_npm(name: str, licence: str, package: packages.Package, file: str = "LICENSE") -> str:
    return _entry(f"{name} {package.version}", licence, package.folder() / file)


def _entry(name: str, licence: str, terms: Path) -> str:
    text = escape(terms.read_text("utf-8"))
    return f"<details><summary>{escape(name)} <small>{licence}</small></summary><pre>{text}</pre></details>"
