"""How much the weaker levels lose in a choice, and how the coach grades them.

python -m benchmarks.errors [--games N]
"""

import argparse
from statistics import fmean

from benchmarks.games import BOT_CACHE, self_play
from benchmarks.measure import percentile, print_table
from fritz.bots.computer import computer_for
from fritz.bots.work import finish
from fritz.coach.grades import GRADES
from fritz.coach.review import assess, summarise
from fritz.games import GAMES
from fritz.games.registry import LEVELS


def row(name, level, games):
    reviews = [[finish(assess(*step, BOT_CACHE)) for step in steps] for steps in self_play(name, level, games)]
    seats = [seat for review in reviews for seat in summarise(review).seats]
    losses = [
        (100 if computer_for(name).values_are_chances else 1) * one.loss
        for review in reviews
        for one in review
        if one.is_choice
    ]
    errors = [loss for loss in losses if loss > 0]
    sizes = [percentile(errors, share) for share in (0.5, 0.9, 1)]
    graded = [fmean(seat.grades[grade] for seat in seats) for grade in GRADES]
    best, accuracy = 1 - len(errors) / len(losses), fmean(seat.accuracy for seat in seats)
    return [name, level, f"{best:.0%}", *(f"{figure:.1f}" for figure in sizes + graded), f"{accuracy:.0f}"]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=30, help="that each level plays against itself")
    games = parser.parse_args().games
    heading = ["Game", "Level", "Best move", "Median error", "9 in 10 under", "Worst", *GRADES, "Accuracy"]
    print_table(heading, [row(name, level, games) for name in GAMES for level in LEVELS[:-1]])
    print("\nErrors are in points of winning chance (Fritz) or in points. Grades are counts for one player's game.")


if __name__ == "__main__":
    main()
