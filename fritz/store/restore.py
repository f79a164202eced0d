"""A stored log made playable again. Its replay checks the past; this also checks what is still to come."""

from dataclasses import replace

from fritz.games.protocol import IllegalMoveError, NotationError, Roll
from fritz.match.chance import Throw
from fritz.match.log import Log
from fritz.match.match import Match, replay
from fritz.match.scripts import choices, played_out
from fritz.match.seats import Here, Recorded
from fritz.match.setup import Purpose
from fritz.store.fields import damaged


def restore(log: Log) -> Match:
    """The match, with `fault` set if it cannot be played on."""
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
    rolls = ((at, step.move) for at, step in enumerate(match.steps) if isinstance(step.move, Roll))
    return all(
        roll == roll.showing(match.setup.dice.faces(Throw(match.game, match.first, match.steps[:at], count)))
        for count, (at, roll) in enumerate(rolls)
    )


def _plays_on(script: str, made: list[str], log: Log) -> bool:
    """Whether the script begins with the choices made, and goes on to the end of the game."""
    alone = Log(log.id, log.date, replace(log.setup, players=(Here(),), me=0), log.names[:1])
    try:
        whole = played_out(replay(alone), script)
    except (NotationError, IllegalMoveError):
        return False
    return whole.resigned is None and choices(whole, 0)[: len(made)] == made
