"""What we rely on in Pyodide and PyScript beyond their documented interfaces. Run this first after an upgrade."""

import re
import zipfile

import pytest

from fritz.site.building.libraries import MISLEADING_GLOBALS
from fritz.site.building.packer.graph import LOOKED_UP
from fritz.site.building.packer.stand_ins import STAND_INS
from fritz.site.fetching.packages import PYODIDE, PYSCRIPT

# The package, its file, a pattern that must be in it, and who relies on that for what.
INTERNALS = [
    (PYODIDE, "pyodide.mjs", r"\.stdLibURL\b", "python.js gives first.pack as the standard library"),
    (PYODIDE, "pyodide.mjs", r"\.lockFileContents\b", "python.js gives an empty list of packages"),
    (PYODIDE, "pyodide.mjs", r"\.createPyodideModule\b", "python.js gives the module that it imported itself"),
    (PYODIDE, "pyodide.mjs", r"instantiateWasm:\w+\(\w+\.indexURL\)", "python.js wraps instantiateWasm"),
    (PYODIDE, "pyodide.mjs", r'\w+\+"pyodide\.asm\.wasm"', "python.js hides that name behind the # of a decoy"),
    (PYODIDE, "pyodide.mjs", r"\._loadSnapshot\b", "boot.js starts Python from a snapshot"),
    (PYODIDE, "pyodide.asm.mjs", r"\._makeSnapshot\b", "snapshot-worker.js makes one"),
    (PYODIDE, "pyodide.mjs", r"as version\b", "interpreter.js passes the version on"),
    (PYODIDE, "pyodide.asm.mjs", r"export default", "python.js calls the default export"),
    (PYODIDE, "pyodide.asm.mjs", r"return Module\.jspiSupported\?", "python.js switches stack switching off"),
    (PYODIDE, "pyodide-lock.json", r'"info"', "static.py copies `info` into the lock file"),
    (PYSCRIPT, "dist/core.js", r"as hooks\b", "boot.js hears of errors through hooks.main.onReady"),
    (PYSCRIPT, "dist/core-*.js", r"engine\(\{loadPyodide:\w+,version:", "interpreter.js stands in for Pyodide"),
    (PYSCRIPT, "dist/core-*.js", r'import\("\./error-[\w-]+\.js"\)', "libraries.py ships the error chunk"),
    (PYSCRIPT, "dist/core-*.js", r'"@pyscript\.fs"', "docs/hosting.md names PyScript's databases"),
    (PYSCRIPT, "src/stdlib/pyscript/__init__.py", r"import", "packs.py compiles PyScript's Python from source"),
]


def text_of(package, pattern):
    return "".join(path.read_text("utf-8") for path in package.folder().glob(pattern))


@pytest.mark.parametrize(("package", "file", "pattern", "reliance"), INTERNALS, ids=[row[3] for row in INTERNALS])
def test_an_internal_is_still_there(package, file, pattern, reliance):
    is_there = bool(re.search(pattern, text_of(package, file)))
    assert is_there, f"{file} of {package.name} {package.version} no longer has /{pattern}/, but {reliance}."


def test_pyscript_toml_switches_off_every_plugin(built):
    plugins = set(re.findall(r'import\("\./([a-z-]+)-[\w-]{8}\.js"\)', text_of(PYSCRIPT, "dist/core-*.js")))
    on_demand = {"toml", "zip"}  # For a configuration in TOML, and for archives in it. The page has neither.
    assert "py-editor" in plugins
    assert plugins - on_demand - set(re.findall(r'"!([\w-]+)"', built["pyscript.toml"].decode())) == set()


def test_the_stand_in_package_loader_has_what_pyodide_reads_at_its_start():
    read = set(re.findall(r"package_loader\.(\w+)", text_of(PYODIDE, "pyodide.asm.mjs")))
    only_for_installing = {"get_install_dir", "unpack_buffer"}
    exec(re.sub("from pyodide_js .*", "", STAND_INS["pyodide/_package_loader.py"]), stand_in := {})
    assert read - only_for_installing == {"DSO_DIR", "SITE_PACKAGES", "init_loaded_packages"} <= set(stand_in)


@pytest.mark.parametrize("module", ["socket", "subprocess", "logging", "_colorize"])
def test_a_stand_in_has_what_the_library_reads_from_it(module):
    exec(STAND_INS.get(f"{module}.py") or STAND_INS[f"{module}/__init__.py"], stand_in := {})
    readers = ("asyncio/events.py", "asyncio/futures.py", "concurrent/futures/_base.py", "traceback.py")
    with zipfile.ZipFile(PYODIDE.folder() / "python_stdlib.zip") as library:
        read = {
            name for reader in readers for name in re.findall(rf"= ?{module}\.(\w+)", library.read(reader).decode())
        }
    assert read, f"Nothing reads {module} any more. Take it out of stand_ins.py."
    assert read <= set(stand_in), f"stand_ins.py must give {module} more names."


def test_each_module_that_is_packed_by_name_exists():
    with zipfile.ZipFile(PYODIDE.folder() / "python_stdlib.zip") as library:
        modules = {re.sub(r"(/__init__)?\.py$", "", path).replace("/", ".") for path in library.namelist()}
        assert set(STAND_INS) - set(library.namelist()) == set(), "stand_ins.py names modules that are gone"
    assert set(LOOKED_UP) - modules == set(), "LOOKED_UP in packer/graph.py names modules that are gone"


def test_every_global_from_which_pyodide_guesses_its_surroundings_is_hidden():
    [guess] = re.findall(r'function \w+\(\)\{if\(typeof API.*?"getGlobalRuntimeEnv"', text_of(PYODIDE, "pyodide.mjs"))
    assert set(re.findall(r"typeof (\w+)", guess)) - {"navigator"} <= set(MISLEADING_GLOBALS)
