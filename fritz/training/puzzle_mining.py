"""This is the job of `fritz mine`, which fills a game's file of puzzles."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from typing import cast

import numpy as np
from tqdm import tqdm

from fritz.bots.computer import BotCache
from fritz.bots.fritz.solver import FritzSolver
from fritz.bots.stored import data_folder, disk_cache
from fritz.bots.work import finish
from fritz.coach.puzzles import FILES, THEMES, Puzzle, PuzzleCollection, write_file
from fritz.games.fritz.rules import Position, Use
from fritz.games.fritz.sheet import BOXES_PER_TARGET
from fritz.games.protocol import Roll
from fritz.training import export
from fritz.training.fritz.learner import chances
from fritz.training.fritz.rollouts import rolled_out
from fritz.training.fritz.turns import BatchEvaluator
from fritz.training.puzzle_finding import LEAD, Candidate, candidates_in_a_game, difficulty_of

MOST_PER_GAME = 12
THEME_SHARE = 1.4
"""No theme gets more than this multiple of an equal share of the puzzles."""
KIND_SHARE = {"fritz": 0.15, "yatzy": 0.25}
"""No kind of puzzle gets more than this share of all."""
_HEAD_START = 20
ROLLOUTS = 32
RIVALS_ROLLED_OUT = 2
CONFIRMED_LEAD = LEAD["fritz"] / 2


def mine(game: str, folder: Path, wanted: int, seed: int) -> None:
    """Fill a game's file up to `wanted` puzzles. Those that it holds already keep their numbers and their dates."""
    path = folder / FILES[game]
    kept = list(PuzzleCollection(game, path.read_bytes())) if path.exists() else []
    if len(kept) >= wanted:
        print(f"{path} has {len(kept):,} puzzles already. For new ones, give a greater --count or another --out.")
        return
    bot_cache, verdicts = disk_cache(), Counter[bool]()
    evaluate, random = partial(chances, export.read_network(data_folder())), np.random.default_rng(seed)

    def is_sound(candidate: Candidate) -> bool:
        verdict = game != "fritz" or is_confirmed(candidate, bot_cache, evaluate, random)
        verdicts[verdict] += 1
        return verdict

    found = _new_puzzles(game, kept, wanted, seed, bot_cache, is_sound)
    new = list(tqdm(found, game, total=wanted, initial=len(kept), unit=" puzzles", mininterval=1))
    Random(seed).shuffle(new)  # Or one game's positions would come on days in a row.
    export.write_atomically(path, write_file(game, [*kept, *new]))
    dropped = f" Rollouts did not confirm {verdicts[False]:,} others." if game == "fritz" else ""
    print(f"Wrote {wanted:,} puzzles to {path}, {len(new):,} of them new.{dropped}")


def _new_puzzles(
    game: str, kept: list[Puzzle], wanted: int, seed: int, bot_cache: BotCache, is_sound: Callable[[Candidate], bool]
) -> Iterator[Puzzle]:
    """Yield new puzzles, at most one from a turn. Within a game, the kinds that are rarest so far go first."""
    positions, themes = {one.position for one in kept}, Counter(one.theme for one in kept)
    kinds = Counter(map(_kind, kept))

    def has_room(candidate: Candidate) -> bool:
        """Check limits that grow with the collection, so that its end is as varied as its start."""
        size = themes.total() + _HEAD_START
        fits = (
            themes[candidate.theme] < THEME_SHARE * size / len(THEMES[game])
            and kinds[_kind(candidate)] < KIND_SHARE[game] * size
        )
        return fits and candidate.position not in positions

    for number in count():
        turns = enumerate(candidates_in_a_game(game, f"puzzles/{seed}/{len(kept)}/{number}", bot_cache))
        candidates = {candidate: turn for turn, found in turns for candidate in found}
        for _ in range(MOST_PER_GAME):
            candidate = min(filter(has_room, candidates), key=lambda one: kinds[_kind(one)], default=None)
            if candidate is None:
                break
            candidates = {other: turn for other, turn in candidates.items() if turn != candidates[candidate]}
            if is_sound(candidate):
                positions.add(candidate.position)
                themes[candidate.theme] += 1
                kinds[_kind(candidate)] += 1
                theme, position, best, tempting, _ = candidate
                yield Puzzle(0, theme, difficulty_of(candidate, bot_cache), position, best, tempting)
                if themes.total() == wanted:
                    return


def _kind(puzzle: Puzzle | Candidate) -> str:
    """Return a key that is the same for puzzles that feel alike. Without it, two answers would dominate in Fritz."""
    best = puzzle.best[0]
    takes_three_dots = isinstance(best, Use) and any(box.dots == BOXES_PER_TARGET for box in best.marks)
    keeps_four_alike = isinstance(best, Roll) and len(best.keep) == 4 and len(set(best.keep)) == 1
    if puzzle.position.game == "fritz" and (takes_three_dots or keeps_four_alike):
        return "many alike"
    return f"{puzzle.theme} {type(best).__name__} {type(puzzle.tempting).__name__}"


def is_confirmed(
    candidate: Candidate, bot_cache: BotCache, evaluate: BatchEvaluator, random: np.random.Generator
) -> bool:
    """Tell whether rollouts show the right move ahead of its nearest rivals, and of the tempting move."""
    view = cast(Position, candidate.position)
    solver = cast(FritzSolver, finish(bot_cache.solver(view)))
    estimate = partial(rolled_out, view, solver=solver, evaluate=evaluate, games=ROLLOUTS, random=random)
    best = estimate(candidate.best[0])
    rivals = dict.fromkeys([*candidate.rivals[:RIVALS_ROLLED_OUT], candidate.tempting])
    return all(best.lead_over(estimate(move)) >= CONFIRMED_LEAD for move in rivals)
