"""Other people's files, as the site serves them. Modules end in .js, because some servers do not know .mjs."""

import re
from pathlib import Path

from fritz.site.fetching.cache import fingerprint
from fritz.site.fetching.packages import IDIOMORPH, INFLATE, MQTT, PYODIDE, PYSCRIPT, UQR

# From these globals Pyodide guesses that it runs under Node.js, Deno or a shell. A host page may have any of them.
MISLEADING_GLOBALS = ("API", "Bun", "Deno", "Module", "importScripts", "load", "process", "read")
# Chromium then compiles the whole script on another thread, and not piece by piece on the page's.
COMPILE_AHEAD = b"//# allFunctionsCalledOnLoad\n"
# fflate's minified build is for CommonJS. It must not find a host page's `require`.
FFLATE_MODULE = (
    b"const module = {}, exports = {}, require = null;\n%b;\nexport const { gunzipSync } = module.exports;\n"
)
# At each start PyScript would write out its Python package as source. The first pack has it compiled.
PYSCRIPT_SOURCES = (
    rb'"import os as _os","from pathlib import Path as _Path","_path = None"(.*?;)\w+\("\.",\{pyscript:.*?"\}\}\),'
)


def libraries() -> dict[str, bytes]:
    return {
        "pyodide.js": _blind_to_the_host(_without_source_map(PYODIDE.read("pyodide.mjs"))),
        "pyodide.asm.js": COMPILE_AHEAD + _blind_to_the_host(PYODIDE.read("pyodide.asm.mjs")),
        "pyodide.wasm": PYODIDE.read("pyodide.asm.wasm"),
        "pyscript.js": _with_chunks_renamed(PYSCRIPT.read("dist/core.js")),
        "idiomorph.js": IDIOMORPH.read("dist/idiomorph.min.js") + b"\nexport { Idiomorph };\n",
        "inflate.js": FFLATE_MODULE % INFLATE.read("umd/index.js"),
        "mqtt.js": MQTT.read("dist/mqtt.esm.js"),
        "qr.js": UQR.read("dist/index.mjs"),
    }


def pyscript_chunk(stem: str) -> tuple[str, bytes]:
    """The name and content of a chunk that PyScript loads with every plugin off."""
    [path] = (PYSCRIPT.folder() / "dist").glob(f"{stem}-*.js")
    lighter = re.sub(PYSCRIPT_SOURCES, b'"_os = _Path = _path = None"\\1', path.read_bytes(), flags=re.DOTALL)
    return _with_chunks_renamed(path.name.encode()).decode(), _with_chunks_renamed(lighter)


def _with_chunks_renamed(script: bytes) -> bytes:
    """The chunks import each other, so their names cannot come from their content. They say how it was changed."""
    change = fingerprint({"libraries.py": Path(__file__).read_bytes()}).encode()
    return re.sub(rb"\b((?:core|error)-[\w-]{8})\.js", rb"\1.%b.js" % change, _without_source_map(script))


def _blind_to_the_host(script: bytes) -> bytes:
    hidden = re.sub(rb"globalThis\.(process|importScripts)\b", rb"\1", script)
    return f"let {', '.join(MISLEADING_GLOBALS)};\n".encode() + hidden


def _without_source_map(script: bytes) -> bytes:
    return re.sub(rb"//# sourceMappingURL=\S+\s*\Z", b"", script)
