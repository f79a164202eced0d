import pytest

from fritz.cli import main
from fritz.exercises.excerpt import as_element
from tests.pages import AWKWARD, FAULTY, SOUND

PAGE = """<h1>Würfel</h1>
<!-- <fritz-game dice="9"> -->
<script>const text = '<fritz-game dice="9">';</script><textarea><fritz-game dice="9"></textarea>
<FRITZ-GAME id=one class='a' data-x task="1 &gt; 0 &amp; so"
    Postion="x"
    opponent=clever></FRITZ-GAME>

<fritz-game game="yatzy" game="fritz"></fritz-game>
"""
FAULTS = [
    "5: postion: there is no such attribute; did you mean 'position'?",
    "6: opponent: it must be beginner, casual, strong or expert, not 'clever'",
    "8: game: it is given twice, and a browser takes only the first",
]
BAD = '<fritz-game turns="0"></fritz-game>'


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def check(name, content, *more):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main(["check", *more, name])
        out, err = capsys.readouterr()
        return status, [line.removeprefix(f"{name}:") for line in (err + out).splitlines()]

    return check


@pytest.mark.parametrize("name", ["a.html", "a.md"])
@pytest.mark.parametrize(
    ("encoding", "end"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r"), ("utf-16-le", "\n")],
)
def test_each_fault_has_its_line_attribute_and_cause_however_the_file_is_saved(check, name, encoding, end):
    assert check(name, PAGE.replace("\n", end).encode(encoding)) == (1, [*FAULTS, "2 elements, 3 faults."])


@pytest.mark.parametrize(
    "code",
    [
        "```html\n{}\n```",
        "~~~\n```\n{}\n~~~",
        "````\n```\n{}\n```\n````",
        "1. A list\n   ```\n   {}\n   ```",
        "- ```\n  {}\n  ```",
        "> ```\n> {}\n",
        "Write `{}`, or ``a ` and {}``.",
        "\\{}",
        "If a <b and one ` stands alone,\n",
        "A sample:\n\n    {}\n",
        "- A list\n\n      {}\n",
        "<!--\n\n    {} -->",
    ],
)
def test_code_in_markdown_is_passed_over_and_what_follows_is_not(check, code):
    before = code.format(BAD, BAD)
    status, [fault, total] = check("a.md", f"{before}\n{BAD} and `more`")
    assert (status, fault.partition(": ")[0], total) == (1, str(before.count("\n") + 2), "1 element, 1 fault.")


def test_an_element_in_a_quotation_is_read_whole(check):
    assert check("a.md", '> <fritz-game\n>   turns="0"></fritz-game>')[1][0].startswith("2: turns: it must be")


def test_an_attribute_after_a_value_of_several_lines_has_its_own_line(check):
    page = '<fritz-game task="a\nturns=1\nb" turns="0"\n></fritz-game>'
    assert check("a.html", page)[1][0].startswith("3: turns: it must be")


def test_a_tag_that_never_ends_is_a_fault(check):
    assert check("a.html", '<p>\n<fritz-game game="yatzy></fritz-game>')[1][0].startswith("2: <fritz-game>: the tag")


def test_what_is_not_checked_is_no_fault(check, monkeypatch):
    monkeypatch.setattr("fritz.authoring.findings.MOST_TRIES", 10)
    status, [line, total] = check("a.html", '<fritz-game goal="wins"></fritz-game>')
    assert (status, line.startswith("1: goal: not checked"), total) == (0, True, "1 element, 0 faults.")


def test_a_file_that_cannot_be_read_is_named_and_the_others_are_still_checked(check):
    status, lines = check("a.html", "<fritz-game></fritz-game>", "gone.html")
    assert (status, lines) == (1, ["fritz: gone.html: No such file or directory", "1 element, 1 fault."])
    assert check("a.png", b"\x89PNG\0\0\1")[1][0] == "fritz: a.png: it is not a text file"
    assert check("a.html", b" " * 10_000_001)[1][0] == "fritz: a.html: it is larger than 10 MB"


@pytest.mark.parametrize("page", SOUND)
def test_a_page_that_every_renderer_shows_has_no_fault(check, page):
    assert check("a.md", page) == (0, ["1 element, 0 faults."])


@pytest.mark.parametrize(("page", "line", "remedy"), FAULTY)
def test_a_page_that_a_renderer_breaks_has_a_fault_with_its_line_and_remedy(check, page, line, remedy):
    status, [fault, *_] = check("a.md", page)
    assert (status, fault.partition(":")[0]) == (1, str(line))
    assert remedy in fault


@pytest.mark.parametrize(
    ("page", "fault"),
    [
        ('<fritz-game game="yatzy" /><h2>Next</h2>', "1: <fritz-game>: a browser ignores the / at its end"),
        ("<fritz-game>\n<fritz-game></fritz-game>", "1: <fritz-game>: it is never closed"),
        ("\n<fritz-gmae></fritz-gmae>", "2: <fritz-gmae>: there is no such element; did you mean <fritz-game>?"),
        ('<iframe src="embed.html#lang=de&example=%2B12345;mark+666"></iframe>', "1: example: step 2, 'mark 666'"),
        ('<iframe src="/embed.html?game=yatzy&amp;gaol=wins"></iframe>', "1: gaol: there is no such attribute"),
        ('<script src="/fritz/embed.js"></script>', "1: <script>: embed.js runs only as a module"),
        ("<!DOCTYPE html>\n<fritz-game></fritz-game>", "2: <fritz-game>: the page has no script"),
        ("<!-- old\n<fritz-game></fritz-game>", "1: <!-->: the comment never ends"),
    ],
)
def test_what_a_browser_shows_no_game_for_is_a_fault(check, page, fault):
    status, [line, _total] = check("a.html", page)
    assert (status, line[: len(fault)]) == (1, fault)


@pytest.mark.parametrize(
    ("name", "attribute"),
    [
        ("a.md", 'position="{{ page.position }}"'),
        ("a.html", 'position="{{ .Get "position" }}"'),
        ("a.njk", 'position="{% include start %}"'),
        ("a.php", 'position="<?= $start ?>"'),
        ("a.erb", 'position="<%= start %>"'),
        ("a.js", 'position="${start}"'),
        ("a.mdx", "position={pick({ game: 1 })}"),
        ("a.vue", ':position="start" @fritz-solved="next"'),
    ],
)
def test_a_value_that_a_template_fills_in_is_not_checked_nor_is_what_rests_on_it(check, name, attribute):
    page = f'<fritz-game {attribute} goal="solution" solution="enter yatzy"></fritz-game>'
    assert check(name, page) == (0, ["1: position: not checked: a template fills it in", "1 element, 0 faults."])


def test_mdx_lets_a_tag_close_itself_be_indented_and_spread_its_attributes(check):
    status, lines = check("a.mdx", '<Tabs>\n\n    <fritz-game turns="0" />\n\n<fritz-game {...game} />')
    assert (status, [line[:26] for line in lines]) == (
        1,
        ["3: turns: it must be a who", "5: attributes: not checked", "2 elements, 1 fault."],
    )


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("a.rst", "A sample::\n\n   .. raw:: html\n\n      {0}\n\n.. raw:: html\n\n   {0}\n\n``{0}``"),
        ("a.md", "```html\n{0}\n```\n\n\n\n\n```{{raw}} html\n{0}\n```"),
    ],
)
def test_of_a_sphinx_page_only_raw_html_counts(check, name, page):
    _status, [fault, total] = check(name, page.format(BAD))
    assert (fault[:9], total) == ("9: turns:", "1 element, 1 fault.")


@pytest.mark.parametrize("name", ["a.html", "a.md"])
def test_what_the_editor_writes_passes(check, name):
    assert check(name, as_element({"task": AWKWARD}, "/fritz/")) == (0, ["1 element, 0 faults."])


@pytest.mark.parametrize("name", ["a.html", "a.md"])
@pytest.mark.parametrize("piece", ["<!--", "{{", "<?", "={", "<f ", '<fr a="', "- ", "> ", "`x``", "<script>"])
def test_a_long_run_of_one_opening_is_read_to_the_end(check, name, piece):
    """Were the time quadratic, this would run for many minutes."""
    assert check(name, piece * 50_000) == (0, ["0 elements, 0 faults."])


def test_a_character_reference_of_5000_digits_is_only_text(check):
    assert check("a.html", f'&#{"9" * 5000};<fritz-game task="&#{"9" * 5000};"></fritz-game>')[0] == 0
