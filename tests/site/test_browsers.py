"""The built files, held against the oldest browsers that Fritz supports."""

import json
import re
from html import unescape

import pytest

from fritz.assets import source_root
from fritz.site import SiteError
from fritz.site.styles import OLDEST, lowered
from tests.site.compatibility import lacking_in_script, lacking_in_styles

# A browser that ignores one of these shows the same things, a little less finely or quickly.
HARMLESS = {
    *(
        "@page",
        "content-visibility",
        "contain-intrinsic-size",
        "contain-intrinsic-height",
        "forced-color-adjust",
        "scrollbar-width",
    ),
    *("text-size-adjust", "text-wrap"),
}
# Methods of our Python objects that share a name with a new one of the web's, and one that Python asks for first.
SAFE_CALLS = {".configure", ".destroy", ".share"}


def style_sheets(built):
    for path, content in built.items():
        if path.endswith(".css"):
            yield path, content.decode()
        elif path.endswith(".svg"):
            yield path, unescape("".join(re.findall(r"(?s)<style>(.*?)</style>", content.decode())))
        elif path.endswith(".html"):
            yield path, "".join(re.findall(r"(?s)<style[^>]*>(.*?)</style>", content.decode()))
    yield "embed.js", json.loads(re.search(r"PLACEHOLDER_STYLES = (.*);", built["embed.js"].decode())[1])


def lacking(built):
    """A file that uses it, for each feature that is lacking."""
    sheets = {styles: path for path, styles in style_sheets(built) if styles}
    assert len(sheets) > 6
    return {feature: path for styles, path in sheets.items() for feature in lacking_in_styles(styles) - HARMLESS}


def test_the_built_styles_use_nothing_that_a_supported_browser_lacks(built):
    assert lacking(built) == {}


def test_the_check_of_styles_finds_each_kind_of_feature():
    styles = """a:has(b) { color: light-dark(red, color-mix(in srgb, red, blue)); field-sizing: content; top: 1lh;
      grid-template-rows: subgrid; user-select: none; inset: 0; & b { width: clamp(1px, 2vw, 3px) } }
      @starting-style { a:is(b) { opacity: 0 } } @media (scripting: none) { a { display: grid } }"""
    assert lacking_in_styles(styles) == {
        *(":has", "light-dark()", "field-sizing", "lh", "grid-template-rows: subgrid", "user-select"),
        *("&", "@starting-style", "(scripting)"),
    }


def test_our_scripts_use_nothing_unguarded_that_a_supported_browser_lacks():
    scripts = {path.name: path.read_text("utf-8") for path in (source_root() / "assets").rglob("*.js")}
    assert {name: found for name, script in scripts.items() if (found := lacking_in_script(script) - SAFE_CALLS)} == {}
    assert [name for name, script in scripts.items() if ":has(" in script] == []


def test_the_check_of_scripts_finds_each_kind_of_feature():
    script = "new CloseWatcher(); URL.canParse(a); list.toSorted(); list.at(0); Object.hasOwn(a, b);"
    assert lacking_in_script(script) == {"CloseWatcher", "URL.canParse", ".canParse", ".toSorted"}
    assert lacking_in_script("if (globalThis.CloseWatcher) new CloseWatcher(); list.toSorted?.()") == set()


@pytest.mark.full
def test_a_broken_style_sheet_is_reported_with_its_line():
    with pytest.raises(SiteError, match=r"(?s)could not read the styles.*a:: \{ top: 0 \}"):
        lowered("b { top: 0 }\na:: { top: 0 }")


@pytest.mark.parametrize("path", ["CHANGELOG.md", "docs/hosting.md"])
def test_the_versions_that_are_stated_are_the_targets(path):
    stated = "Safari {safari}, Chrome {chrome}, Firefox {firefox} or later".format_map(OLDEST)
    assert stated in " ".join((source_root() / path).read_text("utf-8").split())
