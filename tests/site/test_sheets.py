"""The blank scoresheets: what they say, and the committed PDFs."""

import re
import shutil
import zlib
from html import unescape
from itertools import product

import pytest

from fritz import language
from fritz.assets import source_root
from fritz.boards.fritz.words import target_name
from fritz.boards.registry import BOARDS
from fritz.boards.yatzy.words import field_name
from fritz.dice import ascending
from fritz.games.fritz.hits import hits
from fritz.site import SiteError
from fritz.site.catalogues import languages
from fritz.site.paper.sheet_views import FIELD_EXAMPLES, TARGET_EXAMPLES, sheet
from fritz.site.paper.sheets import PAPERS, paper_page, pdf_name, stamp, stamped

ROOT = source_root()
POINTS = {"A4": (595, 842), "Letter": (612, 792)}
each_pdf = pytest.mark.parametrize(("game", "paper"), list(product(BOARDS, PAPERS)))
WITH_PDFS = ["en", *(path.stem.removeprefix("fritz-a4-") for path in ROOT.glob("assets/artwork/fritz-a4-*.pdf"))]


@pytest.fixture(params=sorted(WITH_PDFS))
def each_language(request):
    with language.speaking(languages()[request.param]):
        yield


def committed(game, paper):
    return (ROOT / "assets" / "artwork" / pdf_name(game, paper)).read_bytes()


def text_of(markup):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def examples(game):
    """The dice and the points that stand beside each name."""
    found = re.findall(r'<li><b>(.*?)</b>.*?aria-label="(.*?)".*?"points">(\d+)', sheet(game))
    return {name: (dice.replace(" ", ""), int(points)) for name, dice, points in found}


@each_pdf
def test_a_pdf_is_made_from_the_present_sources(game, paper, each_language):
    is_fresh = stamp(paper_page(ROOT, game), paper) in committed(game, paper)
    assert is_fresh, "The PDF is stale. Run: python -m fritz.site.artwork"


@each_pdf
def test_a_pdf_is_one_small_page_of_its_paper(game, paper, each_language):
    pdf = committed(game, paper)
    [size] = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert tuple(map(float, size)) == pytest.approx(POINTS[paper], abs=1.5)
    assert len(pdf) < 120_000


@each_pdf
def test_a_pdf_takes_black_ink_alone_and_carries_our_typeface(game, paper, each_language):
    pdf = committed(game, paper)
    streams = re.findall(rb"/FlateDecode[^>]*>> stream\n(.*?)\nendstream", pdf, re.DOTALL)
    drawing = b"\n".join(map(zlib.decompress, streams))
    assert set(re.findall(rb"([\d.]+ [\d.]+ [\d.]+) (?:rg|RG)\b", drawing)) == {b"0 0 0"}
    assert set(re.findall(rb"/FontName /\w+\+([A-Za-z]+)", pdf)) == {b"BricolageGrotesque"}


def test_a_change_of_style_words_or_paper_makes_a_pdf_stale(tmp_path):
    styles = shutil.copytree(ROOT / "assets" / "css", tmp_path / "assets" / "css") / "sheets.css"
    stamps = [stamp(paper_page(tmp_path, "fritz"), paper) for paper in PAPERS]
    styles.write_text(styles.read_text("utf-8") + "h1 { rotate: 3deg }", "utf-8")
    stamps.append(stamp(paper_page(tmp_path, "fritz"), "A4"))
    with language.speaking(language.Language("en", {"Name": "Player"}, {})):
        stamps.append(stamp(paper_page(tmp_path, "fritz"), "A4"))
    assert len(set(stamps)) == 4


def test_a_stamp_takes_the_place_of_the_dates():
    pdf = b"<</CreationDate (D:20260101120000)\n/ModDate (D:20260101120000)>>"
    marked = stamped(pdf, b"/Keywords (x)")
    assert (len(marked), marked.split()) == (len(pdf), [b"<</Keywords", b"(x)", b">>"])
    with pytest.raises(SiteError, match="Use Chromium"):
        stamped(b"%PDF-1.4", b"/Keywords (x)")


def test_the_fritz_sheet_has_three_whole_games():
    boards = sheet("fritz").partition('class="reminder"')[0].split('class="board"')[1:]
    assert len(boards) == 3
    for board in boards:
        assert "4 5 6 Pair Trio Quads Rainbow House" in text_of(board)
        assert board.count('class="box"') == 2 * 24
        dots = [path.count("M") for path in re.findall(r'class="dots" d="(.*?)"', board)]
        assert dots == [1, 2, 3] * 6


def test_the_yatzy_sheet_has_every_field_for_four_games():
    labels = [text_of(label) for label in re.findall(r'class="label">(.*?)</div>', sheet("yatzy"))]
    assert labels == [
        "Initials",
        *(f"{face}s aim for {3 * face}" for face in range(1, 7)),
        *("Sum", "Bonus 35 for a sum of 63+", "Threes", "Fours", "Full house 25", "Small flush 30", "Big flush 40"),
        *("Yatzy 50", "Chance", "Total", "Jokers"),
    ]
    assert sheet("yatzy").count('class="duel"') == 4 * len(labels)


@pytest.mark.parametrize(
    ("game", "phrases"),
    [
        ("fritz", ["designed by Jonas", "all 24 boxes", "5 dice up to 3 times", "50 plus the pips", "half a cross"]),
        ("yatzy", ["after 13 rounds", "You have 3 for the game", "The same dice, at a real table"]),
    ],
)
def test_the_reminder_gives_the_rules(game, phrases):
    text = text_of(sheet(game))
    assert [phrase for phrase in phrases if phrase not in text] == []
    assert not re.search(r"[{}*]", text)


def test_each_fritz_example_is_a_hit_on_the_target_beside_it():
    for (name, _), (target, dice) in zip(examples("fritz").items(), TARGET_EXAMPLES.items(), strict=True):
        assert target_name(target) in name
        assert ascending(dice) in hits(target, ascending(dice))
    assert examples("fritz")["Unicorn"] == ("55555", 75)


def test_each_yatzy_example_scores_in_the_field_beside_it():
    shown = examples("yatzy")
    assert list(shown) == ["1 to 6", *(field_name(field) for field in list(FIELD_EXAMPLES)[1:])]
    assert [points for _, points in shown.values()] == [12, 15, 8, 25, 30, 40, 50, 22]
