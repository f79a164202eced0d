import re

import pytest

from fritz.bots.work import finish
from fritz.coach.hints import grade, judge, options, paid_to_opponent
from fritz.coach.phrases import percent
from fritz.games import GAMES
from fritz.games.fritz.sheet import Target
from fritz.games.protocol import IllegalMoveError, Roll
from tests.bots.thinking import KNOWLEDGE, move_text, sampled_views, solved, yatzy_sheet
from tests.support import FULL, fritz, fritz_text, new_match, played, sheet, yatzy

VIEWS = [*sampled_views("fritz", [1, 2], every=25), *sampled_views("yatzy", [1, 2], every=14)]
ONLY_HOUSE = sheet(0, 0, **FULL | {"house": "---"}), sheet(50, **FULL | {"house": "---", "rainbow": "xx-"})


def judged(view, move, paid=None):
    return finish(judge(view, GAMES[view.game].parse_move(move), KNOWLEDGE, paid))


@pytest.mark.parametrize("view", VIEWS)
def test_options_start_with_the_experts_move_and_get_worse(view):
    game, found = GAMES[view.game], finish(options(view, KNOWLEDGE, most=4))
    assert game.format_move(found[0].move) == move_text(view)
    assert 1 <= len(found) <= 4
    assert [one.loss for one in found] == sorted(one.loss for one in found)
    for one in found:
        assert one.move in game.legal_moves(view)
        assert one.loss == pytest.approx(found[0].value - one.value, abs=1e-9)


@pytest.mark.parametrize("view", VIEWS[::2])
def test_every_legal_move_is_judged_in_a_short_sentence(view):
    verdicts = [finish(judge(view, move, KNOWLEDGE)) for move in GAMES[view.game].legal_moves(view)[::-3]]
    for verdict in verdicts:
        assert verdict.loss == pytest.approx(verdict.best.value - verdict.chosen.value, abs=1e-9)
        assert re.fullmatch(r"[A-Z0-9][^{}]{5,130}", verdict.chosen.reason)


@pytest.mark.parametrize("view", VIEWS)
def test_the_chances_behind_a_reason_give_the_throws_value(view):
    turn = solved(view)
    for move, worth in [choice for choice in turn.choices(view) if isinstance(choice.move, Roll)][:2]:
        stops = finish(turn.final_rolls(view, move.keep))
        best = turn.best_ending if view.game == "fritz" else turn.best_entry
        worths = {stop: turn.worth[best(*stop)] for stop in stops}
        mean = sum(p * (worths[stop][stop[1]] if view.game == "fritz" else worths[stop]) for stop, p in stops.items())
        assert sum(stops.values()) == pytest.approx(1)
        assert mean == pytest.approx(worth, abs=1e-8)


