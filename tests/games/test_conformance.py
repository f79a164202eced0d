"""What must hold for every game, over seeded random games."""

from collections import Counter

import pytest

from fritz.games import GAMES, parse_position
from fritz.games.fritz import rules as fritz_rules
from fritz.games.fritz.hits import can_act, spreads
from fritz.games.protocol import IllegalMoveError, Roll
from fritz.games.yatzy.rules import Enter
from fritz.games.yatzy.sheet import Field
from tests.support import random_steps

pytestmark = pytest.mark.parametrize("seed", range(4))
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@every_game
def test_every_legal_move_applies_and_reads_back(game, seed):
    for position, made, _ in random_steps(game.name, seed):
        moves = game.legal_moves(position)
        assert len(set(moves)) == len(moves) > 0
        for move in [*moves, made]:
            assert game.parse_move(game.format_move(move)) == move
            thrown = move.showing((1, 2, 3, 4, 5)) if isinstance(move, Roll) else move
            assert game.apply(position, thrown) != position


@every_game
def test_positions_read_back(game, seed):
    for position, _, _ in random_steps(game.name, seed):
        text = game.format(position)
        assert game.format(parse_position(text)) == text
        assert game.legal_moves(parse_position(text)) == game.legal_moves(position)


@every_game
def test_replaying_the_moves_as_text_gives_the_same_game(game, seed):
    steps = list(random_steps(game.name, seed))
    position = steps[0][0]
    for _, move, following in steps:
        position = game.apply(position, game.parse_move(game.format_move(move)))
        assert position == following


@every_game
def test_a_finished_game_takes_no_move(game, seed):
    *_, (_, last_move, end) = random_steps(game.name, seed)
    assert game.legal_moves(end) == game.endings(end) == []
    for move in (last_move, Roll((), (1, 2, 3, 4, 5))):
        with pytest.raises(IllegalMoveError, match="over"):
            game.apply(end, move)


@every_game
def test_a_move_of_the_other_game_is_refused(game, seed):
    _, _, position = next(random_steps(game.name, seed))
    with pytest.raises(IllegalMoveError, match="not part of this game"):
        game.apply(position, Enter(Field.CHANCE) if game.name == "fritz" else fritz_rules.Penalty())


def test_no_die_is_used_twice(seed):
    for position, _, _ in random_steps("fritz", seed):
        standing = position.mine.marks, position.theirs.marks, position.dice
        assert can_act(*standing) == bool(spreads(*standing))
        for spread in spreads(*standing):
            assert Counter(face for action in spread.actions for face in action.dice) <= Counter(position.dice)


def test_a_seats_view_does_not_change_while_the_other_plays_in_secret(seed):
    game = GAMES["yatzy"]
    for position, move, following in random_steps("yatzy", seed):
        waiting = 1 - position.mover
        if not (isinstance(move, Enter) and position.sealed):
            unchanged = game.view(position, waiting)._replace(mover=following.mover)
            assert game.view(following, waiting) == unchanged
        assert game.view(position, 0).sealed is game.view(position, 1).sealed is None
