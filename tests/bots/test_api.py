import doctest
import re
from pathlib import Path

import pytest

from fritz import api
from fritz.api.contests import GameRecord, tally
from fritz.record.rating import Errors
from tests.support import FULL, fritz_text, sheet, yatzy_text


def test_the_examples_in_the_docstring_and_the_manual():
    manual = Path(__file__).parents[2] / "docs" / "scripting.md"
    for result in (doctest.testmod(api), doctest.testfile(str(manual), module_relative=False)):
        assert result.attempted
        assert not result.failed


def test_the_seed_decides_the_dice():
    def first_dice(seed):
        game = api.Game("Fritz ", seed)
        game.play("roll")
        return game.view.dice

    assert first_dice(1) == first_dice("1") != first_dice(2)
    assert len({first_dice(None) for _ in range(9)}) > 1


@pytest.mark.parametrize(
    ("move", "error"),
    [
        ("+66666", api.NotationError),
        ("dance", api.NotationError),
        (None, api.NotationError),
        ("mark 4", api.IllegalMoveError),
    ],
)
def test_a_bad_move_changes_nothing(move, error):
    game = api.Game("fritz", 1, first=2)
    before = game.view
    with pytest.raises(error):
        game.play(move)
    assert game.view == before == (fritz_text().replace(" 1 ", " 2 "), 2, (), 0, (0, 0), ("roll",))


def test_the_second_player_of_a_round_gets_the_same_dice_and_sees_nothing_of_the_first():
    game = api.Game("yatzy", 1)
    game.play("toss")
    first = game.view
    for move in ("toss", "enter chance", "toss"):
        game.play(move)
    assert game.view == first._replace(mover=2, position=first.position.replace(":3 1 ", ":3 2 "))


def test_a_bots_bad_move_is_reported_with_its_position():
    with pytest.raises(api.IllegalMoveError) as caught:
        api.arena("fritz", lambda view: "mark house", "expert")
    assert caught.value.__notes__[0] == f"Bot A, <lambda>, played 'mark house' at {fritz_text()}"


def test_a_bot_that_fails_is_named_with_the_seed_that_repeats_it():
    def brittle(view):
        return view.moves[-1] if view.dice.count(6) < 3 else {}["plan"]

    def notes(games):
        with pytest.raises(KeyError) as caught:
            api.arena("yatzy", "random", brittle, games, seed="x")
        return caught.value.__notes__

    where, when = notes(100)
    assert re.fullmatch(r"Bot B, brittle, gave no move at yatzy .* 2 \d*666 1", where)
    number = re.fullmatch(r"That was game (\d+). The same arena with the seed 'x' repeats it.", when)[1]
    assert notes(int(number)) == [where, when]


def test_a_view_has_the_sheets_as_data_and_the_game_draws_them():
    game = api.Game("fritz", position=fritz_text("12355", sheet(7, five="-xx", extra=1), sheet(pair="xh-", extra=0)))
    mine, theirs = game.view.sheets
    assert (mine.rows["5"], mine.extra_rolls, theirs.rows["pair"], theirs.jokers) == ((0, 1, 1), 1, (1, 0.5, 0), 0)
    lines = [" ".join(line.split()) for line in str(game).splitlines()]
    assert {"5 . x x . . .", "pair . . . x h .", "score 7 0", "in hand 1 extra roll nothing"} < {*lines}
    assert lines[-1] == "Player 1 has 12355 after throw 3."
    assert str(api.Game("fritz", position=fritz_text(mine=sheet(9, **FULL)))).endswith("Player 1 has won.")


def test_the_sheets_hold_nothing_of_a_hidden_turn():
    game = api.Game("yatzy", 1, position=yatzy_text("23446"))
    game.play("joker 2 to 4")
    assert [one.jokers for one in game.view.sheets] == [2, 3]
    game.play("enter yatzy")
    assert [(one.jokers, one.rows["yatzy"]) for one in game.view.sheets] == [(3, None), (3, None)]
    for move in ("toss", "enter chance"):
        game.play(move)
    assert [(one.jokers, one.rows["yatzy"]) for one in game.view.sheets] == [(2, 0), (3, None)]


def test_games_at_the_cap_are_drawn():
    result = api.arena("fritz", "random", "yardstick", games=2, max_turns=3)
    assert (result.capped, result.draws, result.turns, result.share) == (2, 2, 3, 0.5)


def test_the_same_seed_gives_the_same_games():
    one, again, other = (api.arena("yatzy", "random", "casual", games=2, seed=seed) for seed in (1, 1, 2))
    assert one == again != other


def test_equal_players_draw_yatzy_duel():
    result = api.arena("yatzy", "expert", "expert", games=2)
    assert result.draws == 2
    assert result.thrown_away == pytest.approx((0, 0))
    assert result.ratings == (2000, 2000)


@pytest.mark.parametrize("game", ["fritz", "yatzy"])
def test_the_first_players_rating_comes_first(game):
    first, second = api.arena(game, "random", "expert", games=2, max_turns=6).ratings
    assert (first < 1400, second) == (True, 2000)


def games_with(results, lucks):
    return [
        GameRecord(result, False, 50, (0, 0), luck, (Errors(), Errors()))
        for result, luck in zip(results, lucks, strict=True)
    ]


def test_luck_that_explains_the_results_is_taken_out():
    results = [1] * 700 + [0] * 300
    result = tally("yatzy", games_with(results, [result - 0.6 for result in results]))
    assert (result.plain_share, result.plain_margin) == pytest.approx((0.7, 0.0284), abs=1e-4)
    assert (result.share, result.margin) == pytest.approx((0.6, 0.003))


def test_a_few_games_claim_no_certainty():
    assert tally("yatzy", games_with([1], [0.5])).margin == 1
    assert tally("yatzy", games_with([1] * 10, range(10))).margin == 0.3


def test_a_game_starts_at_a_position_and_the_rounds_other_player_gets_its_first_toss():
    game = api.Game("yatzy", 1, position=yatzy_text("23446", rolls=1).upper())
    assert game.view.position == yatzy_text("23446", rolls=1)
    for move in ("enter chance", "toss"):
        game.play(move)
    assert (game.view.mover, game.view.dice) == (2, (2, 3, 4, 4, 6))
    for move in ("enter chance", "toss"):
        game.play(move)
    assert game.view.dice != (2, 3, 4, 4, 6)


def test_from_a_position_the_arena_changes_sheets_and_counts_for_the_same_player():
    won = fritz_text("44123", sheet(9, **FULL | {"pair": "xx-"}), sheet(2))
    results = [api.arena("fritz", "expert", "expert", games, position=won) for games in (1, 2, 3)]
    assert [(result.wins, result.losses) for result in results] == [(1, 0), (1, 1), (2, 1)]
    assert results[1].scores[0] == results[1].scores[1]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: api.Game("yatzy", position=fritz_text()), "a position of fritz, not of yatzy"),
        (lambda: api.Game("fritz", first=2, position=fritz_text()), "has player 1 to move"),
        (lambda: api.Game("fritz", seed="\udcff"), "not UTF-8"),
        (lambda: api.Game("fritz", position=""), "GAME must be"),
        (lambda: api.arena("fritz", "random", "random", position=fritz_text(mine=sheet(9, **FULL))), "is over"),
    ],
)
def test_a_position_that_does_not_fit_is_refused_with_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