@pytest.mark.parametrize(
    ("view", "move", "reason"),
    [
        (fritz(), "roll", "A turn starts with all five dice"),
        (fritz("22335", *ONLY_HOUSE, rolls=2), "keep 2233", "33% to mark House; 67% risk of the penalty"),
        (
            fritz("16666", sheet(7, 1, **FULL), sheet(7, **FULL)),
            "keep 6666",
            "With an extra roll, 17% to win in this turn; 83% risk of the penalty",
        ),
        (fritz("12366", sheet(six="x-x")), "mark 66", "Opens the 6s"),
        (fritz("12366", sheet(six="x-x"), sheet(six="xxx")), "mark 66", "Closes the 6s"),
        (fritz("12366", sheet(), sheet(pair="xxx")), "mark pair", "Two crosses short of closing Pair"),
        (fritz("12366", sheet(six="xxx"), sheet(20)), "collect 6", "Collects 12, to trail by 8"),
        (
            fritz("12366", sheet(six="xxx"), sheet(6)),
            "collect 6 with 6",
            "Leaves 6 points lying; collects 6, to draw level",
        ),
        (fritz("33333"), "collect unicorn", "The Unicorn pays 65"),
        (
            fritz("12345", sheet(**FULL | {"rainbow": "xx-"}), sheet(4)),
            "mark rainbow",
            "Marks your last box, but you need 5 points more to win; opens Rainbow",
        ),
        (
            fritz("11223", sheet(40, **FULL | {"house": "---"}), sheet(**FULL)),
            "penalty",
            "The penalty pays them 9 points",
        ),
        (fritz("11223", sheet(**FULL | {"house": "---"}), sheet(**FULL)), "penalty", "Loses the game"),
        (yatzy("12346", yatzy_sheet({10}), rolls=1), "keep 1234", "31% to score Big flush; 69% risk of a zero"),
        (
            yatzy("12666", yatzy_sheet({11}, 1), rolls=2),
            "keep 666",
            "Counting on jokers, 31% to score Yatzy; 69% risk of a zero",
        ),
        (yatzy("12346", yatzy_sheet({10}, 1)), "joker 6 to 5", "Makes 40 points in Big flush"),
        (yatzy("12666", yatzy_sheet({11}, 2)), "joker 1 to 6", "With one more joker, makes 50 points in Yatzy"),
        (
            yatzy("12666", yatzy_sheet({11}, 1), rolls=1),
            "joker 1 to 6",
            "A joker can wait until the last toss has fallen",
        ),
        (yatzy("12666", yatzy_sheet({11}, 1)), "joker 1 to 3", "This joker makes nothing"),
        (yatzy("26666"), "enter 6", "Scores 24, to be 6 ahead of the pace for the bonus"),
        (yatzy("12666", yatzy_sheet({5}, f3=20, f4=25)), "enter 6", "Scores 18 and earns the bonus of 35"),
        (yatzy("12366", yatzy_sheet({5}, f3=20, f4=25)), "enter 6", "Scores 12 and puts the bonus out of reach"),
        (yatzy("22346", yatzy_sheet({0, 10})), "enter 1", "Gives up the 1s: no other zero costs less"),
        (yatzy("22346", yatzy_sheet({0, 10})), "enter big flush", "Gives up Big flush"),
    ],
)
def test_reasons_that_can_be_checked_by_hand(view, move, reason):
    assert judged(view, move).chosen.reason == reason


def test_closing_a_target_tells_what_it_has_paid():
    start = fritz_text("-", sheet(six="xxx", pair="xxx"), sheet(six="x-x"))
    match = played(new_match(start), "+22666", "collect 6, collect pair", "+12334", "mark 4")
    match = played(match, "+13666", "collect 6", "+12366")
    paid = paid_to_opponent(match.steps, seat=1)
    assert paid == {Target.SIX: 36, Target.PAIR: 4}
    assert paid_to_opponent(match.steps, seat=0) == {}
    assert judged(match.view, "mark 66", paid).chosen.reason == "Closes the 6s, which have paid them 36"


def test_an_option_is_never_just_part_of_a_better_one():
    view = fritz("11456", sheet(0, 0))
    assert [GAMES["fritz"].format_move(one.move) for one in finish(options(view, KNOWLEDGE))] == [
        "mark 4, mark 5, mark 6, mark pair"
    ]


def test_throwing_away_a_big_hand_is_a_blunder_and_the_best_move_has_no_grade():
    assert judged(yatzy("66666"), "enter 1").grade == judged(fritz("66666"), "mark 6").grade == "blunder"
    assert judged(yatzy("11111"), "enter yatzy")[:2] == (0, None)


def test_a_roll_is_judged_by_its_keep_and_not_by_what_fell():
    assert judged(fritz("12366", rolls=1), "1+1111") == judged(fritz("12366", rolls=1), "keep 1")


@pytest.mark.parametrize(
    ("view", "move"), [(fritz("12366"), "mark house"), (fritz("12366"), "keep 55"), (yatzy("12366"), "toss")]
)
def test_an_illegal_move_is_refused(view, move):
    with pytest.raises(IllegalMoveError):
        judged(view, move)


def test_grades():
    assert [grade("fritz", loss) for loss in (0.009, 0.01, 0.03, 0.5)] == [None, "inaccuracy", "mistake", "blunder"]
    assert [grade("yatzy", loss) for loss in (1, 2, 4, 8)] == [None, "inaccuracy", "mistake", "blunder"]


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [*map(percent, (0, 0.001, 0.444, 0.999, 1))] == ["0%", "under 1%", "44%", "over 99%", "100%"]
