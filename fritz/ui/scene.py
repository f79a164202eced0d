"""All that a screen may know of a game. It is the one filter: no seed and no hidden turn passes it."""

from enum import Enum
from typing import Any, NamedTuple

from fritz.dice import Dice
from fritz.games.fritz.rules import Penalty, Use
from fritz.games.fritz.scorepad import PipsPenalty
from fritz.games.fritz.sheet import Target
from fritz.games.protocol import Outcome, Seat
from fritz.games.yatzy import rules as yatzy
from fritz.games.yatzy.sheet import Sheet
from fritz.session.match import Match, PassOn
from fritz.session.record import AWAY_SEAT, Mode
from fritz.session.turns import Turn, latest_turns

RECENT_TURNS = 6

Pencil = Use | Penalty | PipsPenalty | yatzy.Enter


class Asking(Enum):
    """What the page is waiting to be told."""

    JOKER_DIE = "joker die"
    JOKER_FACE = "joker face"
    PAD_DICE = "pad dice"
    PAD_PENALTY = "pad penalty"


class Desk(NamedTuple):
    """What is half done on the screen. It is never stored, and every move sweeps it clean."""

    pencil: Pencil | None = None
    asking: Asking | None = None
    joker_place: int = 0
    pad_target: Target = Target.FOUR
    pad_dice: Dice = ()
    note: str = ""
    fresh: bool = False
    """The last move has just been made, so it is animated."""
    settling: bool = False
    """For a moment after a move, the second half of a double tap does nothing."""
    reveal_closed: bool = False

    @property
    def use(self) -> Use:
        return self.pencil if isinstance(self.pencil, Use) else Use()


class Stage(Enum):
    PLAY = "play"
    ENTERED = "entered"
    HAND_OVER = "hand-over"
    REVEAL = "reveal"


class Scene(NamedTuple):
    position: Any
    names: tuple[str, str]
    mode: Mode
    stage: Stage
    table: Dice
    held: tuple[int, ...]
    events: int
    throws: int
    last_move: object
    turns: list[Turn]
    """The latest that both players may know, newest first."""
    unrevealed: tuple[Sheet | None, Sheet | None]
    """Sheets with this round's entry, of the person who is looking."""
    outcome: Outcome | None
    resigned: Seat | None
    has_opponent_away: bool
    ends_round: bool
    readonly: bool
    desk: Desk

    @property
    def game(self) -> str:
        name: str = self.position.game
        return name

    @property
    def mover(self) -> Seat:
        seat: Seat = self.position.mover
        return seat

    @property
    def away_is_playing(self) -> bool:
        return self.has_opponent_away and self.mover == AWAY_SEAT and not self.outcome

    @property
    def takes_input(self) -> bool:
        return not (self.readonly or self.outcome or self.away_is_playing)

    @property
    def dice_in_play(self) -> bool:
        """Whether the dice on the table can still be held and used."""
        return bool(self.position.dice) and self.stage == Stage.PLAY and not self.outcome

    @property
    def seats(self) -> tuple[Seat, ...]:
        return (0,) if self.mode == Mode.SOLO else (0, 1)


def scene_of(match: Match, desk: Desk | None = None, *, readonly: bool = False) -> Scene:
    record, position, stage = match.record, match.seen, _stage(match)
    hidden = position != match.view
    dice_are_secret = hidden or (record.game == "yatzy" and not position.dice)
    return Scene(
        position=position,
        names=record.names,
        mode=record.mode,
        stage=Stage.PLAY if hidden else stage,
        table=() if dice_are_secret else record.table,
        held=record.held if position.dice else (),
        events=len(match.steps),
        throws=match.throws,
        last_move=None if hidden else match.last_move,
        turns=latest_turns(match, RECENT_TURNS),
        unrevealed=(None, None) if hidden else _unrevealed(match),
        outcome=match.outcome,
        resigned=match.resigned,
        has_opponent_away=record.has_opponent_away,
        ends_round=stage == Stage.ENTERED and match.position.sealed is None,
        readonly=readonly or bool(match.fault),
        desk=desk or Desk(),
    )


def _stage(match: Match) -> Stage:
    if match.unpassed_entry:
        return Stage.ENTERED
    if not isinstance(match.last_move, PassOn):
        return Stage.PLAY
    if match.position.sealed is None:
        return Stage.REVEAL
    return Stage.PLAY if match.record.has_opponent_away else Stage.HAND_OVER


def _unrevealed(match: Match) -> tuple[Sheet | None, Sheet | None]:
    sheets: list[Sheet | None] = [None, None]
    entry = match.unpassed_entry
    position = entry.before if entry else match.position
    if entry and isinstance(entry.move, yatzy.Enter):
        sheets[position.mover] = position.mine.entered(entry.move.field, position.dice)
    if isinstance(position, yatzy.Position) and match.record.is_away(position.mover):
        sheets[1 - position.mover] = position.sealed
    return sheets[0], sheets[1]
