"""Other people's files, as the site serves them. Modules end in .js, because some servers do not know .mjs."""

import re

from fritz.site.fetching.packages import IDIOMORPH, INFLATE, MQTT, PYODIDE, PYSCRIPT, UQR

# From these globals Pyodide guesses that it runs under Node.js, Deno or a shell. A host page may have any of them.
MISLEADING_GLOBALS = ("API", "Bun", "Deno", "Module", "importScripts", "load", "process", "read")


def libraries() -> dict[str, bytes]:
    return {
        "pyodide.js": _blind_to_the_host(_without_source_map(PYODIDE.read("pyodide.mjs"))),
        "pyodide.asm.js": _blind_to_the_host(PYODIDE.read("pyodide.asm.mjs")),
        "pyodide.wasm": PYODIDE.read("pyodide.asm.wasm"),
        "pyscript.js": _without_source_map(PYSCRIPT.read("dist/core.js")),
        "idiomorph.js": IDIOMORPH.read("dist/idiomorph.min.js") + b"\nexport { Idiomorph };\n",
        "inflate.js": b"const module = {};\n%b\nexport const inflateRaw = module.exports;\n" % INFLATE.read("index.js"),
        "mqtt.js": MQTT.read("dist/mqtt.esm.js"),
        "qr.js": UQR.read("dist/index.mjs"),
    }


def pyscript_chunk(stem: str) -> tuple[str, bytes]:
    """The name and content of a chunk that PyScript loads with every plugin off. It names those by content itself."""
    [path] = (PYSCRIPT.folder() / "dist").glob(f"{stem}-*.js")
    return path.name, _without_source_map(path.read_bytes())


def _blind_to_the_host(script: bytes) -> bytes:
    hidden = re.sub(rb"globalThis\.(process|importScripts)\b", rb"\1", script)
    return f"let {', '.join(MISLEADING_GLOBALS)};\n".encode() + hidden


def _without_source_map(script: bytes) -> bytes:
    return re.sub(rb"//# sourceMappingURL=\S+\s*\Z", b"", script)
