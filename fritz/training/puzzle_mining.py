"""The job of `fritz mine`: fills a game's file of puzzles."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

import numpy as np
from tqdm import tqdm

from fritz.bots.fritz_turn import FritzTurn
from fritz.bots.knowledge import Knowledge
from fritz.bots.stored import data_folder, stored_knowledge
from fritz.bots.work import finish
from fritz.coach.puzzles.collection import FILES, Puzzles, write_file
from fritz.coach.puzzles.puzzle import Puzzle
from fritz.coach.themes import THEMES
from fritz.games.fritz.rules import Position, Use
from fritz.games.fritz.sheet import BOXES_PER_TARGET
from fritz.games.protocol import Roll
from fritz.training import export
from fritz.training.fritz_turns import Judge
from fritz.training.learner import chances
from fritz.training.puzzle_finding import LEAD, Find, difficulty_of, finds_in_a_game
from fritz.training.puzzle_rollouts import rolled_out

MOST_PER_GAME = 12
THEME_SHARE = 1.4
"""No theme gets more than this multiple of an equal share."""
KIND_SHARE = {"fritz": 0.15, "yatzy": 0.25}
"""Nor any kind more than this share of all."""
_HEAD_START = 20
ROLLOUTS = 32
RIVALS_ROLLED_OUT = 2
CONFIRMED_LEAD = LEAD["fritz"] / 2


def mine(game: str, folder: Path, wanted: int, seed: int) -> None:
    """Puzzles that the folder holds already keep their numbers, and so their dates."""
    path = folder / FILES[game]
    kept = list(Puzzles(game, path.read_bytes())) if path.exists() else []
    if len(kept) >= wanted:
        print(f"{path} has {len(kept):,} puzzles already. For new ones, give a greater --count or another --out.")
        return
    knowledge, verdicts = stored_knowledge(), Counter[bool]()
    judge, random = partial(chances, export.read_network(data_folder())), np.random.default_rng(seed)

    def is_sound(find: Find) -> bool:
        verdict = game != "fritz" or is_confirmed(find, knowledge, judge, random)
        verdicts[verdict] += 1
        return verdict

    found = _new_puzzles(game, kept, wanted, seed, knowledge, is_sound)
    new = list(tqdm(found, game, total=wanted, initial=len(kept), unit=" puzzles", mininterval=1))
    Random(seed).shuffle(new)  # Or one game's positions would come on days in a row.
    export.write_whole(path, write_file(game, [*kept, *new]))
    dropped = f" Rollouts did not confirm {verdicts[False]:,} others." if game == "fritz" else ""
    print(f"Wrote {wanted:,} puzzles to {path}, {len(new):,} of them new.{dropped}")


def _new_puzzles(
    game: str, kept: list[Puzzle], wanted: int, seed: int, knowledge: Knowledge, is_sound: Callable[[Find], bool]
) -> Iterator[Puzzle]:
    """At most one from a turn. Within a game, the kinds that are rarest so far go first."""
    positions, themes = {one.position for one in kept}, Counter(one.theme for one in kept)
    kinds = Counter(map(_kind, kept))

    def has_room(find: Find) -> bool:
        """The limits grow with the collection, so that its end is as varied as its start."""
        size = themes.total() + _HEAD_START
        fits = (
            themes[find.theme] < THEME_SHARE * size / len(THEMES[game]) and kinds[_kind(find)] < KIND_SHARE[game] * size
        )
        return fits and find.position not in positions

    for number in count():
        turns = enumerate(finds_in_a_game(game, f"puzzles/{seed}/{len(kept)}/{number}", knowledge))
        finds = {find: turn for turn, found in turns for find in found}
        for _ in range(MOST_PER_GAME):
            find = min(filter(has_room, finds), key=lambda one: kinds[_kind(one)], default=None)
            if find is None:
                break
            finds = {other: turn for other, turn in finds.items() if turn != finds[find]}
            if is_sound(find):
                positions.add(find.position)
                themes[find.theme] += 1
                kinds[_kind(find)] += 1
                yield Puzzle(0, find.theme, difficulty_of(find, knowledge), find.position, find.best, find.tempting)
                if themes.total() == wanted:
                    return


def _kind(puzzle: Puzzle | Find) -> str:
    """Puzzles of one kind feel alike. Two answers in Fritz would otherwise be those of most puzzles."""
    best = puzzle.best[0]
    takes_three_dots = isinstance(best, Use) and any(box.dots == BOXES_PER_TARGET for box in best.marks)
    keeps_four_alike = isinstance(best, Roll) and len(best.keep) == 4 and len(set(best.keep)) == 1
    if puzzle.position.game == "fritz" and (takes_three_dots or keeps_four_alike):
        return "many alike"
    return f"{puzzle.theme} {type(best).__name__} {type(puzzle.tempting).__name__}"


def is_confirmed(find: Find, knowledge: Knowledge, judge: Judge, random: np.random.Generator) -> bool:
    """Whether games played out show the right move ahead of its nearest rivals, and of the tempting move."""
    view = find.position
    assert isinstance(view, Position)
    turn = finish(knowledge.turn(view))
    assert isinstance(turn, FritzTurn)
    estimate = partial(rolled_out, view, turn=turn, judge=judge, games=ROLLOUTS, random=random)
    best = estimate(find.best[0])
    rivals = dict.fromkeys([*find.rivals[:RIVALS_ROLLED_OUT], find.tempting])
    return all(best.lead_over(estimate(move)) >= CONFIRMED_LEAD for move in rivals)
