"""A log brought to life. Play, undo, loading, links and import all pass through `Match.play`."""

from typing import NamedTuple

from fritz.games import AnyGame
from fritz.games.protocol import IllegalMoveError, Move, NotationError, Outcome, Roll, Seat, State
from fritz.games.refusals import Reason
from fritz.language import _
from fritz.match.chance import Throw
from fritz.match.events import PassOn, Resign, Step, ends_turn, read_event, split_moves, write_event
from fritz.match.layout import Layout
from fritz.match.log import Log
from fritz.match.seats import Player
from fritz.match.setup import Purpose, Setup


class Match(NamedTuple):
    log: Log
    first: State
    steps: tuple[Step, ...] = ()
    throws: int = 0
    turns: int = 0
    """That have ended."""
    fault: str = ""
    """Why the log could be replayed only this far. Such a match is for looking at."""

    @property
    def setup(self) -> Setup:
        return self.log.setup

    @property
    def game(self) -> AnyGame:
        return self.log.setup.game

    @property
    def position(self) -> State:
        """The whole truth, hidden turn included. Screens, bots and hints get `seen` or `view`."""
        return self.steps[-1].after if self.steps else self.first

    @property
    def last_move(self) -> Move | None:
        return self.steps[-1].move if self.steps else None

    @property
    def resigned(self) -> Seat | None:
        move = self.last_move
        return move.seat if isinstance(move, Resign) else None

    @property
    def hides_turns(self) -> bool:
        return self.setup.spec.hidden_turns and not self.setup.is_alone

    @property
    def unpassed(self) -> Step | None:
        """The end of a hidden turn that is made, but not yet handed over or revealed."""
        if not self.hides_turns:
            return None
        latest = self.steps[-2:-1] if self.resigned is not None else self.steps[-1:]
        return latest[0] if latest and ends_turn(self.game, latest[0]) else None

    @property
    def _standing(self) -> State:
        return step.before if (step := self.unpassed) else self.position

    @property
    def mover(self) -> Seat:
        return self._standing.mover

    @property
    def view(self) -> State:
        """The position as the player at turn knows it."""
        position = self._standing
        return self.game.view(position, position.mover)

    @property
    def is_turn_hidden(self) -> bool:
        """Another's turn is hidden from a person here who has still to play the round."""
        if not self.hides_turns or self.game.is_mid_round(self._standing):
            return False
        return self.setup.is_here(1 - self.mover) and not self.setup.is_here(self.mover)

    @property
    def seen(self) -> State:
        """The position as the screen may show it."""
        return self.game.view(self.view, 1 - self.mover) if self.is_turn_hidden else self.view

    @property
    def outcome(self) -> Outcome | None:
        if self.resigned is not None:
            return Outcome(1 - self.resigned)
        return None if self.unpassed else self.game.outcome(self.position)

    @property
    def waiting_for(self) -> Player | None:
        """Whoever must move next."""
        return None if self.fault or self.outcome else self.setup.players[self.awaited]

    @property
    def awaited(self) -> Seat:
        """The mover, or the other seat while the turn's dice wait for them."""
        return self.mover if self.setup.dice.can_throw(self.turns) else 1 - self.setup.me

    @property
    def next_throw(self) -> Throw:
        return Throw(self.game, self.first, self.steps, self.throws, self.turns)

    def with_log(self, log: Log) -> "Match":
        """With a log that has the same events."""
        return Match(log, self.first, self.steps, self.throws, self.turns, self.fault)

    def laid_out(self, layout: Layout) -> "Match":
        return self.with_log(self.log._replace(layout=layout))

    def made_final(self) -> "Match":
        return self.with_log(self.log._replace(final=len(self.steps)))

    def play(self, move: Move) -> "Match":
        """The match after a move. A roll without faces gets the next from the source of dice."""
        if isinstance(move, Roll) and not move.faces:
            move = move.showing(self.setup.dice.faces(self.next_throw))
        step, log = Step(self.position, move, self._after(move)), self.log
        events = f"{log.events};{write_event(self.game, move)}".removeprefix(";")
        turns = self.turns + ends_turn(self.game, step)
        log = log._replace(events=events, layout=log.layout.after(step), pencilled="")
        return Match(log, self.first, (*self.steps, step), self.throws + isinstance(move, Roll), turns)

    def allows(self, move: Move) -> bool:
        try:
            self.play(move)
        except IllegalMoveError:
            return False
        return True

    def _after(self, move: Move) -> State:
        if self.fault or self.outcome:
            raise IllegalMoveError(Reason.GAME_OVER)
        if isinstance(move, Resign):
            return self.position
        if isinstance(move, PassOn) != bool(self.unpassed):
            raise IllegalMoveError(Reason.PASS_FIRST if self.unpassed else Reason.NOTHING_TO_PASS)
        return self.position if isinstance(move, PassOn) else self.game.apply(self.position, move)

    @property
    def can_undo(self) -> bool:
        """What a person here did since the last throw, hand-over or reveal can be taken back, unless it is final."""
        if len(self.steps) <= self.log.final or self.fault or isinstance(self.last_move, Roll | PassOn):
            return False
        if self.resigned is None:
            return self.setup.is_here(self.steps[-1].before.mover)
        # Once a daily duel is over its dice can be played again, so its end must stand.
        return self.setup.is_here(self.resigned) and self.setup.purpose != Purpose.DAILY

    def undo(self) -> "Match":
        if not self.can_undo:
            raise IllegalMoveError(Reason.NOTHING_TO_UNDO)
        earlier = self.until(len(self.steps) - 1)
        return earlier.laid_out(self.log.layout.before(self.steps[-1], earlier.log.layout.faces))

    def until(self, count: int) -> "Match":
        """The match as it stood after its first `count` events."""
        steps, layout = self.steps[:count], Layout(self.first.dice)
        for step in steps:
            layout = layout.after(step)
        events, final = ";".join(split_moves(self.log.events)[:count]), min(self.log.final, count)
        log = self.log._replace(events=events, final=final, layout=layout, pencilled="", accuracy=(), slips=())
        throws = sum(isinstance(step.move, Roll) for step in steps)
        return Match(log, self.first, steps, throws, sum(ends_turn(self.game, step) for step in steps))


def replay(log: Log) -> Match:
    """Play a log from its start, checking every event. At a bad one it stops, and sets `fault`."""
    first = log.setup.first_position()
    match = Match(log._replace(events="", layout=Layout(first.dice)), first)
    for number, event in enumerate(split_moves(log.events), start=1):
        try:
            move = read_event(match.game, event)
            if isinstance(move, Roll) and not move.faces:
                raise IllegalMoveError(Reason.WRONG_FACES)
            match = match.play(move)
        except NotationError as error:
            return match._replace(fault=_("Event {number} cannot be read: {why}.", number=number, why=str(error)))
        except IllegalMoveError as error:
            return match._replace(fault=_("Event {number} breaks a rule. {why}", number=number, why=str(error)))
    fits = sorted(log.layout.faces) == sorted(match.log.layout.faces)
    return match.with_log(log._replace(events=match.log.events, layout=log.layout if fits else match.log.layout))
