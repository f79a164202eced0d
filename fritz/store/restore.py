"""This module makes a stored log playable again. Besides the moves made, it checks the dice of a table."""

from fritz.games.protocol import Roll
from fritz.match.chance import Throw
from fritz.match.events import ends_turn
from fritz.match.log import Log
from fritz.match.match import Match, replay
from fritz.match.setup import opening
from fritz.store.fields import damaged


def restore(log: Log) -> Match:
    """Return the match for a stored log, with `fault` set if it cannot be played on."""
    match = replay(log)
    if match.fault or not log.setup.table:
        return match
    if log.setup.start != opening(log.setup.choice):
        return match._replace(fault=str(damaged("start")))
    return match if _follows_its_dice(match) else match._replace(fault=str(damaged("seed")))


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
