"""The cut standard library still holds what is seldom needed."""

from e2e.harness import open_game
from e2e.site.steps import python

SELDOM_NEEDED = """
import asyncio, re, traceback, typing, warnings

class Die(typing.NamedTuple):
    face: "int"

def formatted(code):
    try:
        exec(code)
    except BaseException:
        return traceback.format_exc().strip().splitlines()[-1]

async def failing():
    raise KeyError("late")

with warnings.catch_warnings(record=True) as caught:
    warnings.warn("old")
codecs = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "latin-1", "unicode-escape")
result = [
    formatted("Die(6).fase"),
    formatted("1 +"),
    formatted("import fritz.nowhere"),
    formatted("re.compile('(')"),
    formatted("'é'.encode('ascii')").partition(":")[0],
    repr((await asyncio.gather(failing(), return_exceptions=True))[0]),
    str(typing.get_type_hints(Die)),
    warnings.formatwarning(caught[0].message, UserWarning, "here", 1).strip(),
    {"é".encode(codec).decode(codec) for codec in codecs} == {"é"},
    json.loads('"é"'.encode("utf-16")),
]
"""

IMPORT_EVERYTHING = """
import importlib, js
from fritz.browser import packs

packs.install(packs.LATER, (await js.fritzShell.load("later.zip")).to_bytes())
assert len(packs.installed) == 2
paths = [path for pack in packs.installed.values() for path in pack.files]
names = [path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".") for path in paths]
result = [importlib.import_module(name).__name__ for name in names if name.startswith("fritz.")]
"""


def test_the_first_pack_has_the_error_paths_and_codecs_and_every_shipped_module_imports(page, site_url):
    page.route("**/later.*", lambda route: None)
    assert python(open_game(page, site_url), SELDOM_NEEDED) == [
        "AttributeError: 'Die' object has no attribute 'fase'. Did you mean: 'face'?",
        "SyntaxError: invalid syntax",
        "ModuleNotFoundError: No module named 'fritz.nowhere'",
        "re.PatternError: missing ), unterminated subpattern at position 0",
        "UnicodeEncodeError",
        "KeyError('late')",
        "{'face': <class 'int'>}",
        "here:1: UserWarning: old",
        True,
        "é",
    ]
    page.unroute_all(behavior="ignoreErrors")
    assert {"fritz.coach.review", "fritz.bots.network"} <= set(python(page, IMPORT_EVERYTHING))
