from collections.abc import Iterator
from functools import partial
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from tqdm import tqdm

from fritz.bots.datafile import DataError
from fritz.bots.fritz.features import EXTRA_COUNTS
from fritz.bots.fritz.network import FILE, SIZES
from fritz.games.fritz.sheet import ALL_BOXES, Sheet
from fritz.training.compiled import Array
from fritz.training.export import read_network, write_network
from fritz.training.fritz.learner import chances, gradient
from fritz.training.fritz.rules import WIDTH, state_of
from fritz.training.fritz.trials import evaluate_by_yardstick, share_won
from fritz.training.fritz.turns import LANES, lanes_of, play_turns, winners
from fritz.training.learner import Learner

PARALLEL_GAMES = 64
MAX_TURNS = 160
SAVE_EVERY = 5_000
TRIAL_GAMES = 20_000
MEMORY = 400_000
BATCH = 384
"""This many states are drawn after each turn of the parallel games, so each is learned from about six times."""
FIRST_RATE, LAST_RATE = 1e-3, 1e-5
TRACE = 0.75
CARELESS_RATES = (0.0, 0.02, 0.02, 0.2)
"""Each game draws one of these shares of random endings, so that the network knows where weak play leads."""


def opening(random: np.random.Generator) -> Array:
    """Return a start for a game: mostly empty sheets, but sometimes a lead or sheets that no good game would reach."""
    kind = random.random()
    if kind < 0.7:
        return state_of(Sheet(), Sheet())
    sheets = []
    for _ in range(2):
        sheet = Sheet(points=int(random.exponential(50)), extra_rolls=int(random.integers(EXTRA_COUNTS)))
        for box in random.integers(len(ALL_BOXES), size=random.integers(40) if kind > 0.82 else 0):
            sheet = sheet.crossed(ALL_BOXES[box])
        sheets.append(sheet)
    return state_of(*sheets) if not any(sheet.finished for sheet in sheets) else opening(random)


def targets(values: Array, lanes: Array, reached: Array, careless: Array) -> Array:
    """Return each state's training target: the exact value of its turn, corrected by the errors of later turns.

    No luck enters: each error is the gap between what a state was taken to be worth and what its turn was worth.
    """
    played = values[np.arange(len(values)), lanes]
    errors = (1 - played[1:] - reached[:-1]).tolist()
    corrections = [0.0] * len(values)
    for turn in reversed(range(len(errors))):
        corrections[turn] = 0 if careless[turn] else TRACE * (errors[turn] - corrections[turn + 1])
    # The lanes that were not played get the same correction, but less of it where they are nearer to certainty.
    doubt = np.minimum(1, (values * (1 - values) + 1e-6) / (played * (1 - played) + 1e-6)[:, None])
    corrected: Array = np.clip(values + doubt * np.array(corrections)[:, None], 0, 1)
    return corrected


class SelfPlay:
    """This is one run of training, which can be saved and taken up again."""

    def __init__(self, seed: int, checkpoint: Path) -> None:
        self.checkpoint = checkpoint
        self.learner, self.games = Learner.untrained(SIZES, (0.08, 0.08, 0.08), np.random.default_rng(seed)), 0
        if checkpoint.exists():
            self._resume()
        self._random = np.random.default_rng([seed, self.games])
        self._states = np.zeros((MEMORY, 2, WIDTH), np.int32)
        self._targets = np.zeros((MEMORY, LANES), np.float32)
        self._remembered = 0

    def _resume(self) -> None:
        try:
            with np.load(self.checkpoint) as saved:
                arrays = [saved[name].reshape(fresh.shape) for name, fresh in vars(self.learner).items()]
                self.learner, self.games = Learner(*arrays), int(saved["games"])
        except (ValueError, KeyError, TypeError, EOFError, BadZipFile):
            raise DataError(f"{self.checkpoint} is not a checkpoint of this network") from None

    def save(self) -> None:
        self.checkpoint.parent.mkdir(parents=True, exist_ok=True)
        draft = self.checkpoint.with_suffix(".draft.npz")
        np.savez(draft, games=self.games, **vars(self.learner))
        draft.replace(self.checkpoint)

    def run(self, games: int) -> Iterator[int]:
        """Play and learn until this many games are played in all, yielding the count after each."""
        random, evaluate = self._random, partial(chances, self.learner.weights)
        states = np.array([opening(random) for _ in range(PARALLEL_GAMES)])
        rates = random.choice(CARELESS_RATES, PARALLEL_GAMES)
        histories: list[list[tuple[Array, ...]]] = [[] for _ in range(PARALLEL_GAMES)]
        while self.games < games:
            careless = random.random(PARALLEL_GAMES) < rates
            turns = play_turns(states, evaluate, careless, random)
            for table, history in enumerate(histories):
                history.append((states[table], turns.values[table], turns.reached[table], careless[table]))
            states = turns.after
            for table, won in enumerate(winners(states).tolist()):
                if (won >= 0 or len(histories[table]) == MAX_TURNS) and self.games < games:
                    self._remember(*map(np.array, zip(*histories[table], strict=True)))
                    states[table], rates[table], histories[table] = opening(random), random.choice(CARELESS_RATES), []
                    self.games += 1
                    yield self.games
            self._learn(self.games / games)

    def _remember(self, states: Array, values: Array, reached: Array, careless: Array) -> None:
        places = (self._remembered + np.arange(len(states))) % MEMORY
        self._states[places], self._targets[places] = states, targets(values, lanes_of(states), reached, careless)
        self._remembered += len(states)

    def _learn(self, progress: float) -> None:
        # While the network is young, its older targets are the worse ones.
        recent = min(MEMORY, self._remembered, max(20_000, self.games * 10))
        if recent >= (20_000 if self.games > 1000 else BATCH):
            places = (self._remembered - 1 - self._random.integers(recent, size=BATCH)) % MEMORY
            rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - progress) ** 2
            self.learner.step(gradient(self.learner.weights, self._states[places], self._targets[places]), rate)


def train_fritz(folder: Path, games: int, seed: int, checkpoint: Path) -> None:
    """Learn by self-play, write the network, and try it against the yardstick."""
    run = SelfPlay(seed, checkpoint)
    run.save()  # A checkpoint that cannot be written should fail now, and not in an hour.
    resumed = min(games, run.games)
    for played in tqdm(run.run(games), "Fritz", total=games, initial=resumed, unit=" games", mininterval=1):
        if played % SAVE_EVERY == 0 or played == games:
            run.save()
    write_network(run.learner.average, folder / FILE)
    print(f"Wrote Fritz's network to {folder}, after {run.games:,} games. Trying it against the yardstick ...")
    trials, evaluate = max(2, min(TRIAL_GAMES, games // 10)), partial(chances, read_network(folder))
    share, margin = share_won(evaluate, evaluate_by_yardstick, trials, np.random.default_rng(seed))
    print(f"It won {share:.1%} +/- {100 * margin:.1f} of {trials:,} games.")
