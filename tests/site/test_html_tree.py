"""Reading HTML into a tree, and writing it back."""

import pytest

from fritz.assets import source_root
from fritz.site.html_tree import parse_html

AWKWARD = """<!doctype html>
<!-- <p> --><P Class='a'
   hidden title="1 > 0">1 < 2 &amp; 3<br><svg><path d="M0"/></svg></P><script>"<p>"</script>"""


@pytest.mark.parametrize("path", [*sorted((source_root() / "assets").rglob("*.html"))], ids=lambda path: path.name)
def test_a_source_is_written_back_as_it_was(path):
    assert str(parse_html(path.read_text("utf-8"))) == path.read_text("utf-8")


def test_only_real_tags_are_found_and_only_a_changed_one_is_written_anew():
    page = parse_html(AWKWARD)
    [paragraph] = page.find_all("p")
    assert (paragraph.attributes, paragraph.text) == ({"class": "a", "hidden": "", "title": "1 > 0"}, "1 < 2 & 3")
    paragraph.set("class", "a")
    assert str(page) == AWKWARD
    paragraph.set("class", '"b"')
    assert '--><p class="&quot;b&quot;" hidden="" title="1 &gt; 0">1 < 2' in str(page)
