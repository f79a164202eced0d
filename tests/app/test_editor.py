"""An author at the editor, and a reader at what they have copied."""

import json
import random
from html.parser import HTMLParser
from urllib.parse import parse_qsl
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fritz.authoring.attributes import read_attributes
from fritz.authoring.findings import findings
from fritz.exercises.excerpt import as_element
from fritz.games.yatzy.sheet import FIELDS, possible_scores
from tests.app.fake_tab import Tab
from tests.support import fritz_text, sheet, yatzy_text

AWKWARD = "</textarea><b x='1'>\"Ü\" &amp; {a} \\ | 50% + #1: ]]> $x;."
FIVES = fritz_text("12555", sheet(five="-xx"))


@pytest.fixture
def editor(open_tab):
    return open_tab("editor").wait()


def tags(markup):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda name, attributes: found.append((name, dict(attributes)))
    parser.feed(markup)
    return found


def copied(tab, form):
    return tab.tap(f"copy_as {form}").host.clipboard


def attributes(tab):
    script, game = tags(copied(tab, "element"))
    assert script == ("script", {"type": "module", "src": "https://example.org/fritz/embed.js"})
    assert game[0] == "fritz-game"
    return game[1]


def throw(tab, faces, *held):
    return tab.fill(wish=faces).tap(*(f"die {place}" for place in held), "roll")


def test_taps_set_a_fritz_position(editor):
    editor.tap("edit_box 0 0 1", "edit_box 0 3 1", "edit_box 1 4 2", "edit_box 1 4 2", "edit_extra_roll 0 1")
    editor.tap("turn_die 0", "turn_die 0", "turn_die 0", "turn_die 4").fill(points2="17", mover="1", rolls="4")
    position = "fritz -x-,---,---,xx-,---,---,---,---:0:1 ---,---,---,---,xxh,---,---,---:17:2 2 12334 4"
    assert attributes(editor) == {"position": position, "readonly": ""}
    assert "The check finds no fault." in editor.text


def test_clearing_a_box_leaves_the_half_cross_where_it_is(editor):
    editor.fill(position=fritz_text("-", sheet(four="xh-", pair="xxx"))).tap("edit_box 0 0 0", "edit_box 0 3 1")
    assert editor.position == fritz_text("-", sheet(four="-h-", pair="x--"))


def test_uneven_yatzy_sheets_are_kept_and_named_until_they_are_even(editor):
    editor.fill(game="yatzy", **{"entry1-2": "9"}).reload().wait()
    assert "as many fields filled, but have 1 and 0" in editor.text
    assert "copy_as element" not in editor.actions
    editor.fill(jokers2="1", **{"entry2-8": "25"})
    assert attributes(editor)["position"] == "yatzy -,-,9,-,-,-,-,-,-,-,-,-,-:3 -,-,-,-,-,-,-,-,25,-,-,-,-:1 1 - 0"


@st.composite
def positions(draw):
    """Any that docs/notation.md allows, whether or not a game leads to it."""
    is_fritz, mover = draw(st.booleans()), draw(st.integers(0, 1))
    rolls, filled, sheets = draw(st.integers(0, 6 if is_fritz else 3)), draw(st.integers(0, 13)), []
    for seat in (0, 1):
        if is_fritz:
            rows = [draw(st.text("x-", min_size=3, max_size=3)) for _ in range(3)]
            boxes = ",".join(rows + [("x" * draw(st.integers(0, 3))).ljust(3, "-") for _ in range(5)])
            free = [at for at, box in enumerate(boxes) if box == "-" and (at < 12 or boxes[at - 1] != "-")]
            if (half := draw(st.sampled_from([None, *free]))) is not None:
                boxes = f"{boxes[:half]}h{boxes[half + 1 :]}"
            extra = draw(st.integers(0, min(3, 6 - rolls) if seat == mover else 3))
            sheets.append(f"{boxes}:{draw(st.integers(0, 999_999))}:{extra}")
        else:
            taken = draw(st.permutations(FIELDS))[:filled]
            scores = (draw(st.sampled_from(sorted(possible_scores(one)))) if one in taken else "-" for one in FIELDS)
            sheets.append(f"{','.join(map(str, scores))}:{draw(st.integers(0, 3))}")
    dice = "".join(sorted(draw(st.text("123456", min_size=5, max_size=5)))) if rolls else "-"
    return f"{'fritz' if is_fritz else 'yatzy'} {' '.join(sheets)} {mover + 1} {dice} {rolls}"


