"""This module puts a game into the fragment of a link: a challenge, its result, or a game to look through."""

from fritz.games.protocol import IllegalMoveError, NotationError
from fritz.match.chance import Seeded
from fritz.match.events import write_event
from fritz.match.layout import Layout
from fritz.match.log import Log
from fritz.match.match import Match, replay
from fritz.match.scripts import choices, played_out
from fritz.match.seats import Elsewhere, Here, Recorded
from fritz.match.setup import opening
from fritz.match.turns import revealed
from fritz.store.fields import Fields, LaterVersionError, UnreadableError
from fritz.store.links.codes import Code, damaged_link, later_link, write_code
from fritz.store.saves import VERSION, is_moves, log_fields, read_log
from fritz.values import replace

NAME_BYTES = 48
"""A link that must stay short cuts each name to this many bytes."""


def short_name(name: str) -> str:
    return name.encode()[:NAME_BYTES].decode(errors="ignore")


def challenge_link(match: Match) -> str:
    """Write the fragment for a finished challenge, or for the result of a reply to one."""
    log, own = match.log, choices(match, 0)
    if match.resigned is not None:
        own.append(write_event(match.game, match.steps[-1].move))
    scripts = [";".join(own), *(player.script for player in log.setup.players[1:] if isinstance(player, Recorded))]
    assert isinstance(log.setup.dice, Seeded)
    payload = [log.id, log.date, log.setup.dice.seed, 0 in log.hinted, [*map(short_name, log.names)], scripts]
    return write_code("challenge" if log.setup.is_alone else "result", payload)


def game_link(match: Match) -> str:
    """Write the fragment for a game to look through. It tells nothing of dice or turns to come, or of a hidden turn."""
    log = revealed(match).log
    players = tuple(Elsewhere() if isinstance(player, Recorded | Elsewhere) else player for player in log.setup.players)
    setup = replace(log.setup, players=players, dice=log.setup.dice.without_secrets())
    return write_code("game", log_fields(log._replace(setup=setup, layout=Layout(), slips=())))


def linked_match(code: Code) -> Match:
    """Return the game in a link, with every move checked. A result is seen from the challenger's side."""
    try:
        match = replay(read_log(code.payload)) if code.kind == "game" else _challenge(code)
    except LaterVersionError:
        raise later_link() from None
    except (UnreadableError, NotationError, IllegalMoveError):
        raise damaged_link() from None
    if match.fault:
        raise damaged_link()
    return match


def _challenge(code: Code) -> Match:
    count = 1 if code.kind == "challenge" else 2
    match code.payload:
        case [game_id, date, seed, bool(hinted), [*names], [*scripts]] if len(scripts) == count and all(scripts):
            recorded = {"kind": "recorded", "script": scripts[-1]}
            fields = {
                "version": VERSION,
                "id": game_id,
                "date": date,
                "purpose": "challenge",
                "start": opening("yatzy"),  # These two kinds of link name no game.
                "seats": [{"kind": "here"}] if count == 1 else [{"kind": "elsewhere"}, recorded],
                "names": names,
                "me": count - 1,
                "dice": {"kind": "seeded", "seed": seed},
                "hints": [0] if hinted else [],
            }
            match = played_out(replay(read_log(fields)), *Fields({"moves": scripts}).many("moves", str, is_moves))
            if count == 2 or match.resigned is None:
                return match.made_final()
    raise damaged_link()


def reply_to(challenge: Match, reply_id: str, date: str, name: str) -> Log:
    """Make the log of a new game against the recorded turns of a challenge."""
    sent = challenge.log
    setup = replace(sent.setup, players=(Here(), Recorded(";".join(choices(challenge, 0)))))
    return Log(reply_id, date, setup, (name, sent.names[0]), hinted=(1,) if sent.hinted else ())
