"""Reading HTML into a tree, and writing it back."""

import re

import pytest

from fritz.assets import source_root
from fritz.site.html_tree import parse_html

AWKWARD = """<!doctype html>
<!-- <p> --><P Class='a'
   hidden title="1 > 0">1 &lt; 2 &amp; 3<br><svg><path d="M0"/></svg></p><script>"<p>"</script>"""


@pytest.mark.parametrize("path", [*sorted((source_root() / "assets").rglob("*.html"))], ids=lambda path: path.name)
def test_a_source_is_written_back_as_it_was_but_for_its_comments(path):
    source = path.read_text("utf-8")
    assert str(parse_html(source)) == re.sub("(?s)<!--.*?-->", "", source)


def test_only_real_tags_are_found_and_only_a_changed_one_is_written_anew():
    page = parse_html(AWKWARD)
    [paragraph] = page.find_all("p")
    assert (paragraph.attributes, paragraph.text) == ({"class": "a", "hidden": "", "title": "1 > 0"}, "1 < 2 & 3")
    paragraph.set("class", "a")
    assert str(page) == AWKWARD.replace("<!-- <p> -->", "")
    paragraph.set("class", '"b"')
    assert '<p class="&quot;b&quot;" hidden="" title="1 &gt; 0">1 &lt; 2' in str(page)