def set_by_hand(tab, position):
    game, *sheets, mover, dice, rolls = position.split()
    tab.fill(game=game, mover=str(int(mover) - 1), rolls=rolls)
    for seat, written in enumerate(sheets):
        cells, *numbers = written.split(":")
        if game == "yatzy":
            entries = {f"entry{seat + 1}-{at}": entry for at, entry in enumerate(cells.split(",")) if entry != "-"}
            tab.fill(**entries, **{f"jokers{seat + 1}": numbers[0]})
            continue
        for row, boxes in enumerate(cells.split(",")):
            tab.tap(*(f"edit_box {seat} {row} {at}" for at, box in enumerate(boxes) for _ in range("-xh".index(box))))
        tab.fill(**{f"points{seat + 1}": numbers[0]})
        if numbers[1] != tab.position.split()[seat + 1][-1]:
            tab.tap(f"edit_extra_roll {seat} {numbers[1]}")
    for place, face in enumerate(dice.strip("-")):
        while f"Die {place + 1}: {face}" not in tab.host.markup:
            tab.tap(f"turn_die {place}")


@given(positions())
@settings(max_examples=25, derandomize=True, deadline=None)
def test_any_position_can_be_pasted_kept_and_copied(position):
    tab = Tab("editor").fill(position=f"\ufeff {position.upper()}\r\n").reload()
    assert tab.position == read_attributes(attributes(tab)).scenario.position == position
    assert ElementTree.fromstring(copied(tab, "picture")).find("*[@data-position]").get("data-position") == position
    assert "The check finds no fault." in tab.text
    tab.host.shut()


@pytest.mark.full
@given(positions())
@settings(max_examples=25, derandomize=True, deadline=None)
def test_any_position_can_be_set_by_hand(position):
    set_by_hand(tab := Tab("editor"), position)
    assert tab.position == position
    tab.host.shut()


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        ("position", FIVES[:-2], "six parts"),
        ("position", "x" * 200_001, "longer than 200,000"),
        ("position", '<fritz-game game="chess">', "there is no game 'chess'"),
        ("position", '<fritz-game task="', "does not end"),
        ("position", f'<fritz-game game="&#{"9" * 5000};">', "That cannot be read"),
        ("points1", "many", "points must be a whole number"),
    ],
    ids=range(6),
)
def test_what_cannot_be_read_is_named_and_changes_nothing(editor, field, text, cause):
    editor.fill(position=FIVES).fill(**{field: text})
    assert cause in editor.text
    assert editor.position == FIVES


def test_what_the_author_types_stays_text_in_all_that_is_written(editor):
    editor.fill(position=FIVES, kind="exercise", goal="opens 5", name1="<i>, &\"'", name2="]]>")
    editor.fill(task=AWKWARD, right=AWKWARD, wrong=AWKWARD, **{"mistake-0": "any extra roll", "answer-0": AWKWARD})
    written = attributes(editor)
    read = read_attributes(written)
    assert {read.task, read.problem.right, read.problem.wrong, read.problem.mistakes[0].words} == {AWKWARD}
    assert read.names == ("<i>, &\"'", "]]>")
    [(_, frame)], link = tags(copied(editor, "iframe")), copied(editor, "link")
    assert (frame["src"], frame["title"]) == (link, AWKWARD)
    assert link.startswith("https://example.org/fritz/embed.html#")
    assert dict(parse_qsl(link.partition("#")[2])) == written
    picture = ElementTree.fromstring(editor.tap("save_picture").host.downloaded)
    assert set(read.names) <= {text.text for text in picture.iterfind(".//{*}text")}
    assert dict(tags(editor.host.markup))["fritz-game"] == written
    element = copied(editor, "element")
    assert attributes(editor.tap("clear_draft").fill(position=element)) == written


