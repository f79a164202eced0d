"""Every sentence of the coach, against a count that is made another way."""

import random

import pytest

from fritz.api.contests import SeededGame
from fritz.bots.player import choose
from fritz.bots.work import finish
from fritz.coach.grades import ComparedMove
from fritz.coach.study import study
from fritz.dice import FACES
from fritz.games import GAMES, parse_position
from tests.bots.thinking import BOT_CACHE
from tests.coach.claims import holds_for_contrast, holds_for_move, split
from tests.support import fritz, sheet


def turns_of_a_game(name, seed):
    seeded, starts = SeededGame(GAMES[name], str(seed), 0), []
    while not seeded.game.outcome(seeded.position):
        starts += [] if seeded.view.dice else [seeded.view]
        seeded.play(finish(choose(seeded.view, ("beginner", "strong")[seeded.view.mover], BOT_CACHE, "")))
    return starts


def false_claims(start, positions, chance):
    """In so many positions of this turn: of the best two moves, and of one picked at random."""
    game = GAMES[start.game]
    for _ in range(positions):
        view = start._replace(dice=tuple(sorted(chance.choices(FACES, k=5))), rolls=chance.randint(1, 3))
        studied = finish(study(view, BOT_CACHE, for_points=True))
        for move in {*(one.move for one in studied.choices[:2]), chance.choice(game.legal_moves(view))}:
            option = finish(studied.option(move, finish(studied.contrast(move, ComparedMove.CHOSEN))))
            [plan], (_gap, *contrast) = split(option.reason), split(option.contrast)
            false = [one for one in (plan, *option.figures) if not holds_for_move(one, view, move)]
            false += [one for one in contrast if not holds_for_contrast(one, view, move, studied.best)]
            yield from ((game.format(view), game.format_move(move), one) for one in false)


@pytest.mark.parametrize(
    "start",
    [
        "fritz xx-,x-x,xxx,xx-,xxx,x--,---,x--:30:0 xxx,x--,xx-,xxh,xxx,xxx,xx-,---:41:1 1 - 0",
        "yatzy 2,-,9,-,15,-,-,0,-,30,-,-,-:1 2,-,9,-,15,-,-,0,-,30,-,-,-:0 1 - 0",
    ],
)
def test_claims_in_a_few_positions(start):
    assert list(false_claims(parse_position(start), 20, random.Random(0))) == []


@pytest.mark.full
@pytest.mark.parametrize("seed", range(1, 13))
@pytest.mark.parametrize("name", GAMES)
def test_claims_in_thousands_of_positions(name, seed):
    chance, starts = random.Random(seed), turns_of_a_game(name, seed)
    picked = starts[-1 - seed % 2 :: -len(starts) // 7][:7]
    assert [claim for start in picked for claim in false_claims(start, 24, chance)] == []


def test_the_count_finds_a_false_claim():
    view = fritz("12366", sheet(0, 0, six="xx-"), sheet(six="xxx"), rolls=2)
    keep, stop = map(GAMES["fritz"].parse_move, ("keep 66", "mark pair"))
    assert holds_for_move("You close the 6s 42% of the time.", view, keep)
    assert not holds_for_move("You close the 6s 43% of the time.", view, keep)
    assert not holds_for_move("Try to open the 6s: you could then collect about 13 a turn there.", view, keep)
    assert not holds_for_contrast("It leaves the 6s open against you.", view, stop, keep)
    with pytest.raises(AssertionError, match="unknown"):
        holds_for_move("Trust your luck.", view, keep)
