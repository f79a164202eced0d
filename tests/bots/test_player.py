from functools import cache
from itertools import pairwise

import pytest

from fritz.api import arena
from fritz.api.contests import SeededGame, built_in_players
from fritz.bots.computer import BotCache
from fritz.bots.player import choose
from fritz.bots.stored import read_file
from fritz.bots.work import finish
from fritz.games import GAMES
from fritz.games.fritz.rules import Use, whole_uses
from fritz.games.protocol import IllegalMoveError, Roll
from fritz.games.registry import LEVELS
from fritz.games.yatzy.rules import Joker
from fritz.match.setup import opening
from tests.bots.thinking import BOT_CACHE, move_text, sampled_views, solved, yatzy_sheet
from tests.support import FULL, after, fritz, sheet, yatzy

every_level = pytest.mark.parametrize("level", LEVELS)
both_games = pytest.mark.parametrize("name", GAMES)


@cache
def choices_in_a_game(name, level, seed):
    seeded, choices = SeededGame(GAMES[name], seed, 0), []
    while not seeded.game.outcome(seeded.position):
        view = seeded.view
        move = finish(choose(view, level, BOT_CACHE, "noise"))
        choices.append((view, move))
        seeded.play(move)
    return choices


@both_games
@every_level
def test_a_move_is_legal_and_does_not_depend_on_what_was_thought_before(name, level):
    for view, move in choices_in_a_game(name, level, "a")[::17]:
        assert move in GAMES[name].legal_moves(view)
        assert finish(choose(view, level, BotCache(read_file), "noise")) == move


@both_games
@pytest.mark.parametrize("level", LEVELS[:-1])
def test_errors_are_small_and_never_absurd(name, level):
    losses = []
    for view, move in choices_in_a_game(name, level, "b"):
        losses.append(solved(view).value(view) - solved(view).move_value(view, move))
        if isinstance(move, Use) and losses[-1] > 1e-9:
            assert move in whole_uses(view)
    assert 0 < max(losses) <= (0.175 if name == "fritz" else 20)
    assert sum(loss < 1e-9 for loss in losses) > len(losses) / 2


@every_level
def test_no_joker_is_spent_before_a_toss(level):
    moves = [move for _, move in choices_in_a_game("yatzy", level, "a")]
    assert any(isinstance(move, Joker) for move in moves)
    assert not any(isinstance(one, Joker) and isinstance(other, Roll) for one, other in pairwise(moves))


@both_games
def test_noise_varies_a_weaker_level_but_not_the_expert(name):
    views = sampled_views(name, [1], every=9)[:8]
    plays = {level: [[move_text(view, level, noise) for view in views] for noise in "ab"] for level in LEVELS}
    assert plays["expert"][0] == plays["expert"][1]
    assert plays["beginner"][0] != plays["beginner"][1]


@every_level
@pytest.mark.parametrize("lead", [1, 5000])
def test_a_win_in_hand_is_taken(level, lead):
    view = fritz("66655", sheet(lead, **FULL | {"house": "xx-"}), rolls=1)
    assert {move_text(view, level, noise) for noise in "abcde"} == {"mark house"}


@every_level
def test_a_penalty_that_loses_is_put_off_with_an_extra_roll(level):
    view = fritz("11123", sheet(10, 1, **FULL | {"house": "x--"}), sheet(10, **FULL))
    assert move_text(view, level).startswith("keep 111")


@every_level
def test_a_zero_is_entered_when_only_a_hard_field_is_left(level):
    assert move_text(yatzy("61314", yatzy_sheet({11})), level) == "enter yatzy"


@every_level
def test_advice_fits_the_rolls_left(level):
    assert move_text(yatzy("12666", yatzy_sheet({11}), rolls=1), level) == "keep 666"
    assert move_text(yatzy("12666", yatzy_sheet({11}), rolls=3), level) == "enter yatzy"
    assert move_text(yatzy("12666", yatzy_sheet({11}, jokers=2)), level).endswith("to 6")
    assert move_text(fritz("12366", sheet(0, 0), rolls=1), level).startswith("keep")
    assert move_text(fritz("12366", sheet(0, 0), rolls=3), level).startswith("mark")


@every_level
def test_a_hidden_turn_changes_nothing(level):
    games = [after(yatzy(), "+12446", *hidden, "+12446") for hidden in (["enter 1"], ["44+444", "enter yatzy"])]
    assert games[0] != games[1]
    views = [GAMES["yatzy"].view(game, game.mover) for game in games]
    assert views[0] == views[1]
    assert move_text(games[0], level) == move_text(games[1], level) == move_text(views[0], level)


@both_games
def test_a_player_is_told_nothing_of_the_next_throw(name):
    def first_arguments(seed):
        seeded = SeededGame(GAMES[name], str(seed), 0)
        seeded.play(Roll())
        view = seeded.view
        seeded.play(Roll())
        return view, seeded.view.dice

    next_throws = {}
    for view, dice in map(first_arguments, range(100)):
        next_throws.setdefault(view, set()).add(dice)
    assert max(map(len, next_throws.values())) > 1, "games that look alike so far go on to different throws"
    player = built_in_players(GAMES[name], BOT_CACHE)["expert"]
    assert not any(getattr(player(view, "0"), "faces", ()) for view in list(next_throws)[:20])


def test_an_unknown_level_and_a_finished_game_are_refused():
    with pytest.raises(ValueError, match="beginner, casual"):
        move_text(fritz(), "master")
    with pytest.raises(IllegalMoveError, match="over"):
        move_text(fritz("-", sheet(1, **FULL)))


@both_games
def test_each_level_throws_away_less_than_the_one_below(name):
    lost = dict.fromkeys(LEVELS, 0)
    for view, _ in (step for seed in "abcd" for step in choices_in_a_game(name, "expert", seed)):
        turn = solved(view)
        for level in LEVELS:
            lost[level] += turn.value(view) - turn.move_value(view, finish(choose(view, level, BOT_CACHE, "")))
    assert all(lost[stronger] < lost[weaker] for weaker, stronger in pairwise(LEVELS)), lost


def test_the_expert_wins_real_games():
    assert arena("fritz", "expert", "greedy", games=6).wins >= 5
    assert arena("yatzy", "expert", "greedy", games=8).scores[0] > 275


@pytest.mark.full
@pytest.mark.parametrize(("name", "position"), [("fritz", None), ("fritz", opening("short")), ("yatzy", None)])
@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(name, position, weaker, stronger):
    result = arena(name, stronger, weaker, games=60, position=position)
    assert result.share > 0.5
    assert result.share + result.margin > 0.6


@every_level
def test_good_dice_are_not_thrown_away(level):
    for view in (fritz("33455", sheet(four="xxx", pair="xxx")), fritz("23456", rolls=1), yatzy("23456", rolls=1)):
        assert not {move_text(view, level, noise).split()[0] for noise in "abcdefgh"} & {"keep", "roll"}
    kept = {move_text(fritz("12666", rolls=1), level, noise) for noise in "abcdefgh"}
    assert all(move.startswith("mark") or move.endswith("666") for move in kept)


@every_level
def test_no_extra_roll_is_wasted_on_an_empty_sheet(level):
    for dice in ("12344", "11235", "12366", "22345"):
        assert {move_text(fritz(dice), level, noise).split()[0] for noise in "abcd"} == {"mark"}


def test_of_throws_that_are_worth_the_same_the_natural_one_comes_first():
    assert move_text(yatzy("11136", yatzy_sheet({11}, jokers=3), rolls=1)) == "keep 111"