def test_an_example_is_played_captioned_and_carried_on_after_a_reload(editor):
    editor.fill(kind="example").tap("recorder").fill(**{"caption-0": "Look."})
    throw(editor, "61632").fill(**{"caption-1": AWKWARD})
    throw(editor, "111", 0, 2).tap("undo").reload()
    throw(editor, "645", 0, 2).tap("mark 6 2", "confirm").back()
    assert "Player 1 Mark three 6s" in editor.text
    example = read_attributes(attributes(editor.fill(**{"caption-3": "Three dots."}))).example
    assert example[-1].match.log.events == "+61632;66+645;mark 666"
    assert [frame.caption for frame in example] == ["Look.", AWKWARD, "", "Three dots."]


def test_a_pasted_example_keeps_its_captions_when_it_is_played_on(editor):
    example = "toss {a}; enter chance {b}; toss {c}; ENTER 6 {d}; +11234 {e}"
    editor.fill(position=f'<p><FRITZ-GAME game=yatzy dice="66612" example="{example}">').tap("recorder", "field 1")
    frames = read_attributes(attributes(editor.tap("editor"))).example
    assert [frame.caption for frame in frames] == ["", "a", "b", "c", "d", "", "e", ""]


def test_attributes_that_a_paste_loses_are_named(editor):
    editor.fill(position='<fritz-game id="one" gaol="wins" task="Win.">')
    assert "These attributes are left out: id, gaol." in editor.text
    assert attributes(editor) == {"game": "fritz", "task": "Win."}


def test_a_draft_that_cannot_be_stored_says_so_and_can_still_be_copied(editor):
    editor.storage.room = 0
    assert "This draft is not saved" in editor.fill(task="Look.").text
    assert attributes(editor)["task"] == "Look."


def test_moves_that_no_longer_fit_are_reported_and_kept(editor):
    editor.fill(position=FIVES, kind="example", example="mark 5 {Open.}").tap("edit_box 0 1 0")
    assert "There is a mistake in example" in editor.text
    assert "The later moves do not fit" in editor.tap("recorder").text
    assert attributes(editor.back().tap("undo"))["example"] == "mark 5 {Open.}"


def test_a_played_solution_makes_an_exercise_that_a_reader_can_solve(editor, embed):
    editor.fill(position=fritz_text("12355", rolls=1), kind="exercise", choices="hidden")
    assert "There is no goal yet." in editor.text
    throw(editor.tap("recorder"), "521", 3, 4).tap("mark 5 2", "confirm", "editor")
    assert "What counts as right Keep 5 5 Mark three 5s" in editor.wait().text
    assert "data-scroll-to" in editor.host.markup.partition("Write the lesson")[0].rpartition("<h2")[2]
    written = attributes(editor)
    assert [written[name] for name in ("goal", "solution", "dice")] == ["solution", "keep 55; mark 555", "521;"]
    reader = embed(**written).tap("die 3", "die 4", "roll")
    assert not reader.starting("choose")
    assert "solved" in reader.tap("mark 5 2", "confirm").events


@pytest.mark.parametrize("dice", ["521 66 12345", "521 66; 12345"])
def test_the_authors_dice_fall_in_the_recorder_and_are_kept(editor, dice):
    editor.fill(position=fritz_text("12355", rolls=1), kind="exercise", dice=dice).tap("recorder", "die 3", "die 4")
    assert editor.tap("roll").position == fritz_text("12555", rolls=2)
    assert attributes(editor.tap("editor"))["dice"] == dice
    throw(editor.tap("recorder", "undo"), "4", 3, 4)
    assert attributes(editor.tap("editor"))["dice"] == dice.replace("521", "421")


def test_a_pasted_solution_is_played_on_with_its_dice_and_script(editor):
    given = {"dice": "11236; 22346; 33446", "script": "mark pair; mark 6", "solution": "mark pair"}
    editor.fill(position=as_element({"goal": "solution", **given}, "")).tap(
        "recorder", "roll", "choose mark 4, mark 6, mark pair", "undo"
    )
    assert editor.position.split()[1:5] == [sheet(pair="x--"), sheet(), "2", "22346"]
    assert attributes(editor.tap("editor")).items() >= given.items()


