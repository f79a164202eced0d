import sys
from xml.etree import ElementTree

import pytest

from fritz.cli import main
from fritz.site.css import lowering
from fritz.site.fetching import packages
from fritz.site.fetching.node import Node
from tests.support import fritz_text, sheet, yatzy_text

POSITION = fritz_text("33455", sheet(24, four="xxx"))


def drawn(capsysbinary, *arguments):
    assert main(["diagram", *arguments]) == 0
    return ElementTree.fromstring(capsysbinary.readouterr().out)


@pytest.mark.parametrize("position", [POSITION, yatzy_text("12346"), yatzy_text()])
def test_a_diagram_is_a_still_svg_of_the_position(capsysbinary, position):
    picture = drawn(capsysbinary, *position.split())
    assert picture.find(".//*[@data-position]").get("data-position") == position
    assert {part.tag for part in picture.iter() if part.tag.endswith("}svg")} == {"{http://www.w3.org/2000/svg}svg"}
    assert not [part for part in picture.iter() if part.tag.endswith(("}script", "}button"))]


def test_names_stay_text_and_the_title_tells_the_position(capsysbinary):
    picture = drawn(capsysbinary, POSITION, "--names", "<b>&, ]]>\uffff", "--font", "system")
    assert picture[0].text.startswith("<b>& 24, ]]> 0.")
    assert "@font-face" not in picture[1].text


def test_it_can_be_written_to_a_file(tmp_path):
    assert main(["diagram", "--output", str(tmp_path / "a.svg"), "--theme", "Dark", POSITION]) == 0
    assert 'data-theme="dark"' in (tmp_path / "a.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "cause"),
    [([], "name a position"), ([POSITION[:-2]], "six parts"), ([POSITION, "-o", "a.png"], "end in .svg")],
)
def test_a_bad_position_is_refused_with_its_cause(capsys, words, cause):
    assert main(["diagram", *words]) == 1
    assert cause in capsys.readouterr().err


def test_with_the_systems_font_it_needs_no_network_even_the_first_time(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("FRITZ_CACHE", str(tmp_path))
    for module in (lowering, packages):
        monkeypatch.setattr(module, "find_node", lambda: Node((), (sys.executable, "-c", "raise SystemExit(1)")))
    assert main(["diagram", "--font", "system", POSITION]) == 0
    picture, said = capsys.readouterr()
    assert "light-dark(" in ElementTree.fromstring(picture)[1].text
    assert "this diagram needs Safari 17.5" in said
