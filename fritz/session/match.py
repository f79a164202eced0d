"""A record brought to life. Play, undo, loading, links and import all pass through `Match.play`."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from fritz.dice import Dice, seeded_faces
from fritz.games import GAMES, AnyGame, parse_position
from fritz.games.fritz.scorepad import SCOREPAD
from fritz.games.protocol import IllegalMoveError, NotationError, Outcome, Roll, Seat
from fritz.games.refusals import Reason
from fritz.games.text import read_number, tidy
from fritz.games.yatzy import rules as yatzy
from fritz.session import layout
from fritz.session.record import AWAY_SEAT, Mode, Record, split_moves


@dataclass(frozen=True)
class PassOn:
    """Ends a Yatzy Duel turn for good: the hand-over after a round's first turn, the reveal after its second."""


@dataclass(frozen=True)
class Resign:
    seat: Seat


class Step(NamedTuple):
    before: Any
    move: object
    after: Any

    @property
    def is_play(self) -> bool:
        """Whether the move is one of the game's own."""
        return not isinstance(self.move, PassOn | Resign)


class Match(NamedTuple):
    record: Record
    first: Any
    steps: tuple[Step, ...] = ()
    throws: int = 0
    fault: str = ""
    """Why the record could be replayed only this far. Such a match is for looking at."""

    @property
    def game(self) -> AnyGame:
        return SCOREPAD if self.record.mode == Mode.SCOREPAD else GAMES[self.record.game]

    @property
    def position(self) -> Any:
        """The whole truth, hidden turn included. Screens, bots and hints get `seen` or `view`."""
        return self.steps[-1].after if self.steps else self.first

    @property
    def last_move(self) -> object:
        return self.steps[-1].move if self.steps else None

    @property
    def resigned(self) -> Seat | None:
        move = self.last_move
        return move.seat if isinstance(move, Resign) else None

    @property
    def unpassed_entry(self) -> Step | None:
        """A Yatzy Duel entry that is made but not yet handed over or revealed."""
        latest = self.steps[-2:-1] if self.resigned is not None else self.steps[-1:]
        if latest and isinstance(latest[0].move, yatzy.Enter) and self.record.mode != Mode.SOLO:
            return latest[0]
        return None

    @property
    def view(self) -> Any:
        """The position as the player at turn knows it."""
        position = entry.before if (entry := self.unpassed_entry) else self.position
        return self.game.view(position, position.mover)

    @property
    def seen(self) -> Any:
        """The position as the screen may show it. An away player's turn is open once the person has played."""
        hidden = self.record.is_away(self.mover) and self.record.game == "yatzy" and self.first.mover == AWAY_SEAT
        return self.game.view(self.view, 1 - AWAY_SEAT) if hidden else self.view

    @property
    def mover(self) -> Seat:
        seat: Seat = self.view.mover
        return seat

    @property
    def outcome(self) -> Outcome | None:
        if self.resigned is not None:
            return Outcome(1 - self.resigned)
        return None if self.unpassed_entry else self.game.outcome(self.position)

    def with_record(self, **changes: Any) -> "Match":
        return self._replace(record=self.record._replace(**changes))

    def play(self, move: object) -> "Match":
        """The match after a move. A roll without faces gets the next from the dice source."""
        if isinstance(move, Roll) and not move.faces:
            move = move.showing(self._next_faces())
        step = Step(self.position, move, self._after(move))
        record = self.record
        table, held = layout.after(record.table, record.held, move)
        events = f"{record.events};{self.move_text(move)}".removeprefix(";")
        return self._replace(
            record=record._replace(events=events, table=table, held=held),
            steps=(*self.steps, step),
            throws=self.throws + isinstance(move, Roll),
        )

    def _after(self, move: object) -> Any:
        if self.outcome or self.fault:
            raise IllegalMoveError(Reason.GAME_OVER)
        if isinstance(move, Resign):
            return self.position
        if isinstance(move, PassOn) != bool(self.unpassed_entry):
            raise IllegalMoveError(Reason.PASS_FIRST if self.unpassed_entry else Reason.NOTHING_TO_PASS)
        return self.position if isinstance(move, PassOn) else self.game.apply(self.position, move)

    def _next_faces(self) -> Dice:
        name = self.game.throw_name(self.position, self.throws)
        if self.first.rolls == 1 and name == self.game.throw_name(self.first._replace(rolls=0), -1):
            # A start position after one toss tells what that toss was, so the other player gets it too.
            first_toss: Dice = self.first.dice
            return first_toss
        return (self._fixed_faces(name) if self.record.fixed_dice else ()) + seeded_faces(self.record.seed, name)

    def _fixed_faces(self, name: str) -> Dice:
        groups, position, first = self.record.fixed_dice, self.position, self.first
        if () not in groups:
            names = dict.fromkeys([*(earlier for earlier, _ in self.named_throws()), name])
            return dict(zip(names, groups, strict=False)).get(name, ())
        if isinstance(position, yatzy.Position):
            turn = position.round - first.round
        else:
            turn = sum(step.before.mover != step.after.mover for step in self.steps)
        own = [group for at, group in enumerate(groups) if group and groups[:at].count(()) == turn]
        return dict(enumerate(own, start=0 if turn else first.rolls)).get(position.rolls, ())

    def named_throws(self) -> list[tuple[str, Step]]:
        game, rolls = self.game, (step for step in self.steps if isinstance(step.move, Roll))
        return [(game.throw_name(step.before, count), step) for count, step in enumerate(rolls)]

    @property
    def can_undo(self) -> bool:
        """Anything that a person did since the last throw, hand-over or reveal can be taken back."""
        if not self.steps or self.fault or isinstance(self.last_move, Roll | PassOn):
            return False
        return self.resigned is not None or not self.record.is_away(self.steps[-1].before.mover)

    def undo(self) -> "Match":
        if not self.can_undo:
            raise IllegalMoveError(Reason.NOTHING_TO_UNDO)
        record, move = self.record, self.last_move
        table = record.table
        if isinstance(move, yatzy.Joker):
            table = layout.unturned(table, move, self.until(len(self.steps) - 1).record.table)
        shorter = record._replace(events=record.events.rpartition(";")[0], table=table, accuracy=())
        return self._replace(record=shorter, steps=self.steps[:-1])

    def until(self, count: int) -> "Match":
        """The match as it stood after its first `count` events."""
        steps = self.steps[:count]
        table, held = layout.replayed(self.first.dice, (step.move for step in steps))
        events = ";".join(split_moves(self.record.events)[:count])
        record = self.record._replace(events=events, table=table, held=held, accuracy=())
        return Match(record, self.first, steps, sum(isinstance(step.move, Roll) for step in steps))

    def choices(self, seat: Seat) -> list[str]:
        """What this seat chose, as `Record.script` has it."""
        chosen = (step.move for step in self.steps if step.is_play and step.before.mover == seat and step.before.dice)
        return [self.move_text(Roll(move.keep) if isinstance(move, Roll) else move) for move in chosen]

    def next_from(self, script: str) -> object | None:
        """The mover's next move by a script of their choices, or None if it has run out."""
        if self.unpassed_entry:
            return PassOn()
        remaining = split_moves(script)[len(self.choices(self.mover)) :]
        if not remaining:
            return None
        return self.read_move(remaining[0]) if self.position.dice else Roll()

    def move_text(self, move: object) -> str:
        match move:
            case PassOn():
                return "pass"
            case Resign(seat):
                return f"resign {seat + 1}"
        return self.game.format_move(move)

    def read_move(self, text: str) -> object:
        verb, _, seat = tidy(text).partition(" ")
        if verb == "resign":
            return Resign(read_number(seat, "the player who resigns", 2, least=1) - 1)
        return PassOn() if (verb, seat) == ("pass", "") else self.game.parse_move(text)


def replay(record: Record) -> Match:
    """Play a record from its start, checking every event. At a bad one it stops, and sets `fault`."""
    first: Any = parse_position(record.start)
    if isinstance(first, yatzy.Position):
        first = first._replace(order=_order(record))
    match = Match(record._replace(events="", table=first.dice, held=()), first)
    for number, event in enumerate(split_moves(record.events), start=1):
        try:
            move = match.read_move(event)
            if isinstance(move, Roll) and not move.faces:
                raise IllegalMoveError(Reason.WRONG_FACES)
            match = match.play(move)
        except (NotationError, IllegalMoveError) as error:
            return match._replace(fault=f"event {number}: {error}")
    if sorted(record.table) == sorted(match.record.table):
        return match.with_record(table=record.table, held=record.held)
    return match


def _order(record: Record) -> yatzy.Order:
    if record.mode == Mode.SOLO:
        return yatzy.Order.ALONE
    return yatzy.Order.FIXED if record.has_opponent_away else yatzy.Order.SWAP
