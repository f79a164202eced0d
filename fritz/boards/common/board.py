"""A game supplies a `Board` to be played on a screen."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar

from fritz.boards.common.scene import Draft, Question, Scene
from fritz.boards.common.words import Words
from fritz.games.protocol import Move, S, Seat, State
from fritz.games.refusals import Reason
from fritz.match.layout import Layout
from fritz.shell.actions import Action
from fritz.shell.html import Content

Asked = TypeVar("Asked", bound=Question)


class BoardAction(Action):
    """This is an action that only one game's board understands."""


class Banner(NamedTuple):
    """A banner is a short animated message for a big moment, such as a Unicorn."""

    words: str
    seat: Seat
    """The banner has the colour of this player, who gained."""
    icon: str = ""


class Tip(NamedTuple):
    """A tip explains something the first time that it happens. Its sentence must fit two short lines."""

    name: str
    """This name is stored once the tip has been shown, so that it is not shown again."""
    sentence: str
    row: int | None = None
    """The sheet highlights this row while the tip is shown."""


class Explanation(NamedTuple):
    """These sentences say which dice a row of the sheet takes, what it pays, and how it stands in this game."""

    takes: str
    pays: str
    stands: str


class Board(ABC, Generic[S, Asked]):
    """A board draws one game and interprets taps on it. It keeps no state: all that it knows is in the scene."""

    words: Words[S]

    # Input. These are asked only while a person at this screen may choose.

    def interpret(self, scene: Scene[S, Asked], action: Action) -> Draft[Asked] | Move | Reason | None:
        """Turn a tap into a new draft, a whole move or a refusal. None leaves the tap to the common controls."""
        return None

    def action_for_key(self, scene: Scene[S, Asked], key: str) -> Action | None:
        """Return the action for one of this game's own keys, which is given in lower case."""
        return None

    @abstractmethod
    def ready_moves(self, scene: Scene[S, Asked]) -> list[Move]:
        """List the moves that the "next" key steps through."""

    def ready_move(self, scene: Scene[S, Asked]) -> Move | None:
        """Return the move that the confirm button would play."""
        return scene.draft.pencil

    def can_choose(self, scene: Scene[S, Asked]) -> bool:
        """Tell whether a person at this screen can now choose what to do with the dice."""
        return scene.takes_input and scene.dice_in_play

    def draft_for(self, scene: Scene[S, Asked], move: Move) -> Draft[Asked]:
        """Return the draft from which one more tap makes this move. The move is never a throw."""
        return Draft(move)

    def draft_after(self, scene: Scene[S, Asked], move: Move) -> Draft[Asked]:
        """Return what is left of the scene's draft once this move is made."""
        return Draft()

    def layout_after(self, scene: Scene[S, Asked], move: Move) -> Layout | None:
        """Return where the dice lie after a move, if the draft says more about that than the move does."""
        return None

    # Drawing

    @abstractmethod
    def picture(self, variant: str) -> Content:
        """Draw the small picture that stands for the game, or a variant of it, on the start screen."""

    @abstractmethod
    def sheet(self, scene: Scene[S, Asked]) -> Content: ...

    @abstractmethod
    def dice(self, scene: Scene[S, Asked]) -> Content: ...

    @abstractmethod
    def bar(self, scene: Scene[S, Asked]) -> Content:
        """Draw the main buttons at the bottom of the screen."""

    def above_dice(self, scene: Scene[S, Asked]) -> Content:
        """Draw the strip between the sheet and the dice."""
        return None

    def between_scores(self, scene: Scene[S, Asked]) -> str:
        """Return the text that stands between the two scores."""
        return ""

    def score(self, scene: Scene[S, Asked], seat: Seat) -> int:
        return scene.position.scores[seat]

    def flourish(self, scene: Scene[S, Asked]) -> Banner | None:
        """Return a banner if the last move earned one."""
        return None

    # Sentences

    @abstractmethod
    def prompt(self, scene: Scene[S, Asked]) -> str:
        """Say what to do now. Before the turn's first throw this is empty."""

    def news(self, scene: Scene[S, Asked]) -> str:
        return ""

    @abstractmethod
    def spoken_dice(self, scene: Scene[S, Asked]) -> str:
        """Tell a screen reader which dice are in play, and what they allow."""

    def spoken_sheet(self, scene: Scene[S, Asked], seat: Seat) -> str:
        """Tell a screen reader what matters on a player's sheet besides the score."""
        return ""

    def explanation(self, scene: Scene[S, Asked], row: int) -> Explanation:
        """Explain a row whose name was tapped. A board whose sheet has such buttons must override this."""
        raise LookupError(f"{type(self).__name__} has no explanation for row {row}")

    def tips(self, scene: Scene[S, Asked]) -> Iterator[Tip]:
        """Yield the tips that apply now, the most pressing first."""
        return iter(())

    def closing_remark(self, scene: Scene[S, Asked]) -> str:
        """Return a sentence to add to the result of a finished game."""
        return ""


AnyBoard = Board[State, Question]
"""This type is for code that serves every game. Such code must hand a board only that board's own scenes."""
