import struct
import sys
from xml.etree import ElementTree

import pytest

from fritz.cli import main
from fritz.shell.graphics.drawing import COLOURS, DIE, DIE_EDGE, HIGHLIGHT_EDGE
from fritz.site.fetching import packages
from fritz.site.fetching.node import Node
from fritz.site.styles import theme_styles
from tests.support import fritz_text, sheet, yatzy_text

POSITION = fritz_text("33455", sheet(24, four="xxx"))


def drawn(capsysbinary, *arguments):
    assert main(["diagram", *arguments]) == 0
    return ElementTree.fromstring(capsysbinary.readouterr().out)


@pytest.mark.parametrize("position", [POSITION, yatzy_text("12346"), yatzy_text()])
def test_a_diagram_is_a_still_svg_of_the_position(capsysbinary, position):
    picture = drawn(capsysbinary, *position.split())
    assert picture.find(".//*[@data-position]").get("data-position") == position
    plain = ("svg", "title", "style", "g", "rect", "path", "text")
    assert {part.tag for part in picture.iter()} == {f"{{http://www.w3.org/2000/svg}}{name}" for name in plain}
    assert [picture.get(name) for name in ("width", "height", "viewBox")] == ["390", "490", "0 0 390 490"]


def texts(picture):
    return [text.text for text in picture.iterfind(".//{*}text")]


def test_what_the_dice_can_hit_is_lit_with_its_points(capsysbinary):
    fritz, yatzy = drawn(capsysbinary, POSITION), drawn(capsysbinary, yatzy_text("12346"))
    assert {"4 +4", "24"} <= set(texts(fritz))
    assert len(fritz.findall(".//*[@fill='#ffe58a']")) == 5  # The 4s, two boxes of 5, and two of Pair.
    assert {"30", "16"} <= set(texts(yatzy))
    assert len(yatzy.findall(".//*[@fill='#ffe58a']")) == 7


def test_its_colours_are_those_of_the_live_board():
    for name, colour in COLOURS.items():
        assert f"var(--fritz-{name}, light-dark({colour.light}, {colour.dark}))" in theme_styles()
    for colour in (HIGHLIGHT_EDGE, DIE, DIE_EDGE):
        assert f"light-dark({colour.light}, {colour.dark})" in theme_styles()


@pytest.mark.parametrize(
    ("theme", "table", "follows"), [("auto", "#e9dcc3", 1), ("light", "#e9dcc3", 0), ("dark", "#171a1f", 0)]
)
def test_a_theme_needs_no_style_sheet_unless_it_follows_the_system(capsysbinary, theme, table, follows):
    picture = drawn(capsysbinary, POSITION, "--theme", theme)
    assert picture.find(".//{*}rect").get("fill") == table
    assert picture[1].text.count("fill:#171a1f") == follows


def test_a_long_name_is_cut_to_its_room(capsysbinary):
    assert "WWWWWWW…" in texts(drawn(capsysbinary, POSITION, "--names", "W" * 200))


def test_a_png_is_twice_the_size_and_shows_the_names(tmp_path):
    for name in ("Ann", "Łuk"):
        assert main(["diagram", "-o", str(tmp_path / f"{name}.PNG"), "--names", name, POSITION]) == 0
    first, second = (file.read_bytes() for file in tmp_path.iterdir())
    assert (first[:4], struct.unpack(">II", first[16:24])) == (b"\x89PNG", (780, 980))
    assert first != second


def test_a_png_is_refused_if_no_font_has_a_letter(capsys, tmp_path):
    assert main(["diagram", "-o", str(tmp_path / "a.png"), "--names", "\U0010fff0", POSITION]) == 1
    assert "no font here has the letter" in capsys.readouterr().err


def test_names_stay_text_and_the_title_tells_the_position(capsysbinary):
    picture = drawn(capsysbinary, POSITION, "--names", "<b>&, ]]>\uffff", "--font", "system")
    assert picture[0].text.startswith("<b>& 24, ]]> 0.")
    assert "<b>&" in texts(picture)
    assert "@font-face" not in picture[1].text


def test_it_can_be_written_to_a_file(tmp_path):
    assert main(["diagram", "--output", str(tmp_path / "a.svg"), "--theme", "Dark", POSITION]) == 0
    assert 'data-theme="dark"' in (tmp_path / "a.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "cause"),
    [([], "name a position"), ([POSITION[:-2]], "six parts"), ([POSITION, "-o", "a.gif"], "end in .svg or .png")],
)
def test_a_bad_position_is_refused_with_its_cause(capsys, words, cause):
    assert main(["diagram", *words]) == 1
    assert cause in capsys.readouterr().err


def test_with_the_systems_font_it_needs_no_network_even_the_first_time(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("FRITZ_CACHE", str(tmp_path))
    monkeypatch.setattr(packages, "find_node", lambda: Node((), (sys.executable, "-c", "raise SystemExit(1)")))
    assert main(["diagram", "--font", "system", POSITION]) == 0
    picture, said = capsys.readouterr()
    assert "24" in texts(ElementTree.fromstring(picture))
    assert not said


@pytest.mark.parametrize(
    ("tag", "code", "words"), [("de", "de", {"Spieler 1", "Paar"}), (" SV_fi ", "sv", {"Spelare 1", "Par"})]
)
def test_a_diagram_speaks_the_language_that_is_asked_for(capsysbinary, tag, code, words):
    picture = drawn(capsysbinary, "--lang", tag, POSITION)
    assert picture.get("lang") == code
    assert words <= set(texts(picture))
    assert picture.find(".//*[@data-position]").get("data-position") == POSITION
    assert {"Player 1", "Pair"} <= set(texts(drawn(capsysbinary, POSITION)))


def test_an_unknown_language_is_named_with_those_that_there_are(capsys):
    assert main(["diagram", "--lang", "klingon", POSITION]) != 0
    assert "--lang: there is no language 'klingon'. There are en, de, " in capsys.readouterr().err
