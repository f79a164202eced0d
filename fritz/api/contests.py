"""This module plays computer players against each other, and says how sure the result is."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import covariance, fmean, stdev, variance
from typing import NamedTuple, Protocol

from fritz.bots.computer import BotCache, computer_for
from fritz.bots.player import choose
from fritz.bots.work import Work, finish
from fritz.dice import Dice, seeded_faces
from fritz.games import AnyGame
from fritz.games.protocol import SEATS, Move, Roll, Seat, State
from fritz.games.registry import SPECS
from fritz.record.rating import Errors, turn_weight

MAX_TURNS = 400
FEWEST_TO_FIT = 20
"""With fewer games than this, luck is not taken out of the result."""
_Z95 = 1.96


class Player(Protocol):
    def __call__(self, view: State, noise: str, tosses: Sequence[Dice] = (), /) -> Move:
        """Choose a move. `noise` seeds the player's mistakes, and `tosses` are its throws so far in this turn."""


def built_in_players(game: AnyGame, bot_cache: BotCache) -> dict[str, Player]:
    """Return a game's levels and baselines by name, or raise `NotationError` if it has no computer player."""

    def at_level(level: str) -> Player:
        return lambda view, noise, tosses=(): finish(choose(view, level, bot_cache, noise, tosses))

    def at_random(view: State, noise: str, tosses: Sequence[Dice] = ()) -> Move:
        return Random(f"{noise}/{game.format(view)}").choice(game.legal_moves(view))

    def baseline(choose_move: Callable[[State], Work[Move]]) -> Player:
        return lambda view, noise, tosses=(): finish(choose_move(view)) if view.dice else Roll()

    baselines = {name: baseline(one) for name, one in computer_for(game.name).baselines.items()}
    return {level: at_level(level) for level in SPECS[game.name].levels} | {"random": at_random} | baselines


class SeededGame:
    """This is a game in progress whose dice follow from a seed that neither player sees."""

    def __init__(self, game: AnyGame, seed: str, first: Seat, start: State | None = None) -> None:
        start = start or game.start(first)
        self.game, self.position, self._seed, self._throws = game, start, seed, 0
        self.tosses: tuple[Dice, ...] = (start.dice,) if start.rolls == 1 else ()
        """These are the faces of each of the mover's throws in this turn."""
        # A start after one throw tells what that was, so the round's other player gets it too.
        self._first_throw = start.dice if start.rolls == 1 and SPECS[game.name].shared_dice else ()

    @property
    def view(self) -> State:
        return self.game.view(self.position, self.position.mover)

    def play(self, move: Move) -> None:
        is_opening = isinstance(move, Roll) and not self.position.rolls
        if isinstance(move, Roll):
            seeded = seeded_faces(self._seed, self.game.throw_name(self.position, self._throws))
            move = move.showing(self._first_throw if is_opening and self._first_throw else seeded)
        self.position = self.game.apply(self.position, move)
        if is_opening:
            self._first_throw = ()
        if isinstance(move, Roll):
            self._throws, self.tosses = self._throws + 1, (*self.tosses, move.faces)
        elif self.game.ends_turn(move):
            self.tosses = ()


class GameRecord(NamedTuple):
    """This records one game. Luck and losses are by the expert's values, in winning chance or in points."""

    result: float
    """This is 1 if seat 0 won, 0 if it lost, and a half for a draw or a game that reached the cap on turns."""
    capped: bool
    turns: int
    scores: tuple[int, int]
    luck: float
    """This is seat 0's luck less seat 1's."""
    errors: tuple[Errors, Errors]

    def for_the_other_seat(self) -> "GameRecord":
        return GameRecord(1 - self.result, self.capped, self.turns, self.scores[::-1], -self.luck, self.errors[::-1])


