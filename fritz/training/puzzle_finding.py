"""This module finds positions in play where one move is clearly best, and a weaker level makes another."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple, cast

from fritz.api.contests import MAX_TURNS, SeededGame
from fritz.bots.computer import BotCache
from fritz.bots.player import choose
from fritz.bots.solver import rounded
from fritz.bots.work import finish
from fritz.coach.game_coach import coach_for
from fritz.coach.puzzles import Difficulty
from fritz.coach.study import study
from fritz.coach.themes import Theme
from fritz.coach.yatzy.traits import JOKERS
from fritz.dice import DICE_COUNT, FACES
from fritz.games import GAMES, AnyGame
from fritz.games.fritz import rules as fritz
from fritz.games.protocol import Move, Roll, State
from fritz.games.registry import LEVELS
from fritz.games.yatzy import rules as yatzy

LEAD = {"fritz": 0.015, "yatzy": 2.5}
"""The right moves must be this far ahead of every other, in winning chance or in points."""
OPEN_GAME = 0.1
"""In a Fritz puzzle, each side has at least this chance."""
LAST_ROUND = 10
"""After this round of Yatzy Duel, the other's total matters too much for the most points to be the answer."""
MOST_RIGHT = 3
REPLAYS = 8
"""Each turn of a game is played this many more times, with other dice."""
WEAKER = LEVELS[:-1]
NOISES = ("", "b", "c")
"""Each weaker level tries a puzzle once with each of these seeds. `fritz advise` uses the first."""
LEAST_MISSES = {Difficulty.HARD: 6, Difficulty.MEDIUM: 4, Difficulty.EASY: 1}


class Candidate(NamedTuple):
    """A candidate is a position that may become a puzzle."""

    theme: Theme
    position: State
    best: tuple[Move, ...]
    tempting: Move
    rivals: tuple[Move, ...]
    """These are the wrong moves, the best first."""


def candidates_in_a_game(name: str, seed: str, bot_cache: BotCache) -> Iterator[list[Candidate]]:
    """Play one game between two levels, and yield the candidates from each turn."""
    game, chance = GAMES[name], Random(seed)
    seeded, levels = SeededGame(game, seed, 0), chance.choices(LEVELS, k=2)
    for _ in range(MAX_TURNS):
        if game.outcome(seeded.position):
            return
        yield _candidates(game, _from_the_first_seat(seeded.view), bot_cache, chance)
        move: Move = Roll()
        seeded.play(move)
        while not game.ends_turn(move):
            move = finish(choose(seeded.view, levels[seeded.view.mover], bot_cache, seed))
            seeded.play(move)


def _from_the_first_seat(view: State) -> State:
    if isinstance(view, yatzy.Position):
        return yatzy.Position((view.mine, view.sheets[1 - view.mover]))
    position = cast(fritz.Position, view)
    return position._replace(sheets=(position.mine, position.theirs), mover=0)


def _candidates(game: AnyGame, start: State, bot_cache: BotCache, chance: Random) -> list[Candidate]:
    if isinstance(start, yatzy.Position) and start.round > LAST_ROUND:
        return []
    views = dict.fromkeys(view for _ in range(REPLAYS) for view in _replayed(game, start, bot_cache, chance))
    clear = {view: moves for view in views if (moves := right_and_rivals(view, bot_cache))}
    tempting: dict[State, Move] = {}
    for level in reversed(WEAKER):  # Level by level, as a turn keeps only one level's misjudgements.
        for view, (_, rivals) in clear.items():
            if view not in tempting and (move := finish(choose(view, level, bot_cache, NOISES[0]))) in rivals:
                tempting[view] = move
    return [
        candidate for view, move in tempting.items() if (candidate := _candidate(view, *clear[view], move, bot_cache))
    ]


def _replayed(game: AnyGame, view: State, bot_cache: BotCache, chance: Random) -> Iterator[State]:
    """Play a turn again with other dice, and yield each position until the expert stops throwing."""
    move: Move = Roll()
    while isinstance(move, Roll):
        view = game.apply(view, move.showing(tuple(chance.choices(FACES, k=DICE_COUNT))))
        yield view
        move = finish(bot_cache.solver(view)).choices(view)[0].move


def right_and_rivals(view: State, bot_cache: BotCache) -> tuple[list[Move], list[Move]] | None:
    """Return the right and the wrong moves, or None if the gap is small. A part of a right move is neither."""
    choices = finish(bot_cache.solver(view)).choices(view)
    best = choices[0].value
    if view.game == "fritz" and not OPEN_GAME <= best <= 1 - OPEN_GAME:
        return None
    right = [move for move, value in choices if rounded(value) == rounded(best)]
    rivals = []
    for move, value in choices[len(right) :]:
        if not any(coach_for(view.game).includes(view, one, move) for one in right):
            if best - value < LEAD[view.game]:
                return None
            rivals.append(move)
    return (right, rivals) if rivals and len(right) <= MOST_RIGHT else None


def _candidate(
    view: State, right: list[Move], rivals: list[Move], tempting: Move, bot_cache: BotCache
) -> Candidate | None:
    """Return the candidate, or None if the wrong move would tempt no person."""
    studied = finish(study(view, bot_cache))
    outlook = finish(studied.outlook(tempting))
    if outlook.is_pointless or (outlook.is_exact and JOKERS in outlook.shares):
        return None
    return Candidate(finish(studied.theme(tempting)), view, tuple(right), tempting, tuple(rivals))


def difficulty_of(candidate: Candidate, bot_cache: BotCache) -> Difficulty:
    tries = (finish(choose(candidate.position, level, bot_cache, noise)) for noise in NOISES for level in WEAKER)
    misses = sum(move not in candidate.best for move in tries)
    return next(one for one, least in LEAST_MISSES.items() if misses >= least)
