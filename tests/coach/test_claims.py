"""Every sentence of the coach, against a count that is made another way."""

import random

import pytest

from fritz.api.contests import SeededGame
from fritz.bots.player import choose
from fritz.bots.stored import read_file
from fritz.bots.work import finish
from fritz.coach.puzzles import FILES, PuzzleCollection
from fritz.coach.study import study
from fritz.dice import FACES
from fritz.games import GAMES, parse_position
from tests.bots.thinking import BOT_CACHE
from tests.coach.claims import Pair, holds_for_figure, split, subject_of
from tests.support import fritz, sheet


def turns_of_a_game(name, seed):
    seeded, starts = SeededGame(GAMES[name], str(seed), 0), []
    while not seeded.game.outcome(seeded.position):
        starts += [] if seeded.view.dice else [seeded.view]
        seeded.play(finish(choose(seeded.view, ("beginner", "strong")[seeded.view.mover], BOT_CACHE, "")))
    return starts


def false_claims_on(view, move):
    """Of a move that is not the best, and of the best one beside it."""
    studied = finish(study(view, BOT_CACHE, for_points=True))
    (best, worse), pair = finish(studied.compare(move)), Pair(view, studied.best, move)
    false = [one for option in (best, worse) for one in option.figures if not holds_for_figure(one, view, option.move)]
    if worse.contrast:
        pair = pair._replace(subject=subject_of(worse.contrast))
        false += [one for one in {*split(worse.contrast), *split(best.contrast)} if not pair.holds_for_contrast(one)]
        false += [one for one in {*split(worse.lesson), *split(best.lesson)} if not pair.holds_for_lesson(one)]
    elif studied.grade(move):
        false.append("An error has no reason.")
    return [(GAMES[view.game].format(view), GAMES[view.game].format_move(move), one) for one in false]


def false_claims(start, positions, chance):
    """In so many positions of this turn: of the second best move, and of one picked at random."""
    game = GAMES[start.game]
    for _ in range(positions):
        view = start._replace(dice=tuple(sorted(chance.choices(FACES, k=5))), rolls=chance.randint(1, 3))
        studied = finish(study(view, BOT_CACHE, for_points=True))
        for move in [*(one.move for one in studied.choices[1:2]), chance.choice(game.legal_moves(view))]:
            yield from () if studied.is_best(move) else false_claims_on(view, move)


@pytest.mark.parametrize("step", [101, pytest.param(1, marks=pytest.mark.full)])
@pytest.mark.parametrize("name", FILES)
def test_each_puzzles_wrong_move_gets_a_true_reason(name, step):
    puzzles = [*PuzzleCollection(name, read_file(FILES[name]))][::step]
    assert [claim for one in puzzles for claim in false_claims_on(one.position, one.tempting)] == []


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
    pair = Pair(view, keep, stop)
    assert holds_for_figure("You close the 6s 42% of the time.", view, keep)
    assert not holds_for_figure("You close the 6s 43% of the time.", view, keep)
    assert pair.holds_for_contrast("It passes up closing the 6s, which the best move gets 42% of the time.")
    assert not pair.holds_for_contrast("It passes up closing the 6s.")
    assert not pair.holds_for_contrast("You get a cross on Pair 100% of the time, against 58% with the best move.")
    assert not pair.holds_for_lesson("Until you close the 5s, they can collect about 11 a turn there.")
    with pytest.raises(AssertionError, match="unknown"):
        pair.holds_for_lesson("Trust your luck.")
