"""Finds positions in play where one move is clearly best, and a weaker level makes another."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from fritz.api.contests import MAX_TURNS, SeededGame
from fritz.bots.knowledge import Knowledge
from fritz.bots.player import choose
from fritz.bots.turn import known_position, rounded
from fritz.bots.work import finish
from fritz.coach.hints import outdoes
from fritz.coach.puzzles.puzzle import Difficulty
from fritz.coach.study import study
from fritz.coach.themes import Theme
from fritz.coach.yatzy.traits import SECOND_JOKER
from fritz.dice import DICE_COUNT, FACES
from fritz.games import GAMES, AnyGame
from fritz.games.protocol import Move, Roll, State
from fritz.games.yatzy import rules as yatzy
from fritz.match.seats import LEVELS

LEAD = {"fritz": 0.015, "yatzy": 2.5}
"""By how much the right moves are ahead of every other, in winning chance or in points."""
OPEN_GAME = 0.1
"""In Fritz, each side has at least this chance."""
LAST_ROUND = 10
"""Later in Yatzy Duel, the other's total has too much say for the most points to be the right answer."""
MOST_RIGHT = 3
REPLAYS = 8
"""Each turn of a game is played so many times, with other dice."""
WEAKER = LEVELS[:-1]
NOISES = ("", "b", "c")
"""Each weaker level tries a puzzle once with each. The first is that of `fritz advise`."""
LEAST_MISSES = {Difficulty.HARD: 6, Difficulty.MEDIUM: 4, Difficulty.EASY: 1}


class Find(NamedTuple):
    theme: Theme
    position: State
    best: tuple[Move, ...]
    tempting: Move
    rivals: tuple[Move, ...]
    """The wrong moves, the best first."""


def finds_in_a_game(name: str, seed: str, knowledge: Knowledge) -> Iterator[list[Find]]:
    """For each turn of one game between two levels."""
    game, chance = GAMES[name], Random(seed)
    seeded, levels = SeededGame(game, seed, 0), chance.choices(LEVELS, k=2)
    for _ in range(MAX_TURNS):
        if game.outcome(seeded.position):
            return
        yield _finds(game, _from_the_first_seat(seeded.view), knowledge, chance)
        move: Move = Roll()
        seeded.play(move)
        while not game.ends_turn(move):
            move = finish(choose(seeded.view, levels[seeded.view.mover], knowledge, seed))
            seeded.play(move)


def _from_the_first_seat(view: State) -> State:
    position = known_position(view)
    if isinstance(position, yatzy.Position):
        return yatzy.Position((position.mine, position.sheets[1 - position.mover]))
    return position._replace(sheets=(position.mine, position.theirs), mover=0)


def _finds(game: AnyGame, start: State, knowledge: Knowledge, chance: Random) -> list[Find]:
    if isinstance(start, yatzy.Position) and start.round > LAST_ROUND:
        return []
    views = dict.fromkeys(view for _ in range(REPLAYS) for view in _replayed(game, start, knowledge, chance))
    clear = {view: moves for view in views if (moves := right_and_rivals(view, knowledge))}
    tempting: dict[State, Move] = {}
    for level in reversed(WEAKER):  # Level by level, as a turn keeps only one level's misjudgements.
        for view, (_, rivals) in clear.items():
            if view not in tempting and (move := finish(choose(view, level, knowledge, NOISES[0]))) in rivals:
                tempting[view] = move
    return [find for view, move in tempting.items() if (find := _find(view, *clear[view], move, knowledge))]


def _replayed(game: AnyGame, view: State, knowledge: Knowledge, chance: Random) -> Iterator[State]:
    """The expert's choices in one more playing of a turn, up to its first move that throws no dice."""
    move: Move = Roll()
    while isinstance(move, Roll):
        view = game.apply(view, move.showing(tuple(chance.choices(FACES, k=DICE_COUNT))))
        yield view
        move = finish(knowledge.turn(view)).choices(view)[0].move


def right_and_rivals(view: State, knowledge: Knowledge) -> tuple[list[Move], list[Move]] | None:
    """None unless the right moves are clearly ahead. A use that is only part of a right one is no rival."""
    choices = finish(knowledge.turn(view)).choices(view)
    best = choices[0].value
    if view.game == "fritz" and not OPEN_GAME <= best <= 1 - OPEN_GAME:
        return None
    right = [move for move, value in choices if rounded(value) == rounded(best)]
    rivals = []
    for move, value in choices[len(right) :]:
        if not any(outdoes(view, one, move) for one in right):
            if best - value < LEAD[view.game]:
                return None
            rivals.append(move)
    return (right, rivals) if rivals and len(right) <= MOST_RIGHT else None


def _find(view: State, right: list[Move], rivals: list[Move], tempting: Move, knowledge: Knowledge) -> Find | None:
    """None if no person would be tempted."""
    studied = finish(study(view, knowledge))
    outlook = finish(studied.outlook(tempting))
    if outlook.is_pointless or any(trait.kind == SECOND_JOKER for trait in outlook.traits if outlook.is_exact):
        return None
    return Find(finish(studied.theme(tempting)), view, tuple(right), tempting, tuple(rivals))


def difficulty_of(find: Find, knowledge: Knowledge) -> Difficulty:
    tries = (finish(choose(find.position, level, knowledge, noise)) for noise in NOISES for level in WEAKER)
    misses = sum(move not in find.best for move in tries)
    return next(one for one, least in LEAST_MISSES.items() if misses >= least)
