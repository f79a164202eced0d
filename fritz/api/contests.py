"""Plays computer players against each other, and says how sure the result is."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import covariance, fmean, stdev, variance
from typing import NamedTuple

from fritz.api import baselines
from fritz.bots.knowledge import Knowledge
from fritz.bots.player import choose
from fritz.bots.work import finish
from fritz.dice import Dice, seeded_faces
from fritz.games import AnyGame
from fritz.games.protocol import Move, Roll, Seat, State
from fritz.games.yatzy.rules import Joker
from fritz.match.seats import GAMBLER, LEVELS

Player = Callable[[State, str], Move]
"""From a seat's view, and the game's noise, to a move."""

MAX_TURNS = 400
FEWEST_TO_FIT = 20
"""With fewer games than this, the luck is left in."""
_Z95 = 1.96


@dataclass(frozen=True)
class Gambler:
    """The one player that also uses what has fallen for it in this turn."""

    knowledge: Knowledge

    def __call__(self, view: State, noise: str, tosses: Sequence[Dice] = ()) -> Move:
        return finish(choose(view, GAMBLER, self.knowledge, noise, tosses))


def built_in_players(game: AnyGame, knowledge: Knowledge) -> dict[str, Player]:
    def at_level(level: str) -> Player:
        return lambda view, noise: finish(choose(view, level, knowledge, noise))

    players: dict[str, Player] = {"random": baselines.at_random, "greedy": baselines.greedy}
    if game.name == "fritz":
        players["yardstick"] = baselines.by_yardstick
    else:
        players[GAMBLER] = Gambler(knowledge)
    return {level: at_level(level) for level in LEVELS} | players


class SeededGame:
    """A game with seeded dice, which neither player can foresee."""

    def __init__(self, game: AnyGame, seed: str, first: Seat, start: State | None = None) -> None:
        start = start or game.start(first)
        self.game, self.position, self._seed, self._throws = game, start, seed, 0
        self.tosses: tuple[Dice, ...] = (start.dice,) if start.rolls == 1 else ()
        """What has fallen for the mover in this turn."""
        # A start after one throw tells what that was, so the round's other player gets it too.
        self._first_throw = start.dice if start.rolls == 1 and game.turns_per_round > 1 else ()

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


class Played(NamedTuple):
    """One game. Luck and losses are by the expert's values, in winning chance or in points."""

    result: float
    """For seat 0: 1 for a win, 0 for a loss, and a half for a draw or a game that reached the cap."""
    capped: bool
    turns: int
    scores: tuple[int, int]
    luck: float
    """Seat 0's, less seat 1's."""
    losses: tuple[float, float]

    def for_the_other_seat(self) -> "Played":
        return Played(1 - self.result, self.capped, self.turns, self.scores[::-1], -self.luck, self.losses[::-1])


def play_game(
    seeded: SeededGame, players: Sequence[Player], knowledge: Knowledge, noise: str, max_turns: int
) -> Played:
    luck, losses, turns = [0.0, 0.0], [0.0, 0.0], 0
    while not (outcome := seeded.game.outcome(seeded.position)) and turns < max_turns:
        view = seeded.view
        player = players[view.mover]
        move = player(view, noise, seeded.tosses) if isinstance(player, Gambler) else player(view, noise)
        seeded.play(move)
        turn = finish(knowledge.turn(view))
        expected = turn.move_value(view, move)
        losses[view.mover] += max(0, turn.value(view) - expected)
        luck[view.mover] += turn.value(seeded.view) - expected if isinstance(move, Roll) else 0
        turns += not isinstance(move, Roll | Joker)
    result = 0.5 if outcome is None or outcome.winner is None else 1 - outcome.winner
    return Played(result, outcome is None, turns, seeded.position.scores, luck[0] - luck[1], (losses[0], losses[1]))


def play_games(
    game: AnyGame,
    players: Sequence[Player],
    knowledge: Knowledge,
    games: int,
    seed: str,
    max_turns: int = MAX_TURNS,
    start: State | None = None,
) -> Iterator[Played]:
    """The players take turns to start. From a given start they change sheets, which need not be alike."""
    for number in range(games):
        seeded = SeededGame(game, f"{seed}/{number}", number % 2, start)
        if start and number % 2:
            yield play_game(seeded, players[::-1], knowledge, str(number), max_turns).for_the_other_seat()
        else:
            yield play_game(seeded, players, knowledge, str(number), max_turns)


class Result(NamedTuple):
    """Of the first player against the second."""

    games: int
    wins: int
    losses: int
    draws: int
    """Those that reached the cap on turns included."""
    capped: int
    share: float
    """Of the games won, a draw counting half, with the luck taken out."""
    margin: float
    """The true share lies within this of `share`, 95 times in 100."""
    plain_share: float
    plain_margin: float
    turns: float
    scores: tuple[float, float]
    thrown_away: tuple[float, float]
    """Each player's losses to the expert's choices. Like turns and scores, it is the mean for a game."""


def tally(played: Sequence[Played]) -> Result:
    results, lucks = [one.result for one in played], [one.luck for one in played]
    # Luck has a mean of zero, so any multiple of it can be subtracted. This multiple leaves the least variance.
    fits = len(played) >= FEWEST_TO_FIT and variance(lucks) > 0
    weight = covariance(results, lucks) / variance(lucks) if fits else 0
    adjusted = [result - weight * luck for result, luck in zip(results, lucks, strict=True)]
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
        thrown_away=(fmean(one.losses[0] for one in played), fmean(one.losses[1] for one in played)),
    )


def _margin(samples: list[float]) -> float:
    """Never under 3/n, which is how common a result may be that n games did not show."""
    spread = _Z95 * stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else 1
    return min(1, max(spread, 3 / len(samples)))
