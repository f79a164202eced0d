"""The goal that a recorded solution gives, against a judge that works out every chance by brute force."""

import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from fritz.authoring.attributes import BadAttributeError, read_attributes
from fritz.authoring.findings import findings
from fritz.dice import FACES
from fritz.exercises.judging import Verdict
from fritz.features.editor import recording
from fritz.features.editor.draft import LessonDraft, LessonKind
from fritz.games import GAMES, parse_position
from fritz.games.protocol import Roll
from tests.support import fritz_text, sheet, yatzy_text


def seeded_position(game, chance):
    """The position before the last throw of a turn, some way into a game of random moves."""
    position, turns = game.start(0), 2 * chance.randrange(12)
    while turns or position.rolls < 2:
        moves = game.legal_moves(position)
        move = chance.choice([move for move in moves if game.ends_turn(move) == (position.rolls == 2)])
        faces = tuple(chance.choices(FACES, k=5))
        move = move if turns or isinstance(move, Roll) else Roll()
        position = game.apply(position, move.showing(faces) if isinstance(move, Roll) else move)
        turns -= game.ends_turn(move)
    return parse_position(game.format(position))


def gains(before, move):
    """All that a turn's end leaves the player with, as numbers of which more is better."""
    if before.game == "yatzy":
        mine = before.mine.entered(move.field, before.dice)
        return [mine.jokers, *(-1 if entry is None else entry for entry in mine.entries)]
    after = GAMES["fritz"].apply(before, move)
    mine, theirs = ("".join(map(one.cells, range(8))) for one in (after.theirs, after.mine))
    boxes = [cell == "x" for cell in mine] + [-"-hx".index(cell) for cell in theirs]
    return [after.theirs.points, after.theirs.extra_rolls, -after.mine.points, *boxes]


def is_as_good(before, move, wanted):
    return all(one >= other for one, other in zip(gains(before, move), wanted, strict=True))


def brute_force(game, wanted):
    """Returns the chance of ending as well as `wanted` after a choice, with the best play from there."""

    @cache
    def best(position):
        if position.game == "yatzy" and position.mine.jokers < wanted[0]:
            return 0
        moves = game.legal_moves(position)[::-1]
        return max(after(position, move) for move in moves if position.rolls < 3 or not isinstance(move, Roll))

    @cache
    def thrown(position, keep):
        falls = Counter(tuple(sorted(faces)) for faces in product(FACES, repeat=5 - len(keep)))
        ways = sum(count * best(game.apply(position, Roll(keep, faces))) for faces, count in falls.items())
        return Fraction(ways, falls.total())

    def after(position, move):
        if isinstance(move, Roll):
            any_with_that_keep = position._replace(dice=(*move.keep, 1, 1, 1, 1, 1)[:5])
            return thrown(any_with_that_keep, move.keep) if position.rolls < 3 else 0
        return int(is_as_good(position, move, wanted)) if game.ends_turn(move) else best(game.apply(position, move))

    return after


@pytest.mark.parametrize("name", ["fritz", "yatzy"])
@pytest.mark.parametrize("seed", [*range(4), *(pytest.param(seed, marks=pytest.mark.full) for seed in range(4, 40))])
def test_it_accepts_the_solution_and_all_that_is_as_good_and_nothing_less(name, seed):
    game, chance = GAMES[name], random.Random(seed)
    draft = LessonDraft(
        seeded_position(game, chance), name, LessonKind.EXERCISE, {"dice": "".join(chance.choices("123456", k=5))}
    )
    played = start = recording.recorded(draft)
    for kind in chance.choice([["keep"], ["keep", "joker"], ["keep"], ["joker"], []]):
        if moves := [move for move in game.legal_moves(played.position) if game.format_move(move).startswith(kind)]:
            played = played.play(chance.choice(moves))
    ending = chance.choice([move for move in game.legal_moves(played.position) if game.ends_turn(move)])
    written = recording.with_recording(draft, start, played.play(ending)).attributes()
    assert findings(written) == []

    read, wanted = read_attributes(written), gains(played.position, ending)
    after, seen, verdicts = brute_force(game, wanted), set(), Counter()

    def try_every_play(match):
        position = match.position
        chances = {move: after(position, move) for move in game.legal_moves(position)}
        own = [(before, Roll(move.keep) if isinstance(move, Roll) else move) for before, move, _ in played.steps]
        standard = [after(before, move) for before, move in own if before.rolls == position.rolls]
        for move, value in chances.items():
            verdict = read.problem.verdict(tried := match.play(move))
            verdicts[verdict] += 1
            if game.ends_turn(move):
                assert verdict == (Verdict.RIGHT if value else Verdict.WRONG), (written, tried.log.events)
            else:
                is_lesser = not value or value < min([max(chances.values()), *standard])
                assert verdict == (Verdict.WRONG if is_lesser else None), (written, tried.log.events)
            if not verdict and tried.position not in seen:
                seen.add(tried.position)
                try_every_play(tried)

    try_every_play(read.new_match())
    assert verdicts[Verdict.RIGHT] > 0


OPEN_THE_FIVES = {
    "position": fritz_text("12355", sheet(five="-xx"), rolls=1),
    "dice": "551 45;",
    "solution": "keep 55; mark 5, collect 5",
}
SIXES = {"position": yatzy_text("12666"), "solution": "joker 1 to 6; enter 6"}
TWO_TURNS = {
    "position": fritz_text("33555", sheet(five="xxx")),
    "dice": "; 11236; 22555",
    "script": "mark pair",
    "solution": "mark pair; mark pair",
}


@pytest.mark.parametrize(
    ("given", "play", "verdict"),
    [
        (OPEN_THE_FIVES, "mark 5, collect 5", Verdict.WRONG),
        (OPEN_THE_FIVES, "keep 155", Verdict.WRONG),
        (OPEN_THE_FIVES, "keep 55; keep 5555; mark 5, collect 5", Verdict.RIGHT),
        (OPEN_THE_FIVES, "keep 55; keep 555", Verdict.WRONG),
        (OPEN_THE_FIVES | {"solution": "keep 55"}, "keep 55", Verdict.RIGHT),
        (OPEN_THE_FIVES | {"solution": "keep 55"}, "mark 5", Verdict.WRONG),
        (SIXES, "enter 6", Verdict.WRONG),
        (SIXES, "joker 2 to 6; enter 6", Verdict.RIGHT),
        (SIXES, "joker 2 to 6; joker 1 to 6", Verdict.WRONG),
        (TWO_TURNS, "mark pair; roll; mark pair; roll; mark pair, collect 5", Verdict.RIGHT),
        (TWO_TURNS, "mark pair, collect 5", Verdict.WRONG),
    ],
)
def test_plays_that_an_author_would_try(given, play, verdict):
    read = read_attributes({"goal": "solution", **given})
    match = read.new_match()
    for move in play.split(";"):
        match = match.play(match.game.parse_move(move))
    assert read.problem.verdict(match) == verdict


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({}, "needs the reader's moves"),
        (TWO_TURNS | {"script": ""}, "no script"),
        ({"goal": "solution or wins"}, "alone"),
    ],
)
def test_a_goal_that_no_solution_gives_is_refused(given, cause):
    with pytest.raises(BadAttributeError, match=cause):
        read_attributes({"goal": "solution", **given})
