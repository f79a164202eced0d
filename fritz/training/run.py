"""These are the jobs of `fritz train`, with their progress bars and their reports."""

from functools import partial
from pathlib import Path

import numpy as np
from tqdm import tqdm

from fritz.bots.fritz.network import FILE as FRITZ_FILE
from fritz.bots.yatzy.gambler.network import FILE as GAMBLER_FILE
from fritz.training import export
from fritz.training.compiled import Array
from fritz.training.fritz.learner import chances
from fritz.training.fritz.selfplay import SelfPlay
from fritz.training.fritz.trials import evaluate_by_yardstick, share_won
from fritz.training.yatzy import gambler_learner
from fritz.training.yatzy import solver as yatzy_solver

SAVE_EVERY = 5_000
TRIAL_GAMES = 20_000


def solved_yatzy() -> Array:
    table = yatzy_solver.empty_table()
    for _ in tqdm(yatzy_solver.solve(table), "Yatzy Duel", total=len(table) - 1, unit=" sheets", mininterval=1):
        pass
    return table


def train_yatzy(folder: Path, table: Array) -> None:
    export.write_yatzy_tables(table, folder)
    totals = ", ".join(f"{total:.4f}" for total in table[0, :, 0])
    print(f"Wrote Yatzy Duel's tables to {folder}. Expected totals with 0 to 3 jokers: {totals}.")


def train_gambler(folder: Path, table: Array, games: int, seed: int) -> None:
    random = np.random.default_rng(seed)
    learner = gambler_learner.untrained(random)
    with tqdm(desc="The gambler", total=games, unit=" games", mininterval=1) as bar:
        for played in gambler_learner.learn(learner, table, games, random):
            bar.update(played)
    export.write_network(learner.average, folder / GAMBLER_FILE)
    print(f"Wrote the gambler's network to {folder}, after {games:,} games. Try it: fritz arena yatzy gambler expert")


def train_fritz(folder: Path, games: int, seed: int, checkpoint: Path) -> None:
    run = SelfPlay(seed, checkpoint)
    run.save()  # A checkpoint that cannot be written should fail now, and not in an hour.
    for played in tqdm(
        run.run(games), "Fritz", total=games, initial=min(games, run.games), unit=" games", mininterval=1
    ):
        if played % SAVE_EVERY == 0 or played == games:
            run.save()
    export.write_network(run.learner.average, folder / FRITZ_FILE)
    print(
        f"Wrote Fritz's network to {folder}, after {run.games:,} games. Trying it against the yardstick ...", flush=True
    )
    trials, evaluate = max(2, min(TRIAL_GAMES, games // 10)), partial(chances, export.read_network(folder))
    share, margin = share_won(evaluate, evaluate_by_yardstick, trials, np.random.default_rng(seed))
    print(f"It won {share:.1%} +/- {100 * margin:.1f} of {trials:,} games.")
