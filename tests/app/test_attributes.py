import pytest
from hypothesis import given
from hypothesis import strategies as st

from fritz.authoring.attributes import BadAttributeError, read_attributes
from fritz.dice import write_faces
from fritz.exercises.goals import TARGET_VERBS, MoveAim
from fritz.exercises.judging import Verdict
from fritz.games import GAMES
from fritz.games.fritz.notation import target_text
from fritz.games.fritz.sheet import Target
from fritz.match.chance import Seeded
from fritz.store.saves import read_save, save_of, write_save
from fritz.values import replace
from tests.mangling import mangled
from tests.support import FULL, changed, fritz_text, played, sheet, yatzy_text

DATE = "2026-05-01T19:30:00"
OPEN_FIVE = fritz_text("33455", sheet(five="xxx"))
SOUND = {
    "position": fritz_text("33455", sheet(five="xxx"), rolls=2),
    "names": "Blue, Red",
    "dice": "66621 45; 12345",
    "opponent": "casual",
    "script": "keep 66; mark 6, mark pair",
    "turns": "2",
    "goal": "keep 55 now; mark pair, collect 10 or opens 6, scores 5",
}


def format_goal(goal, game):
    return "; ".join(" or ".join(format_aim(aim, game) for aim in stage) for stage in goal)


def format_aim(aim, game):
    if not isinstance(aim, MoveAim):
        return ", ".join(map(format_feat, aim))
    clauses = (game.format_move(aim.move), f"collect {aim.points}" if aim.points else "")
    return ", ".join(filter(None, clauses)) + " now" * aim.now


def format_feat(feat):
    subject = target_text(Target(feat.subject)) if feat.verb in TARGET_VERBS else feat.subject or ""
    return f"{feat.verb} {subject}".strip()


def verdict(goal, position, *moves, **more):
    attributes = read_attributes({"goal": goal, "position": position, **more})
    return attributes.problem.verdict(played(attributes.new_match(), *moves))


@pytest.mark.parametrize(
    ("goal", "position", "right", "wrong"),
    [
        ("mark pair, collect 5", OPEN_FIVE, ["mark pair, collect 5"], ["mark pair"]),
        ("collect 5, mark pair", OPEN_FIVE, ["mark pair, collect 5"], ["mark pair, collect 5 with 5"]),
        ("Mark Pair, collect 10", OPEN_FIVE, ["mark pair, collect 5"], ["collect 5"]),
        ("keep 446", fritz_text("12446", rolls=1), ["446+12"], ["44+123"]),
        ("keep 44 or keep 446", fritz_text("12446", rolls=1), ["44+123"], ["mark 44"]),
        ("keep 44; mark 444", fritz_text("12446", rolls=1), ["44+423", "mark 444"], ["44+423", "mark trio"]),
        ("mark 44 now", fritz_text("12446", rolls=1), ["mark 44"], ["44+123"]),
        ("opens 5", fritz_text("12355", sheet(five="x-x"), rolls=1), ["55+124", "mark 55"], ["mark pair"]),
        ("closes 5", fritz_text("12355", sheet(five="x-x"), sheet(five="xxx")), ["mark 55"], ["mark pair"]),
        ("marks trio", fritz_text("22235"), ["mark 5, mark trio"], ["mark pair"]),
        ("scores 10", OPEN_FIVE, ["collect 5"], ["collect 5 with 5"]),
        ("penalty", fritz_text("12356", sheet(five="x--", six="x--")), ["penalty quads"], ["12+456", "mark 4"]),
        ("enter full house", yatzy_text("22333"), ["enter full house"], ["enter threes"]),
        ("enter yatzy", yatzy_text("26666"), ["joker 2 to 6", "enter yatzy"], ["enter 6"]),
        ("scores 30", yatzy_text("12346"), ["enter small flush"], ["enter chance"]),
    ],
)
def test_a_goal_tells_right_from_wrong(goal, position, right, wrong):
    assert verdict(goal, position, *right[:-1]) is None
    assert verdict(goal, position, *right) == Verdict.RIGHT
    assert verdict(goal, position, *wrong) == Verdict.WRONG


