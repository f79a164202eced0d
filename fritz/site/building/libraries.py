"""This module prepares other people's files for the site. Modules end in .js, since some servers do not know .mjs."""

from fritz.site.building.scripts import Json, esbuild
from fritz.site.fetching.packages import MQTT, PYODIDE, PYSCRIPT, UQR

# From these globals Pyodide guesses that it runs under Node.js, Deno or a shell. A host page may have any of them.
MISLEADING_GLOBALS = ("API", "Bun", "Deno", "Module", "importScripts", "load", "process", "read")
PYSCRIPT_CHUNKS = ("core-", "error-")
"""With every plugin switched off, PyScript loads only the chunks whose names start like this."""


def libraries() -> dict[str, bytes]:
    """Return the libraries that a page loads on demand, by their plain names."""
    pyodide = esbuild({file: _pyodide(file) for file in ("pyodide.mjs", "pyodide.asm.mjs")}, PYODIDE.folder())
    return esbuild({"pyscript.js": _pyscript()}, PYSCRIPT.folder() / "dist") | {
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "pyodide.wasm": PYODIDE.read("pyodide.asm.wasm"),
        "mqtt.js": MQTT.read("dist/mqtt.esm.js"),
        "qr.js": UQR.read("dist/index.mjs"),
    }


def _pyodide(file: str) -> dict[str, Json]:
    return {
        "entryPoints": [file],
        "banner": {"js": f"let {', '.join(MISLEADING_GLOBALS)};"},
        "define": {f"globalThis.{name}": "undefined" for name in ("process", "importScripts")},
        "minifyWhitespace": True,
    }


def _pyscript() -> dict[str, Json]:
    """Return the options that join PyScript into one module. In the one file, a module cannot import a neighbour."""
    chunks = sorted(path.name for path in PYSCRIPT.folder().glob("dist/*-*.js"))
    unused = [f"./{name}" for name in chunks if not name.startswith(PYSCRIPT_CHUNKS)]
    return {"entryPoints": ["core.js"], "bundle": True, "external": unused, "format": "esm", "minifyWhitespace": True}
