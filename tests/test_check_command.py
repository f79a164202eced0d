import pytest

from fritz.cli import main

PAGE = """<h1>Würfel</h1>
<!-- <fritz-game dice="9"> -->
<script>const text = '<fritz-game dice="9">';</script><textarea><fritz-game dice="9"></textarea>
<FRITZ-GAME id=one class='a' data-x task="1 > 0 &amp; `so`"
    Postion="x"
    opponent=clever
></FRITZ-GAME>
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
    ],
)
def test_code_in_markdown_is_passed_over_and_what_follows_is_not(check, code):
    before = code.format(BAD, BAD)
    status, [fault, total] = check("a.md", f"{before}\n{BAD} and `more`")
    assert (status, fault.partition(": ")[0], total) == (1, str(before.count("\n") + 2), "1 element, 1 fault.")


def test_an_element_in_a_quotation_is_read_whole(check):
    assert check("a.md", '> <fritz-game\n>   turns="0"\n> ></fritz-game>')[1][0].startswith("2: turns: it must be")


def test_an_attribute_after_a_value_of_several_lines_has_its_own_line(check):
    assert check("a.html", '<fritz-game task="a\nturns=1\nb" turns="0"\n>')[1][0].startswith("3: turns: it must be")


def test_a_tag_that_never_ends_is_a_fault(check):
    assert check("a.html", '<p>\n<fritz-game game="yatzy></fritz-game>')[1][0].startswith("2: <fritz-game>: the tag")


def test_what_is_not_checked_is_no_fault(check, monkeypatch):
    monkeypatch.setattr("fritz.authoring.findings.MOST_TRIES", 10)
    status, [line, total] = check("a.html", '<fritz-game goal="wins">')
    assert (status, line.startswith("1: goal: not checked"), total) == (0, True, "1 element, 0 faults.")


def test_a_file_that_cannot_be_read_is_named_and_the_others_are_still_checked(check):
    status, lines = check("a.html", "<fritz-game>", "gone.html")
    assert (status, lines) == (1, ["fritz: gone.html: No such file or directory", "1 element, 1 fault."])
    assert check("a.png", b"\x89PNG\0\0\1")[1][0] == "fritz: a.png: it is not a text file"
    assert check("a.html", b" " * 10_000_001)[1][0] == "fritz: a.html: it is larger than 10 MB"
