"""Every message is a literal that gettext can extract, and its places are the ones that it is given."""

import ast
from pathlib import Path
from string import Formatter

import fritz

MODULES = {path: ast.parse(path.read_bytes()) for path in Path(fritz.__file__).parent.rglob("*.py")}
CALLS = [
    (path.name, node)
    for path, tree in MODULES.items()
    for node in ast.walk(tree)
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "ngettext", "pgettext", "gettext_noop")
]


def message_of(node):
    return node.args[node.func.id == "pgettext"]


def places(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name}


def test_no_message_is_built_before_it_is_translated():
    built = [(file, node.lineno) for file, node in CALLS if isinstance(message_of(node), ast.JoinedStr | ast.BinOp)]
    assert len(CALLS) > 400
    assert not built


def test_each_message_gets_its_places():
    for file, node in CALLS:
        messages = [one.value for one in node.args[:2] if isinstance(one, ast.Constant) and isinstance(one.value, str)]
        given = {keyword.arg for keyword in node.keywords}
        if messages and node.func.id != "gettext_noop" and None not in given:
            named = set().union(*map(places, messages))
            assert named - {"n"} <= given <= named, (file, node.lineno)
            assert "n" not in named - given or node.func.id == "ngettext", (file, node.lineno)


def run_at_import(node):
    """All of a module but the bodies of its functions."""
    yield node
    is_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
    for child in [node.args] if is_function else ast.iter_child_nodes(node):
        yield from run_at_import(child)


def test_no_message_is_translated_before_the_language_is_known():
    early = [
        (path.name, node.lineno)
        for path, tree in MODULES.items()
        for node in run_at_import(tree)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "ngettext", "pgettext")
    ]
    assert not early, "Mark it with gettext_noop, and translate it where it is shown."
