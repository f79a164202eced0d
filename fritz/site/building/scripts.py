"""esbuild bundles the JavaScript. What a script must know about the build is put in front of it as constants."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

from fritz.language import ENGLISH
from fritz.site.catalogues import catalogues, in_scripts
from fritz.site.fetching.cache import cached, fingerprint
from fritz.site.fetching.node import find_node, run
from fritz.site.fetching.packages import IDIOMORPH, Package
from fritz.site.styles import OLDEST

Json: TypeAlias = str | int | bool | Sequence["Json"] | Mapping[str, "Json"]

ESBUILD = Package(
    "esbuild-wasm",
    "0.28.2",
    "GccVwhv3mmOUVQHCQm2Ox/rby8n/EqUwvZxE6Pjfikrq/lWw9g9WX/u9EykWnpot3Ko6j426DgQdea2xWKIAQA==",
)
RUNNER = Path(__file__).with_name("bundle.mjs")

_MODULE: dict[str, Json] = {
    "format": "esm",
    "target": [name + OLDEST[name] for name in ("safari", "chrome", "firefox")],
}
_CLASSIC = _MODULE | {"format": "iife"}
ENTRIES = {
    "embed.js": _MODULE,
    "remote/ciphers.js": _MODULE,
    "remote/relay.js": _MODULE,
    "dom/dom.js": _MODULE,
    "dom/sound.js": _MODULE,
    "element/frame.js": _MODULE,
    "offline/follow-updates.js": _MODULE,
    "offline/snapshot-worker.js": _MODULE,
    "offline/worker.js": _CLASSIC,
    "pages/language.js": _CLASSIC,
    "start/boot.js": _MODULE,
    "start/early.js": _CLASSIC,
    "start/interpreter.js": _MODULE,
    "start/old-page.js": _CLASSIC | {"target": "es5"},
    "start/one-file.js": _CLASSIC,
}
"""Each of these files in assets/js/ becomes one script, which holds all that the file imports."""


class Scripts:
    """This class holds our bundles. assets/js/types/constants.d.ts describes the constants that they take."""

    def __init__(self, root: Path) -> None:
        idiomorph = str(IDIOMORPH.folder() / "dist" / "idiomorph.esm.js")
        shared: dict[str, Json] = {"bundle": True, "minify": True, "alias": {"idiomorph": idiomorph}}
        builds = {entry: {**shared, **options, "entryPoints": [entry]} for entry, options in ENTRIES.items()}
        self._bundles = esbuild(builds, root / "assets" / "js")

    def bundle(self, entry: str, **constants: Json) -> str:
        """Return the code of one bundle, with these constants. One that has messages also gets LANGUAGES."""
        code = self._bundles[entry].decode()
        if "LANGUAGES" in code:
            constants["LANGUAGES"] = _languages()
        # The code may stand inside a <script>, which a "<" could end.
        values = {name: json.dumps(value).replace("<", r"\u003c") for name, value in constants.items()}
        code = "".join(f"const {name} = {value};\n" for name, value in values.items()) + code
        return code if ENTRIES[entry]["format"] == "esm" else f"(function () {{\n{code}}})();\n"


def esbuild(builds: Mapping[str, Mapping[str, Json]], sources: Path) -> dict[str, bytes]:
    """Run esbuild in the folder `sources` with each set of options, and return the results by name.

    The results are cached until the options, or the scripts in that folder, change.
    """
    # Without tsconfigRaw, a tsconfig.json in any folder above the sources would change the result.
    job = json.dumps({str(index): {"tsconfigRaw": "{}", **options} for index, options in enumerate(builds.values())})

    def build(folder: Path) -> None:
        (folder / "builds.json").write_text(job, "utf-8")
        command = [*find_node().node, str(RUNNER), str(ESBUILD.folder()), str(folder)]
        run(command, "esbuild could not bundle the JavaScript:", cwd=sources)

    scripts = {path.relative_to(sources).as_posix(): path.read_bytes() for path in sources.rglob("*js")}
    key = fingerprint({**scripts, "builds.json": job.encode(), RUNNER.name: RUNNER.read_bytes()})
    folder = cached(f"js/{ESBUILD.version}-{key}", build, "Bundling JavaScript")
    return {name: (folder / str(index)).read_bytes() for index, name in enumerate(builds)}


def _languages() -> Json:
    english: dict[str, Json] = {ENGLISH.code: {"name": ENGLISH.name, "messages": {}}}
    return english | {
        catalogue.code: {"name": catalogue.language().name, "messages": catalogue.language(in_scripts).messages}
        for catalogue in catalogues()
    }
