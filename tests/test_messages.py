"""Every message is a literal that gettext can extract, and its places are the ones that it is given."""

import ast
from pathlib import Path
from string import Formatter

import fritz

CALLS = [
    (path.name, node)
    for path in Path(fritz.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_bytes()))
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "ngettext", "gettext_noop")
]


def places(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name}


def test_no_message_is_built_before_it_is_translated():
    built = [(file, node.lineno) for file, node in CALLS if isinstance(node.args[0], ast.JoinedStr | ast.BinOp)]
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
