"""This module follows import statements to decide which modules go into which download."""

import ast
from collections.abc import Callable, Collection, Iterable, Iterator
from importlib.util import resolve_name
from typing import NamedTuple

# Python and Pyodide import these by name from C or JavaScript, so no import statement leads to them.
LOOKED_UP = (
    "_pylong", "_pyodide", "_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind", "asyncio",
    "importlib", "linecache", "pyodide", "pyodide._package_loader", "pyodide.code", "pyodide.ffi", "site",
    "traceback", "warnings", "zipimport",
    "encodings.ascii", "encodings.latin_1", "encodings.raw_unicode_escape",
    "encodings.unicode_escape", "encodings.utf_8", "encodings.utf_8_sig", "encodings.utf_16", "encodings.utf_16_be",
    "encodings.utf_16_le", "encodings.utf_32", "encodings.utf_32_be", "encodings.utf_32_le",
)  # fmt: skip
LOOKED_UP_BY = {"datetime": ("_strptime",)}

# The library does without these when they are missing, or wants them only on Windows.
DISPENSABLE = frozenset({
    "_py_abc", "_pydatetime", "_threading_local", "asyncio.windows_events", "bz2", "compression.zstd",
    "encodings._win_cp_codecs", "lzma", "ssl",
})  # fmt: skip

# The library imports these inside functions that a game never calls: command lines, debuggers, archives, processes
# and networks. They would more than double the download.
NEVER_CALLED = frozenset({
    "_pyrepl", "argparse", "asyncio.unix_events", "calendar", "code", "concurrent.futures.interpreter",
    "concurrent.futures.process", "concurrent.futures.thread", "ctypes", "difflib", "doctest", "email", "getopt",
    "gzip", "hashlib", "http", "importlib.metadata", "importlib.readers", "importlib.resources", "locale",
    "multiprocessing", "pdb", "pickle", "platform", "pprint", "py_compile", "pydoc", "pyodide._nodesock_transport",
    "pyodide.console", "pyodide.http", "rlcompleter", "shutil", "statistics", "sysconfig", "tarfile", "tempfile",
    "tracemalloc", "unittest", "urllib", "zipfile",
})  # fmt: skip


class Imports(NamedTuple):
    """A module may import these names. `from a import b` gives "a" and "a.b", since "a.b" may be a module."""

    at_once: frozenset[str]
    in_functions: frozenset[str]


def read_imports(tree: ast.Module, package: str) -> Imports:
    found = list(_imports_under(tree.body, package, in_function=False))
    return Imports(
        frozenset(name for name, in_function in found if not in_function),
        frozenset(name for name, in_function in found if in_function),
    )


def _imports_under(nodes: Iterable[ast.AST], package: str, in_function: bool) -> Iterator[tuple[str, bool]]:
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from ((alias.name, in_function) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield base, in_function
            yield from ((f"{base}.{alias.name}", in_function) for alias in node.names)
        elif isinstance(node, ast.If) and _never_true_on_import(node.test):
            yield from _imports_under(node.orelse, package, in_function)
        elif not isinstance(node, ast.expr):
            inside = in_function or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
            yield from _imports_under(ast.iter_child_nodes(node), package, inside)


def _never_true_on_import(test: ast.expr) -> bool:
    match test:
        case ast.Name("TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING"):
            return True
        case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]):
            return True
    return False


def reach(roots: Iterable[str], modules: Collection[str], imports_of: Callable[[str], Imports]) -> set[str]:
    """Return all of `modules` that `roots` can need, except Fritz's own that are imported only inside a function."""
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name in found or name not in modules:
            continue
        found.add(name)
        waiting += [name.rpartition(".")[0], *LOOKED_UP_BY.get(name, ()), *_followed(name, imports_of(name))]
    return found


def _followed(importer: str, imports: Imports) -> list[str]:
    if is_ours(importer):  # The lists above never hold back what Fritz itself asks for.
        return [*imports.at_once, *(name for name in imports.in_functions if not is_ours(name))]
    late = (name for name in imports.in_functions if not _is_within(name, NEVER_CALLED))
    return [name for name in (*imports.at_once, *late) if not _is_within(name, DISPENSABLE)]


def _is_within(module: str, packages: frozenset[str]) -> bool:
    return any(module == package or module.startswith(f"{package}.") for package in packages)


def is_ours(module: str) -> bool:
    return module.partition(".")[0] == "fritz"