def test_a_goal_that_the_last_release_wrote_gives_way_to_the_solution(editor):
    texts = {"goal": "mark 5", "offered-goal": "mark 5", "solution": "mark 5", "played": "mark 5"}
    stored = {"version": 1, "position": FIVES, "game": "fritz", "kind": "exercise", "texts": texts, "answers": []}
    editor.storage.set("editor", json.dumps(stored))
    assert attributes(editor.reload()) == {"position": FIVES, "goal": "solution", "solution": "mark 5"}


def test_all_that_the_form_offers_works(editor, embed):
    editor.fill(game="yatzy", kind="exercise", goal="wins", opponent="gambler", **{"mistake-0": "any joker"})
    assert "left out until it has both" in editor.text
    written = attributes(editor.fill(goal="enter chance"))
    assert written == {"game": "yatzy", "goal": "enter chance", "opponent": "gambler"}
    assert "Gambler" in embed(**written).text
    assert attributes(editor.fill(game="fritz", kind="game")) == {"game": "fritz"}
    assert 'value="gambler"' not in editor.host.markup


@pytest.mark.parametrize("form", ["element", "iframe", "link"])
def test_a_draft_with_a_fault_is_not_copied_even_before_the_check_has_run(editor, form):
    assert editor.fill(kind="exercise").tap(f"copy_as {form}").dialog == "Not ready to copy"
    editor.tap("close").display.fill_field("goal", "mark 7")
    editor.display.tap(f"copy_as {form}")
    assert "There is a mistake in goal" in editor.wait().text.partition("Not ready to copy")[2]
    assert not editor.host.clipboard


def test_a_position_that_short_fritz_cannot_have_makes_it_fritz(editor):
    assert attributes(editor.fill(game="short").tap("turn_die 0"))["game"] == "short"
    assert attributes(editor.fill(position=FIVES)) == {"position": FIVES, "readonly": ""}


def test_the_authors_own_goal_outlasts_a_recording_and_is_checked(editor):
    editor.fill(position=FIVES, kind="exercise", goal="scores 500", dice="11111 11111 11111").wait(5)
    assert "There is a mistake in goal" in editor.text
    editor.fill(goal="opens 5").tap("recorder", "mark 5 0", "confirm", "editor")
    assert attributes(editor)["goal"] == "opens 5"
    assert "solution" not in attributes(editor.fill(goal="Best"))


@pytest.mark.parametrize("kind", ["example", "exercise"])
@pytest.mark.parametrize(
    "start", [fritz_text(), FIVES.replace(" 1 ", " 2 "), yatzy_text(), yatzy_text("12346", rolls=1)]
)
@pytest.mark.parametrize("taps", [14, *(pytest.param(taps, marks=pytest.mark.full) for taps in (5, 9, 22, 30, 45))])
def test_whatever_is_recorded_has_no_fault(editor, kind, start, taps):
    chance = random.Random(taps)
    editor.fill(position=start, kind=kind).tap("recorder")
    for count in range(100):
        verbs = ("roll", "keep", "confirm", "choose", "penalty", "field", "joker", "face", "die", "undo")
        editor.tap(chance.choice(chance.choice([offers for verb in verbs if (offers := editor.starting(verb))])))
        if count >= taps and any(step.before.dice for step in editor.match.steps):
            break
    written = attributes(editor.tap("editor"))
    assert ("example" if kind == "example" else "solution") in written
    assert not [found for found in findings(written) if found.is_fault]


def test_clearing_can_be_undone_and_typing_is_undone_by_the_field(editor):
    editor.fill(position=FIVES).fill(task="O").fill(task="Open").tap("clear_draft")
    assert attributes(editor) == {"game": "fritz", "readonly": ""}
    assert attributes(editor.tap("undo"))["task"] == "Open"
    assert attributes(editor.tap("undo")) == {"position": FIVES, "readonly": ""}


def test_another_tab_shares_the_draft(editor, open_tab):
    open_tab("editor", editor.storage).fill(game="short")
    assert attributes(editor.hear_of_changes()) == {"game": "short", "readonly": ""}


@pytest.mark.parametrize("stored", ["", "[]", "{", '{"game": []}', '{"game": "fritz", "position": "fritz"}'])
def test_an_unreadable_draft_is_left_alone_until_the_next_change(editor, stored):
    editor.storage.set("editor", stored)
    assert editor.reload().position == fritz_text()
    assert editor.storage.get("editor") == stored
