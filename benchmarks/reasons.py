"""Draws the coach's reasons at random, each with its position in words, for a reader who knows only the rules.

python -m benchmarks.reasons SEED [--each N]
"""

import argparse
from random import Random

from benchmarks.games import BOT_CACHE, steps_of
from fritz.boards.registry import BOARDS
from fritz.bots.stored import read_file
from fritz.bots.work import finish
from fritz.coach.puzzles import FILES, PuzzleCollection
from fritz.coach.study import study
from fritz.coach.verdicts import judge
from fritz.games import GAMES
from fritz.games.protocol import Roll

TARGETS = ("4s", "5s", "6s", "Pair", "Trio", "Quads", "Rainbow", "House")
FIELDS = ("1s", "2s", "3s", "4s", "5s", "6s", "Threes", "Fours", "Full house", "Small flush", "Big flush", "Yatzy")
KEY = """In a row of Fritz, x is a cross, h half a cross and - an empty box. On the 4s, 5s and 6s the boxes have
1, 2 and 3 dots, in that order. In Yatzy Duel, - is a free field.
Each reason is shown to a player who has just made the move under "Played"."""


def wrong_puzzle_moves(name, count, chance):
    puzzles = chance.sample([*PuzzleCollection(name, read_file(FILES[name]))], count)
    return [(one.position, one.tempting) for one in puzzles]


def errors_in_play(name, count, chance):
    """One graded move from each of so many games that the beginner or the casual level plays."""
    while count:
        steps = [*steps_of(name, chance.choice(("beginner", "casual")), chance.randrange(10**9))]
        for before, made, _after in chance.sample(steps, len(steps)):
            view, move = GAMES[name].view(before, before.mover), Roll(made.keep) if isinstance(made, Roll) else made
            if view.dice and finish(study(view, BOT_CACHE)).grade(move) and finish(judge(view, move, BOT_CACHE)).grade:
                count -= 1
                yield view, move
                break


def in_words(game, sheet):
    if game == "fritz":
        rows = ", ".join(f"{name} {sheet.cells(at)}" for at, name in enumerate(TARGETS))
        return f"{rows}; {sheet.points} points; {sheet.extra_rolls} extra rolls left"
    entries = zip((*FIELDS, "Chance"), sheet.entries, strict=True)
    return ", ".join(f"{name} {'-' if n is None else n}" for name, n in entries) + f"; {sheet.jokers} jokers left"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("seed")
    parser.add_argument("--each", type=int, default=10, help="of each game, from puzzles and again from play")
    arguments = parser.parse_args()
    chance, sources = Random(arguments.seed), (wrong_puzzle_moves, errors_in_play)
    drawn = [one for name in GAMES for source in sources for one in source(name, arguments.each, chance)]
    print(KEY)
    for number, (view, move) in enumerate(drawn, 1):
        words, (best, played) = BOARDS[view.game].words, finish(finish(study(view, BOT_CACHE)).compare(move))
        print(f"\n{number}. {words.labels().game}, with {' '.join(map(str, view.dice))} after throw {view.rolls}")
        print(f"   You: {in_words(view.game, view.mine)}")
        print(f"   They: {in_words(view.game, view.sheets[1 - view.mover])}")
        print(f"   Played: {words.move(view, move)}\n   Best: {words.move(view, best.move)}")
        print(f"   Reason: {played.reason}")


if __name__ == "__main__":
    main()
