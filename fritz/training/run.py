"""The jobs of `fritz train`, with their progress and their reports."""

from functools import partial
from pathlib import Path

import numpy as np
from tqdm import tqdm

from fritz.training import duel_learner, export, yatzy_solver
from fritz.training.compiled import Array
from fritz.training.fritz_trials import share_won, yardstick_judge
from fritz.training.learner import chances
from fritz.training.selfplay import SelfPlay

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
    learner = duel_learner.untrained(random)
    with tqdm(desc="The gambler", total=games, unit=" games", mininterval=1) as bar:
        for played in duel_learner.learn(learner, table, games, random):
            bar.update(played)
    export.write_duel_network(learner.average, folder)
    print(f"Wrote the gambler's network to {folder}, after {games:,} games. Try it: fritz arena yatzy gambler expert")


def train_fritz(folder: Path, games: int, seed: int, checkpoint: Path) -> None:
    run = SelfPlay(seed, checkpoint)
    run.save()  # A checkpoint that cannot be written should fail now, and not in an hour.
    for played in tqdm(
        run.run(games), "Fritz", total=games, initial=min(games, run.games), unit=" games", mininterval=1
    ):
        if played % SAVE_EVERY == 0 or played == games:
            run.save()
    export.write_network(run.learner.average, folder)
    print(
        f"Wrote Fritz's network to {folder}, after {run.games:,} games. Trying it against the yardstick ...", flush=True
    )
    trials, judge = max(2, min(TRIAL_GAMES, games // 10)), partial(chances, export.read_network(folder))
    share, margin = share_won(judge, yardstick_judge, trials, np.random.default_rng(seed))
    print(f"It won {share:.1%} +/- {100 * margin:.1f} of {trials:,} games.")
