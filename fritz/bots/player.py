"""The computer's next move."""

from collections.abc import Sequence
from typing import cast

from fritz.bots import gambler, levels
from fritz.bots.fritz_turn import DECIDED, FritzTurn
from fritz.bots.knowledge import Knowledge
from fritz.bots.levels import FLAWS, Flaws
from fritz.bots.sense import sensible_moves
from fritz.bots.turn import Turn, as_if_last_throw, known_position
from fritz.bots.work import Work
from fritz.bots.yatzy_turn import YatzyTurn
from fritz.dice import FACES, Dice
from fritz.games import GAMES
from fritz.games.fritz import rules as fritz
from fritz.games.protocol import Move, Roll, S, State
from fritz.match.seats import GAMBLER, LEVELS


def choose(view: State, level: str, knowledge: Knowledge, noise: str, tosses: Sequence[Dice] = ()) -> Work[Move]:
    """The move for the mover of `view`, which is always the same for the same arguments.

    `noise` varies a weaker level's misjudgements from game to game. It must not be the seed of the dice.
    `tosses` has the `faces` of each of the mover's rolls in this turn. The gambler plays better for knowing them.
    """
    if level == GAMBLER:
        return (yield from gambler.best_move(view, knowledge, tosses))
    check_level(level)
    turn = yield from knowledge.turn(view)
    if not view.dice:
        return Roll()
    flaws = FLAWS.get((view.game, level))
    if flaws is None or (view.game == "fritz" and turn.value(view) > DECIDED):
        return turn.choices(view)[0].move
    return (yield from _flawed_move(view, turn, flaws, f"{noise}/{level}"))


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise ValueError(f"the level must be one of {', '.join(LEVELS)}, not {level!r}")


def check_move(view: State, move: Move) -> None:
    """Raise `IllegalMoveError` unless the move is legal. A roll needs no faces."""
    GAMES[view.game].apply(view, move.showing(FACES) if isinstance(move, Roll) else move)


def _flawed_move(view: S, turn: Turn[S], flaws: Flaws, noise: str) -> Work[Move]:
    if (noise, view.mover) not in turn.misjudged:
        turn.misjudged = {(noise, view.mover): cast(Turn[S], (yield from _misjudge(view, turn, flaws, noise)))}
    belief = turn.misjudged[noise, view.mover]
    seen = view if flaws.looks_ahead else as_if_last_throw(view)
    yield from belief.solve(seen)
    true = turn.choices(view)
    yield
    sensible = sensible_moves(view, true, flaws.worst)
    yield
    return next((move for move, _ in belief.choices(seen) if move in sensible), true[0].move)


def _misjudge(view: S, turn: Turn[S], flaws: Flaws, noise: str) -> Work[FritzTurn | YatzyTurn]:
    position = known_position(view)
    if isinstance(position, fritz.Position):
        assert isinstance(turn, FritzTurn)
        sheets = [(sheet.marks, sheet.points) for sheet in position.sheets]
        return levels.misjudged_fritz(turn, flaws, levels.leanings(flaws.blur, f"{noise}/{view.mover}/{sheets}"))
    assert isinstance(turn, YatzyTurn)
    occasion = f"{noise}/{view.mover}/{position.mine.entries}"
    return levels.misjudged_yatzy(turn, flaws, levels.leanings(flaws.blur, occasion))
