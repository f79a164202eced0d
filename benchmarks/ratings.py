"""Fit each game's rating scale to arena games, and check how well the scale in use foretells their results.

python -m benchmarks.ratings [--games N] [--fritz-games N] [--keep FILE]
"""

import argparse
import json
from itertools import combinations, product
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from benchmarks.games import BOT_CACHE
from benchmarks.measure import print_table
from fritz.api.contests import GameRecord, built_in_players, play_games, tally
from fritz.games import GAMES
from fritz.record.rating import EXPERT, SCALES, Errors

PLAYERS = {
    "fritz": ("expert", "strong", "yardstick", "casual", "greedy", "beginner", "random"),
    "yatzy": ("expert", "strong", "casual", "beginner", "greedy", "random"),
}
RANDOM_GAMES = 8
"""In Fritz, `random` loses so surely that a few games against each player are enough."""
TARGET = 0.05


def play(name, pair, games, seed, kept):
    """Return a pair's games. They are played only if the file `kept` lacks them."""
    stored, key = json.loads(kept.read_text()) if kept.exists() else {}, " ".join([name, *pair, str(games)])
    if key not in stored:
        players = [built_in_players(GAMES[name], BOT_CACHE)[one] for one in pair]
        played = play_games(GAMES[name], players, BOT_CACHE, games, seed)
        stored[key] = [*tqdm(played, key, games, leave=False, disable=None)]
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_text(json.dumps(stored))
    return [GameRecord(*fields, tuple(Errors(*one) for one in errors)) for *fields, errors in stored[key]]


def fritz_pairs(games, kept):
    return {
        pair: play("fritz", pair, min(games, RANDOM_GAMES) if "random" in pair else games, "-".join(pair), kept)
        for pair in combinations(PLAYERS["fritz"], 2)
    }


def yatzy_pairs(games, kept):
    """None of these players looks at the other's sheet. So each plays each set of dice once, and meets all on it."""
    players, sheets = PLAYERS["yatzy"], {}
    for pair in zip(players[::2], players[1::2], strict=True):
        played = play("yatzy", pair, games, "1", kept)
        sheets |= {player: [(one.scores[at], one.errors[at]) for one in played] for at, player in enumerate(pair)}
    return {pair: [*map(duel, *map(sheets.get, pair))] for pair in combinations(players, 2)}


def duel(first, second):
    scores, errors = zip(first, second, strict=True)
    lead = scores[0] - scores[1]
    luck = lead + errors[0].lost - errors[1].lost
    return GameRecord(0.5 if not lead else float(lead > 0), False, 26, scores, luck, errors)


def pooled(errors):
    return Errors(*map(fmean, zip(*errors, strict=True)))


def foretold(difference):
    return 1 / (1 + 10 ** (-difference / 400))


def fit(name, pairs):
    """Return the steepness and power whose shares are nearest to those won, by least squares."""
    rows = []
    for played in pairs.values():
        errors = (pooled(one.errors[seat] for one in played) for seat in (0, 1))
        rows.append((tally(name, played).share, *(one.lost / one.turns for one in errors)))

    def misfit(scale):
        steepness, power = scale
        return sum((foretold(steepness * (b**power - a**power)) - share) ** 2 for share, a, b in rows)

    steepnesses = {int(float(f"{1.005**step:.3g}")) for step in range(900, 2200)}
    return min(product(steepnesses, (power / 100 for power in range(50, 151, 5))), key=misfit)


def report(name, pairs):
    """Print the fit and the check, and tell whether every pair is within the target."""
    print(f"\n{name}: the best steepness and power are {fit(name, pairs)}, and {SCALES[name][:2]} are in use.\n")
    rows, misses = [], []
    for pair, played in pairs.items():
        result = tally(name, played)
        share = foretold(result.ratings[0] - result.ratings[1])
        misses.append(share - result.share)
        won = f"{result.share:.1%} ± {100 * result.margin:.1f}"
        rows.append([*pair, result.games, *result.ratings, f"{share:.1%}", won, f"{100 * misses[-1]:+.1f}"])
    print_table(["A", "B", "Games", "A's rating", "B's rating", "Foretold", "Won", "Miss"], rows)
    for player in PLAYERS[name]:
        own = [one.errors[pair.index(player)] for pair, played in pairs.items() if player in pair for one in played]
        print(f"{player}: {pooled(own).rating(name)}, shown as {SCALES[name].levels.get(player, 'nothing')}")
    print(f"The expert has {EXPERT}. The worst miss is {100 * max(map(abs, misses)):.1f} points.")
    return max(map(abs, misses)) <= TARGET


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=600, help="of Yatzy Duel for each pair")
    parser.add_argument("--fritz-games", type=int, default=600, help="for each pair; each takes about a second")
    parser.add_argument("--keep", type=Path, default=Path("build/rating-games.json"), help="the games played so far")
    given = parser.parse_args()
    games = {"yatzy": yatzy_pairs(given.games, given.keep), "fritz": fritz_pairs(given.fritz_games, given.keep)}
    are_within = [report(name, pairs) for name, pairs in games.items()]
    return 0 if all(are_within) else 1


if __name__ == "__main__":
    raise SystemExit(main())
