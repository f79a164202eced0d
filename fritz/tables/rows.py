"""A row is one player's game at a table. Its choices take a letter each, so that thirty rows fit into a link."""

import re
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from fritz.dice import Dice, keeps
from fritz.games.protocol import Move, NotationError, Roll
from fritz.games.registry import LEVELS
from fritz.games.yatzy.rules import Enter, Joker
from fritz.games.yatzy.sheet import FIELDS
from fritz.match.chance import Seeded
from fritz.match.events import PassOn, Resign, Step
from fritz.match.log import Log
from fritz.match.match import Match, replay
from fritz.match.seats import Here
from fritz.match.setup import Purpose, Setup, opening
from fritz.match.turns import revealed_count

_FIELD_LETTERS = "ABCDEFGHIJKLM"
_KEEP_LETTERS = ascii_lowercase + "VWXYZ"
_RESIGNED = "R"
_CHOICE = re.compile("[1-6]{2}|.", re.DOTALL)


class Row(NamedTuple):
    id: str
    """This tells namesakes apart. A computer's row has its level here, and that of somebody invited has nothing."""
    name: str = ""
    moves: str = ""
    """These are the choices in the rounds that the player has finished."""
    is_hinted: bool = False

    @property
    def is_level(self) -> bool:
        return self.id in LEVELS

    def includes(self, other: "Row") -> bool:
        """Tell whether this row says all that another does, and so can stand for both."""
        if self.id and not other.id:
            return self.name.casefold() == other.name.casefold()
        is_same_player = self.id == other.id and other.name in ("", self.name)
        return is_same_player and self.moves.startswith(other.moves) and self.is_hinted >= other.is_hinted


def setup_for(seed: str) -> Setup:
    return Setup(opening("yatzy"), (Here(),), Seeded(seed), Purpose.TABLE)


def moves_of(match: Match) -> str:
    """Write the choices in the revealed rounds of a game for one."""
    chosen = (step for step in match.steps[: revealed_count(match)] if step.is_play and step.before.dice)
    return "".join(map(_written, chosen)) + ("" if match.resigned is None else _RESIGNED)


def _written(step: Step) -> str:
    if isinstance(move := step.move, Roll):
        return _KEEP_LETTERS[keeps(step.before.dice).index(move.keep)]
    assert isinstance(move, Enter | Joker)
    return _FIELD_LETTERS[move.field] if isinstance(move, Enter) else f"{move.old}{move.new}"


@lru_cache(maxsize=128)
def replayed(seed: str, moves: str) -> Match:
    """Play a row's choices with a table's dice, or raise `NotationError` or `IllegalMoveError`."""
    match = replay(Log(f"row-{seed}", "", setup_for(seed), ("",)))
    for choice in _CHOICE.findall(moves):
        if not match.position.dice and choice != _RESIGNED:
            match = match.play(Roll())
        match = match.play(_read(choice, match.position.dice))
        if isinstance(match.last_move, Enter):
            match = match.play(PassOn())
    if match.position.dice:
        raise NotationError("a row holds whole rounds")
    return match


def _read(choice: str, dice: Dice) -> Move:
    if choice in _FIELD_LETTERS:
        return Enter(FIELDS[_FIELD_LETTERS.index(choice)])
    if choice[1:]:
        return Joker(*map(int, choice))
    if choice == _RESIGNED:
        return Resign(0)
    if (keep := dict(zip(_KEEP_LETTERS, keeps(dice), strict=False)).get(choice)) is None:
        raise NotationError(f"{choice!r} is no choice with these dice")
    return Roll(keep)
