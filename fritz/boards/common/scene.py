"""A scene is all that a screen may know of a game. `scene_of` is the one filter for seeds and hidden turns."""

from enum import Enum
from typing import Generic, NamedTuple, TypeVar, cast

from fritz.games.protocol import Move, Outcome, S, Seat, State
from fritz.match.chance import Shared
from fritz.match.events import PassOn, Step, ends_turn
from fritz.match.layout import Layout
from fritz.match.match import Match
from fritz.match.turns import Turn, latest_turns, revealed_count
from fritz.shell.wording import called, level_in, names_in
from fritz.values import Value

RECENT_TURNS = 6


class Question(Value):
    """A question is something that a board waits to be told, such as which die a joker turns."""


Q = TypeVar("Q", bound=Question, covariant=True)


class Draft(NamedTuple, Generic[Q]):
    """A draft is a move that is half made."""

    pencil: Move | None = None
    """This move is pencilled in on the sheet, and waits to be confirmed."""
    question: Q | None = None
    earlier: "Draft[Q] | None" = None
    """Undo goes back to this draft. A board that keeps no history leaves it out."""
    follows_move: bool = False
    """True means that a move was made since this draft last changed, so Undo takes that move back first."""

    def undone(self) -> "Draft[Q]":
        """Return the draft without its latest change. With no history, that is the question, or else the pencil."""
        return self.earlier or Draft(self.pencil if self.question else None)


class Phase(Enum):
    """The phase says where a round with hidden turns stands. Other games are always in `PLAY`."""

    PLAY = "play"
    ENDED = "ended"
    """A hidden turn is played, and can still be taken back."""
    HAND_OVER = "hand-over"
    REVEAL = "reveal"


class Scene(NamedTuple, Generic[S, Q]):
    """A board draws from a scene alone. It has the visible position and the state of the screen."""

    position: S
    names: tuple[str, ...]
    sides: tuple[Seat, ...]
    """These are the seats from left to right."""
    here: tuple[bool, ...]
    """This says for each seat whether a person at this screen plays it."""
    phase: Phase
    layout: Layout
    events: int
    throws: int
    last_move: Move | None
    turns: list[Turn]
    """These are the latest turns that both players may know, newest first."""
    unrevealed: tuple[Step, ...]
    """These steps ended turns of this round. They are not yet revealed, but the viewer may know them."""
    ends_round: bool
    """This is True if the turn that has just ended is the last of its round."""
    outcome: Outcome | None
    resigned: Seat | None
    readonly: bool
    draft: Draft[Q] = Draft()
    fresh: bool = False
    """This is True if the last move has just been made, so that it is animated."""
    is_reveal_closed: bool = False
    variant: str = ""
    level: str = ""
    """This is the level whose portrait stands beside the second score. It is empty if there is none."""
    explained: int | None = None
    """This is the row whose explanation is open."""
    pointed_at: int | None = None
    """This is the row that the current tip is about."""
    is_simultaneous: bool = False
    """True means that the other player plays the same round meanwhile, on another device."""
    is_throwing: bool = False
    """True means that the dice are thrown, and tumble until the friend's share arrives."""
    hides_choices: bool = False
    """This is True if no ready-made move is offered, because that would give an exercise away."""

    @property
    def mover(self) -> Seat:
        return self.position.mover

    @property
    def winner(self) -> Seat | None:
        return self.outcome.winner if self.outcome else None

    @property
    def is_watching(self) -> bool:
        """This is True during the turn of a player who is not at this screen."""
        return not (self.here[self.mover] or self.outcome)

    @property
    def takes_input(self) -> bool:
        """This is True if a person at this screen may act now."""
        return self.here[self.mover] and not (self.readonly or self.outcome or self.is_throwing)

    @property
    def dice_in_play(self) -> bool:
        """This is True while the dice on the table can still be held and used."""
        return bool(self.position.dice) and self.phase == Phase.PLAY and not self.outcome

    @property
    def shows_reveal(self) -> bool:
        """This is True while a round's two turns are shown side by side. A reopened result shows the sheet."""
        return self.phase == Phase.REVEAL and not self.is_reveal_closed and (self.fresh or not self.outcome)

    def ink(self, seat: Seat) -> str:
        """Return the CSS class that gives a seat's colour."""
        return "ink-0" if seat == self.sides[0] else "ink-1"

    def called(self, seat: Seat) -> str:
        """Return a player's name, ready to stand in a sentence."""
        return called(self.names[seat])

    def before(self, step: Step) -> S:
        return cast(S, step.before)

    def after(self, step: Step) -> S:
        return cast(S, step.after)


AnyScene = Scene[State, Question]


def scene_of(match: Match, *, readonly: bool = False) -> AnyScene:
    """Take from a match what a screen may show. No seed, secret or hidden turn gets into the scene."""
    log, position, hidden = match.log, match.seen, match.is_turn_hidden
    # Between turns the last dice stay in sight, unless they would foretell the next player's.
    shows_dice = bool(position.dice) or not log.setup.spec.shared_dice
    return Scene(
        position=position,
        names=names_in(log),
        sides=log.setup.sides,
        here=tuple(map(log.setup.is_here, log.setup.seats)),
        phase=_phase(match),
        layout=log.layout if position.dice else Layout(log.layout.faces if shows_dice else ()),
        events=len(match.steps),
        throws=match.throws,
        last_move=None if hidden and match.view != position else match.last_move,
        turns=latest_turns(match, RECENT_TURNS),
        unrevealed=() if hidden else _unrevealed(match),
        ends_round=not match.game.is_mid_round(match.position),
        outcome=match.outcome,
        resigned=match.resigned,
        readonly=readonly or bool(match.fault),
        variant=log.setup.variant,
        is_simultaneous=match.hides_turns and isinstance(log.setup.dice, Shared),
        level=level_in(log),
    )


def _phase(match: Match) -> Phase:
    if match.unconfirmed_turn_end:
        return Phase.PLAY if match.is_turn_hidden else Phase.ENDED
    if not isinstance(match.last_move, PassOn):
        return Phase.PLAY
    if not match.game.is_mid_round(match.position):
        return Phase.REVEAL
    return Phase.HAND_OVER if match.setup.is_all_here else Phase.PLAY


def _unrevealed(match: Match) -> tuple[Step, ...]:
    if not match.hides_turns or match.outcome or match.setup.is_here(match.mover):
        return (match.unconfirmed_turn_end,) if match.unconfirmed_turn_end else ()
    return tuple(step for step in match.steps[revealed_count(match) :] if ends_turn(match.game, step))
