"""The taps that a turn takes, and the seconds that the computer's turn takes, over whole games against the expert.

python -m benchmarks.pace [--games N]
"""

import argparse
from collections import Counter
from statistics import median

from benchmarks.measure import percentile, print_table
from fritz.games import GAMES
from fritz.store.library import Library
from tests.app.expert_taps import play_as_the_expert
from tests.app.fake_tab import Tab
from tests.support import MemoryStorage, new_match

TARGET_TAPS, TARGET_SECONDS = 7, 3


def row(name, games, *, shortcut, pace):
    totals, waits = Counter(), []
    for seed in range(games):
        match, storage = new_match(name, level="expert", seed=f"pace{seed}"), MemoryStorage()
        Library(storage).save(match)
        tab = Tab(storage=MemoryStorage(storage | {"current": match.log.id}))
        tab.session.preferences.change(pace=pace)
        played = play_as_the_expert(tab, shortcut=shortcut)
        tab.host.shut()
        totals.update(taps=played.taps, turns=played.turns)
        waits += played.waits
    figures = totals["taps"] / totals["turns"], median(waits), percentile(waits, 1), sum(waits) / games
    return [name, "yes" if shortcut else "no", pace, totals["turns"], *(f"{figure:.1f}" for figure in figures)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10, help="of each kind")
    games = parser.parse_args().games
    ways = (True, "normal"), (False, "slow")
    rows = [row(name, games, shortcut=shortcut, pace=pace) for name in GAMES for shortcut, pace in ways]
    print_table(["Game", "Keep these", "Pace", "My turns", "Taps a turn", "Median s", "Longest s", "s a game"], rows)
    print(f"\nTargets at the normal pace: at most {TARGET_TAPS} taps a turn, and a median of {TARGET_SECONDS} s.")


if __name__ == "__main__":
    main()
