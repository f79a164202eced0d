"""This module plays a log. Moves, undo, loading, links and import all pass through `Match.play`."""

from typing import NamedTuple

from fritz.dice import FACES
from fritz.games import AnyGame
from fritz.games.protocol import IllegalMoveError, Move, NotationError, Outcome, Roll, Seat, State
from fritz.games.refusals import Reason
from fritz.language import _
from fritz.match.chance import Shared, Throw
from fritz.match.events import PassOn, Resign, Step, ends_turn, read_event, split_moves, write_event
from fritz.match.layout import Layout
from fritz.match.log import Log
from fritz.match.seats import MAX_NAME, Player, clean_name
from fritz.match.setup import Setup
from fritz.values import replace


class Match(NamedTuple):
    """A match is a log together with the positions that it leads through. It is frozen, so a move makes a new one."""

    log: Log
    first: State
    """This is the position at which the match began."""
    steps: tuple[Step, ...] = ()
    throws: int = 0
    turns: int = 0
    """This is the number of finished turns."""
    fault: str = ""
    """This says why the log could be replayed only so far. A match with a fault can be shown but not played."""

    @property
    def setup(self) -> Setup:
        return self.log.setup

    @property
    def game(self) -> AnyGame:
        return self.log.setup.game

    @property
    def position(self) -> State:
        """This is the whole position, with any hidden turn. Give screens, bots and hints `seen` or `view`."""
        return self.steps[-1].after if self.steps else self.first

    @property
    def last_move(self) -> Move | None:
        return self.steps[-1].move if self.steps else None

    @property
    def resigned(self) -> Seat | None:
        """This is the seat that resigned, or None."""
        move = self.last_move
        return move.seat if isinstance(move, Resign) else None

    @property
    def hides_turns(self) -> bool:
        return self.setup.spec.hidden_turns

    @property
    def unconfirmed_turn_end(self) -> Step | None:
        """This is the last step of a hidden turn that is played but not yet handed over or revealed, or None."""
        if not self.hides_turns:
            return None
        latest = self.steps[-2:-1] if self.resigned is not None else self.steps[-1:]
        return latest[0] if latest and ends_turn(self.game, latest[0]) else None

    @property
    def _position_before_hand_over(self) -> State:
        return step.before if (step := self.unconfirmed_turn_end) else self.position

    @property
    def mover(self) -> Seat:
        return self._position_before_hand_over.mover

    @property
    def view(self) -> State:
        """This is the position as the player whose turn it is knows it."""
        position = self._position_before_hand_over
        return self.game.view(position, position.mover)

    @property
    def is_turn_hidden(self) -> bool:
        """This is True while an opponent's turn is hidden from a person here who has yet to play the round."""
        if not self.hides_turns or self.game.is_mid_round(self._position_before_hand_over):
            return False
        return self.setup.is_here(1 - self.mover) and not self.setup.is_here(self.mover)

    @property
    def seen(self) -> State:
        """This is the position as this screen may show it."""
        return self.game.view(self.view, 1 - self.mover) if self.is_turn_hidden else self.view

    @property
    def outcome(self) -> Outcome | None:
        if self.resigned is not None:
            return Outcome(1 - self.resigned)
        return None if self.unconfirmed_turn_end else self.game.outcome(self.position)

    @property
    def waiting_for(self) -> Player | None:
        """This is the player who must act next, or None if the match cannot go on."""
        return None if self.fault or self.outcome else self.setup.players[self.mover]

    @property
    def next_throw(self) -> Throw:
        return Throw(self.game, self.first, self.steps, self.throws, self.turns)

    def for_others(self) -> "Match":
        """Return the match as it is told to somebody else, who is not "you" in it."""
        return self.with_log(self.log._replace(is_anothers=True))

    def with_log(self, log: Log) -> "Match":
        """Return the match with another log, which must have the same events."""
        return Match(log, self.first, self.steps, self.throws, self.turns, self.fault)

    def with_setup(self, **changes: object) -> "Match":
        """Return the match with some fields of its setup changed, such as the players or the dice."""
        return self.with_log(self.log._replace(setup=replace(self.setup, **changes)))

    def with_name(self, seat: Seat, name: str) -> "Match":
        """Name a seat. An empty name changes nothing, and a namesake on the other device gets a number."""
        names = [*self.log.names]
        names[seat] = clean_name(name)[:MAX_NAME] or names[seat]
        if names[0].casefold() == names[1].casefold():
            names[1 - self.setup.me] = f"{names[1 - self.setup.me][: MAX_NAME - 2]} 2"
        return self.with_log(self.log._replace(names=tuple(names)))

    def laid_out(self, layout: Layout) -> "Match":
        """Return the match with the dice lying or held in another way."""
        return self.with_log(self.log._replace(layout=layout))

    def made_final(self) -> "Match":
        """Return the match with all its events protected from undo."""
        return self.with_log(self.log._replace(final=len(self.steps)))

    def play(self, move: Move) -> "Match":
        """Return the match after a move, or raise `IllegalMoveError`. A roll without faces gets them here."""
        if isinstance(move, Roll) and not move.faces:
            move = move.showing(self.setup.dice.faces(self.next_throw))
        step, log = Step(self.position, move, self._after(move)), self.log
        events = f"{log.events};{write_event(self.game, move)}".removeprefix(";")
        turns = self.turns + ends_turn(self.game, step)
        log = log._replace(events=events, layout=log.layout.after(step), pencilled="")
        return Match(log, self.first, (*self.steps, step), self.throws + isinstance(move, Roll), turns)

    def allows(self, move: Move) -> bool:
        try:
            self.play(move.showing(FACES) if isinstance(move, Roll) and isinstance(self.setup.dice, Shared) else move)
        except IllegalMoveError:
            return False
        return True

    def _after(self, move: Move) -> State:
        if self.fault or self.outcome:
            raise IllegalMoveError(Reason.GAME_OVER)
        if isinstance(move, Resign):
            return self.position
        if isinstance(move, PassOn) != bool(self.unconfirmed_turn_end):
            raise IllegalMoveError(Reason.PASS_FIRST if self.unconfirmed_turn_end else Reason.NOTHING_TO_PASS)
        return self.position if isinstance(move, PassOn) else self.game.apply(self.position, move)

    @property
    def can_undo(self) -> bool:
        """This is True if a person here made the last move, and it is not a throw, hand-over, reveal or final."""
        if len(self.steps) <= self.log.final or self.fault or isinstance(self.last_move, Roll | PassOn):
            return False
        if self.resigned is None:
            return self.setup.is_here(self.steps[-1].before.mover)
        return self.setup.is_here(self.resigned)

    def undo(self) -> "Match":
        if not self.can_undo:
            raise IllegalMoveError(Reason.NOTHING_TO_UNDO)
        earlier = self.until(len(self.steps) - 1)
        return earlier.laid_out(self.log.layout.before(self.steps[-1], earlier.log.layout.faces))

    def until(self, count: int) -> "Match":
        """Return the match as it stood after its first `count` events."""
        steps, layout = self.steps[:count], Layout(self.first.dice)
        for step in steps:
            layout = layout.after(step)
        events, final = ";".join(split_moves(self.log.events)[:count]), min(self.log.final, count)
        ungraded = self.log._replace(accuracy=(), slips=(), errors=())
        log = ungraded._replace(events=events, final=final, layout=layout, pencilled="")
        throws = sum(isinstance(step.move, Roll) for step in steps)
        return Match(log, self.first, steps, throws, sum(ends_turn(self.game, step) for step in steps))


def replay(log: Log) -> Match:
    """Play a log from its start, checking every event. A bad event stops the replay and sets the match's `fault`."""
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