def play_game(
    seeded: SeededGame, players: Sequence[Player], bot_cache: BotCache, noise: str, max_turns: int
) -> GameRecord:
    luck, losses, weights, turns = [0.0, 0.0], [0.0, 0.0], [0.0, 0.0], 0
    is_chance = computer_for(seeded.game.name).values_are_chances
    while not (outcome := seeded.game.outcome(seeded.position)) and turns < max_turns:
        view = seeded.view
        move = players[view.mover](view, noise, seeded.tosses)
        seeded.play(move)
        solver = finish(bot_cache.solver(view))
        expected = solver.move_value(view, move)
        losses[view.mover] += max(0, solver.value(view) - expected)
        luck[view.mover] += solver.value(seeded.view) - expected if isinstance(move, Roll) else 0
        weights[view.mover] += 0 if view.dice else turn_weight(solver.value(seeded.view), is_chance)
        turns += seeded.game.ends_turn(move)
    result = 0.5 if outcome is None or outcome.winner is None else 1 - outcome.winner
    errors = Errors(losses[0], weights[0]), Errors(losses[1], weights[1])
    return GameRecord(result, outcome is None, turns, seeded.position.scores, luck[0] - luck[1], errors)


def play_games(
    game: AnyGame,
    players: Sequence[Player],
    bot_cache: BotCache,
    games: int,
    seed: str,
    max_turns: int = MAX_TURNS,
    start: State | None = None,
) -> Iterator[GameRecord]:
    """Play games in which the players take turns to start. From a given start, they swap sheets instead."""
    for number in range(games):
        seeded = SeededGame(game, f"{seed}/{number}", number % 2, start)
        if start and number % 2:
            yield play_game(seeded, players[::-1], bot_cache, str(number), max_turns).for_the_other_seat()
        else:
            yield play_game(seeded, players, bot_cache, str(number), max_turns)


class Result(NamedTuple):
    """A result says how the first player did against the second."""

    games: int
    wins: int
    losses: int
    draws: int
    """The draws include the games that reached the cap on turns."""
    capped: int
    share: float
    """This is the share of games won with the luck taken out. A draw counts half."""
    margin: float
    """The true share lies within this of `share`, 95 times in 100."""
    plain_share: float
    plain_margin: float
    turns: float
    scores: tuple[float, float]
    thrown_away: tuple[float, float]
    """This is what each player's choices lost against the expert's. Like turns and scores, it is a mean per game."""
    ratings: tuple[int, int]
    """These are the two players' ratings on the Elo scale, which follow from their choices in these games."""


def tally(game: str, played: Sequence[GameRecord]) -> Result:
    """Sum up some games as the first player's result, with and without the luck."""
    results, lucks = [one.result for one in played], [one.luck for one in played]
    # Luck has a mean of zero, so any multiple of it can be subtracted. This multiple leaves the least variance.
    fits = len(played) >= FEWEST_TO_FIT and variance(lucks) > 0
    weight = covariance(results, lucks) / variance(lucks) if fits else 0
    adjusted = [result - weight * luck for result, luck in zip(results, lucks, strict=True)]
    first, second = (Errors(*map(fmean, zip(*(one.errors[seat] for one in played), strict=True))) for seat in SEATS)
    return Result(
        games=len(played),
        wins=results.count(1),
        losses=results.count(0),
        draws=results.count(0.5),
        capped=sum(one.capped for one in played),
        share=min(1, max(0, fmean(adjusted))),
        margin=_margin(adjusted),
        plain_share=fmean(results),
        plain_margin=_margin(results),
        turns=fmean(one.turns for one in played),
        scores=(fmean(one.scores[0] for one in played), fmean(one.scores[1] for one in played)),
        thrown_away=(first.lost, second.lost),
        ratings=(first.rating(game), second.rating(game)),
    )


def _margin(samples: list[float]) -> float:
    """Return the 95% margin. It is never under 3/n, which is how common a result may be that n games did not show."""
    spread = _Z95 * stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else 1
    return min(1, max(spread, 3 / len(samples)))
