"""This module makes a stored log playable again. Besides the moves made, it checks the dice and scripts to come."""

from fritz.games.protocol import IllegalMoveError, NotationError, Roll
from fritz.match.chance import Throw
from fritz.match.events import ends_turn
from fritz.match.log import Log
from fritz.match.match import Match, replay
from fritz.match.scripts import choices, played_out
from fritz.match.seats import Here, Recorded
from fritz.match.setup import Purpose
from fritz.store.fields import damaged
from fritz.values import replace


def restore(log: Log) -> Match:
    """Return the match for a stored log, with `fault` set if it cannot be played on."""
    match = replay(log)
    if match.fault or log.setup.purpose != Purpose.CHALLENGE:
        return match
    if not _follows_its_dice(match):
        return match._replace(fault=str(damaged("seed")))
    for seat, player in enumerate(log.setup.players):
        if isinstance(player, Recorded) and not _plays_on(player.script, choices(match, seat), log):
            return match._replace(fault=str(damaged("script")))
    return match


def _follows_its_dice(match: Match) -> bool:
    throws = turns = 0
    for at, step in enumerate(match.steps):
        if isinstance(step.move, Roll):
            throw = Throw(match.game, match.first, match.steps[:at], throws, turns)
            if step.move != step.move.showing(match.setup.dice.faces(throw)):
                return False
            throws += 1
        turns += ends_turn(match.game, step)
    return True


def _plays_on(script: str, made: list[str], log: Log) -> bool:
    """Tell whether a script begins with the choices that were made, and goes on to the end of the game."""
    alone = Log(log.id, log.date, replace(log.setup, players=(Here(),), me=0), log.names[:1])
    try:
        whole = played_out(replay(alone), script)
    except (NotationError, IllegalMoveError):
        return False
    return whole.resigned is None and choices(whole, 0)[: len(made)] == made
