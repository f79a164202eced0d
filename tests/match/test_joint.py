"""Dice that neither player can pick."""

import random
from collections import Counter

import pytest

from fritz.dice import FACES
from fritz.features.history.fairness import Fairness
from fritz.games import GAMES
from fritz.games.protocol import IllegalMoveError
from fritz.match.chance import Throw
from fritz.match.joint import SHARES, Chain, Commitments, Joint, chain_of


def joint(*secrets, known=None):
    chains = tuple(Chain(chain_of(secret)[0]) for secret in secrets)
    return Joint((Commitments(0, chains),), secrets if known is None else known)


def faces(dice, turn, rolls=0):
    game = GAMES["fritz"]
    return dice.faces(Throw(game, game.start(0)._replace(rolls=rolls), (), 0, turn))


@pytest.mark.parametrize("fixed", [None, 0, 1], ids=["both new", "first fixed", "second fixed"])
def test_the_faces_are_fair_also_when_one_sides_secret_is_fixed(fixed):
    chance, first_dice, all_dice = random.Random(1), Counter(), Counter()
    for _ in range(300):
        dice = joint(*("0" * 32 if seat == fixed else chance.randbytes(16).hex() for seat in (0, 1)))
        first_dice.update(faces(dice, 0))
        all_dice.update(face for turn in range(4) for rolls in range(3) for face in faces(dice, turn, rolls))
    for counts in (first_dice, all_dice):
        assert 0.001 < Fairness(tuple(counts[face] for face in FACES)).chance < 0.999


def test_a_turn_needs_a_share_of_each_and_a_later_share_proves_the_earlier_ones():
    mine, theirs = joint("a", "b", known=("a",)), joint("a", "b", known=("b",))
    with pytest.raises(IllegalMoveError, match="a share from each"):
        faces(mine, 0)
    told = mine.merged(Joint(theirs.revealing(1, 3)))
    assert [told.can_throw(turn) for turn in range(4)] == [True, True, True, False]
    assert [faces(told, turn) for turn in range(3)] == [faces(joint("a", "b"), turn) for turn in range(3)]
    assert told.pacts[0].chains[1].is_sound
    assert not told.pacts[0].chains[1]._replace(revealed=2).is_sound


def test_no_share_is_revealed_before_the_other_has_committed():
    alone = Joint((Commitments(0, (Chain(chain_of("a")[0]), Chain())),), ("a",))
    assert alone.revealing(0, 5) == alone.pacts


def test_past_the_end_of_the_chains_the_game_goes_on_with_other_throws():
    dice = joint("a", "b")
    public = Joint(dice.revealing(0, SHARES + 9)).merged(Joint(dice.revealing(1, SHARES + 9)))
    assert len({faces(public, SHARES + more) for more in range(20)}) > 18
