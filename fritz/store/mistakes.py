"""This module keeps mistakes from a player's own games, to be tried again. They stay when their game is deleted."""

import json
from hashlib import sha256
from typing import NamedTuple

from fritz.games import GAMES, format_position, parse_position
from fritz.games.protocol import IllegalMoveError, Move, NotationError, Roll, State
from fritz.games.registry import SPECS
from fritz.match.match import Match
from fritz.store.fields import UnreadableError, from_json
from fritz.store.library import Library
from fritz.store.tries import days_by_item, is_solved

MISTAKE_KEY = "mistake:"
_OWN = "own-"


class OwnMistake(NamedTuple):
    position: State
    played: Move
    variant: str = ""

    @property
    def id(self) -> str:
        return sha256(format_position(self.position).encode()).hexdigest()[:10]


def own_item(mistake_id: str) -> str:
    """Return the name under which the tries at a mistake are stored."""
    return _OWN + mistake_id


def mistake_at(match: Match, step: int) -> OwnMistake:
    before, move, _after = match.steps[step]
    played = Roll(move.keep) if isinstance(move, Roll) else move
    return OwnMistake(match.game.view(before, before.mover), played, match.setup.variant)


def keep_mistake(library: Library, mistake: OwnMistake) -> None:
    played = GAMES[mistake.position.game].format_move(mistake.played)
    fields = {"position": format_position(mistake.position), "played": played, "variant": mistake.variant}
    library.put(MISTAKE_KEY + mistake.id, json.dumps(fields, separators=(",", ":")))


def read_mistake(library: Library, mistake_id: str) -> OwnMistake | None:
    """Return a stored mistake, or None if it is missing or cannot be played."""
    try:
        match from_json(library.get(MISTAKE_KEY + mistake_id) or "{}"):
            case {"position": str(text), "played": str(played), "variant": str(variant)}:
                position = parse_position(text)
                game = GAMES[position.game]
                move = game.parse_move(played)
                game.apply(position, move.showing((1,) * 5) if isinstance(move, Roll) else move)
                mistake = OwnMistake(position, move, variant if variant in SPECS[game.name].variants else "")
                return mistake if position.dice and mistake.id == mistake_id else None
    except (UnreadableError, NotationError, IllegalMoveError):
        pass
    return None


def due_mistakes(library: Library, today: str) -> list[str]:
    """List the ids of the mistakes that were last missed on an earlier day, the longest waiting first."""
    missed = sorted(
        (days[-1], item.removeprefix(_OWN))
        for item, days in days_by_item(library, _OWN).items()
        if days[-1] < today and not is_solved(library, item, days)
    )
    return [mistake_id for _day, mistake_id in missed if read_mistake(library, mistake_id)]