def test_a_win_may_take_many_turns_unless_they_are_limited():
    position = fritz_text("44466", sheet(9, **FULL | {"house": "xx-"}))
    assert verdict("wins", position, "mark house") == Verdict.RIGHT
    assert verdict("wins", position, "collect 4") is None
    assert verdict("wins", position, "collect 4", turns="1") == Verdict.WRONG
    assert verdict("", position, "collect 4", turns="1") == Verdict.STOPPED


def test_a_throw_takes_the_first_faces_of_its_group_and_fair_ones_follow():
    match = played(read_attributes({"dice": "66621 45123"}).new_match(), "roll", "keep 666")
    assert match.log.layout.faces == (6, 6, 6, 4, 5)
    assert (
        len(
            {
                played(
                    changed(match, setup=replace(match.setup, dice=Seeded(seed, match.setup.dice.fixed))), "roll"
                ).position.dice
                for seed in "abcd"
            }
        )
        > 1
    )


@pytest.mark.parametrize(
    ("position", "first_turn"),
    [
        (fritz_text(), ["roll", "mark 555"]),
        (fritz_text(), ["roll", "keep 555", "keep 555", "keep 555", "mark 555"]),
        (fritz_text("12555"), ["keep 555", "mark 555"]),
        (yatzy_text(), ["toss", "enter 5", "pass", "toss", "keep 555", "enter 5", "pass"]),
    ],
)
def test_a_semicolon_keeps_each_turns_dice_whatever_was_thrown_before(position, first_turn):
    match = played(read_attributes({"position": position, "dice": "55512 34; 66123 654"}).new_match(DATE), *first_turn)
    assert played(match, "roll", "keep 66").log.layout.faces == (6, 6, 6, 5, 4)
    assert read_save(write_save(save_of(match))).log.setup.dice.fixed == match.log.setup.dice.fixed


def test_faces_with_spaces_between_them_are_not_taken_for_five_throws():
    with pytest.raises(BadAttributeError, match="stand together"):
        read_attributes({"dice": "6 6 6 2 1"})


def test_untidy_and_blank_attributes_read_like_clean_and_missing_ones():
    untidy = {name: "\ufeff\n " + text.upper().replace(" ", " \r\n\t") for name, text in SOUND.items()}
    assert read_attributes(untidy).scenario == read_attributes(SOUND).scenario
    assert read_attributes(dict.fromkeys(SOUND, " ")) == read_attributes({})


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("game", "chess", "fritz, short or yatzy"),
        ("position", OPEN_FIVE[:-2], "six parts"),
        ("names", "A, B, C", "one comma"),
        ("names", "n" * 201, "200 characters"),
        ("dice", "66621 47", "'47'"),
        ("opponent", "master", "beginner, casual"),
        ("script", "dance", "'dance'"),
        ("turns", "0", "from 1"),
        ("goal", "opens 7", "'7' is no target"),
        ("goal", "keep 55555", "no die to throw"),
        ("goal", "mark house now", "no move in this position"),
        ("goal", "opens 5", "no move in this position"),
        ("goal", "mark pair, collect 6", "no move in this position"),
        ("goal", "open 5", r"or outcomes \(marks, opens"),
        ("theme", "pink", "light or dark"),
        ("right", "x" * 10_001, "longer than"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_names_its_attribute_and_fault(name, text, fault):
    with pytest.raises(BadAttributeError, match=fault) as refusal:
        read_attributes({"position": OPEN_FIVE, name: text})
    assert refusal.value.attribute == name


@given(st.data(), st.sampled_from(sorted(SOUND)))
def test_any_attribute_is_refused_or_reads_back(data, name):
    try:
        read = read_attributes(SOUND | {name: data.draw(mangled(SOUND[name]) | st.text(max_size=20))})
    except BadAttributeError:
        return
    plot = read.scenario
    written = {
        "position": plot.position,
        "names": ",".join(read.names),
        "dice": " ".join(write_faces(group) or ";" for group in plot.dice),
        "opponent": plot.opponent,
        "script": plot.script,
        "turns": str(plot.turns or ""),
        "goal": format_goal(plot.goal, GAMES["fritz"]),
    }
    again = read_attributes(written)
    assert again._replace(scenario=again.scenario._replace(exercise=plot.exercise)) == read
