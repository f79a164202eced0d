import ast

import pytest

from fritz.site.building.packer.graph import reach, read_imports


def reached(root, sources):
    return reach([root], sources, lambda name: read_imports(ast.parse(sources[name]), name.rpartition(".")[0]))


@pytest.mark.parametrize(
    ("source", "at_once", "in_functions"),
    [
        ("import a.b, c as d", {"a.b", "c"}, set()),
        ("from a import b", {"a", "a.b"}, set()),
        ("from . import b", {"top.sub", "top.sub.b"}, set()),
        ("from ..c import d", {"top.c", "top.c.d"}, set()),
        ("try:\n import a\nexcept ImportError:\n import b", {"a", "b"}, set()),
        ("class A:\n import a\n def f(self):\n  import b", {"a"}, {"b"}),
        ("async def f():\n with x:\n  import a", set(), {"a"}),
        ("if TYPE_CHECKING:\n import a\nelse:\n import b", {"b"}, set()),
        ("if typing.TYPE_CHECKING:\n import a", set(), set()),
        ("if __name__ == '__main__':\n import a", set(), set()),
        ("if __name__ != '__main__':\n import a", {"a"}, set()),
    ],
)
def test_imports_are_told_apart_by_when_they_run(source, at_once, in_functions):
    assert read_imports(ast.parse(source), "top.sub") == (at_once, in_functions)


def test_our_own_late_imports_wait_but_the_library_they_may_need_does_not():
    sources = {
        "fritz": "",
        "fritz.app": "import json\ndef f():\n import fritz.coach, difflib",
        "fritz.coach": "import decimal",
        "json": "",
        "difflib": "",
        "decimal": "",
    }
    assert reached("fritz.app", sources) == {"fritz", "fritz.app", "json", "difflib"}


def test_the_librarys_late_imports_count_unless_they_are_off_the_path():
    sources = {"traceback": "def f():\n import ast, pdb, email.parser", "ast": "import traceback"}
    sources |= {"pdb": "", "email": "", "email.parser": ""}
    assert reached("traceback", sources) == {"traceback", "ast"}


def test_a_dispensable_module_ships_only_when_we_ask_for_it():
    sources = {"asyncio": "import ssl", "ssl": "", "fritz": "import ssl"}
    assert reached("asyncio", sources) == {"asyncio"}
    assert reached("fritz", sources) == {"fritz", "ssl"}


def test_a_module_brings_what_its_c_half_looks_up():
    assert reached("datetime", {"datetime": "", "_strptime": ""}) == {"datetime", "_strptime"}
