"""What a game must supply to be played on a screen. A board keeps no state: a scene goes in, a value comes out."""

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
    """One that only its own board understands."""


class Flourish(NamedTuple):
    """For a big moment."""

    words: str
    seat: Seat
    """Whose gain it is."""
    icon: str = ""


class Tip(NamedTuple):
    """What something means, for the first time that it happens. The sentence must fit two short lines."""

    name: str
    """It is stored, once the tip has been shown."""
    sentence: str
    row: int | None = None


class Explanation(NamedTuple):
    """Of a row, in whole sentences."""

    takes: str
    pays: str
    stands: str


class Board(ABC, Generic[S, Asked]):
    words: Words[S]

    # Input. These are asked only while a person here may choose.

    @abstractmethod
    def interpret(self, scene: Scene[S, Asked], action: Action) -> Draft[Asked] | Move | Reason | None:
        """What a tap comes to: a new draft, a whole move, a refusal, or nothing."""

    @abstractmethod
    def action_for_key(self, scene: Scene[S, Asked], key: str) -> Action | None:
        """For this game's own keys, in lower case."""

    @abstractmethod
    def ready_moves(self, scene: Scene[S, Asked]) -> list[Move]:
        """What the key for "next" steps through."""

    def ready_move(self, scene: Scene[S, Asked]) -> Move | None:
        """What the confirm button would play."""
        return scene.draft.pencil

    def can_choose(self, scene: Scene[S, Asked]) -> bool:
        return scene.takes_input and scene.dice_in_play

    def laid_ready(self, scene: Scene[S, Asked], move: Move) -> Draft[Asked]:
        """The draft from which one more tap makes this move, which is no throw."""
        return Draft(move)

    def draft_after(self, scene: Scene[S, Asked], move: Move) -> Draft[Asked]:
        return Draft()

    def layout_after(self, scene: Scene[S, Asked], move: Move) -> Layout | None:
        """Where the dice lie after a move, if the draft says more of that than the move does."""
        return None

    # Drawing

    @abstractmethod
    def picture(self, variant: str) -> Content:
        """Stands for the game, or a variant of it, on the start screen."""

    @abstractmethod
    def sheet(self, scene: Scene[S, Asked]) -> Content: ...

    @abstractmethod
    def dice(self, scene: Scene[S, Asked]) -> Content: ...

    @abstractmethod
    def bar(self, scene: Scene[S, Asked]) -> Content:
        """The buttons under the thumb."""

    def above_dice(self, scene: Scene[S, Asked]) -> Content:
        return None

    def between_scores(self, scene: Scene[S, Asked]) -> str:
        return ""

    def score(self, scene: Scene[S, Asked], seat: Seat) -> int:
        return scene.position.scores[seat]

    @abstractmethod
    def flourish(self, scene: Scene[S, Asked]) -> Flourish | None:
        """If the last move earned one."""

    # Sentences

    @abstractmethod
    def prompt(self, scene: Scene[S, Asked]) -> str:
        """What to do now. Empty before the turn's first throw."""

    @abstractmethod
    def news(self, scene: Scene[S, Asked]) -> str:
        """What the last move did."""

    @abstractmethod
    def spoken_dice(self, scene: Scene[S, Asked]) -> str:
        """The dice in play, and what they allow."""

    @abstractmethod
    def explanation(self, scene: Scene[S, Asked], row: int) -> Explanation: ...

    @abstractmethod
    def tips(self, scene: Scene[S, Asked]) -> Iterator[Tip]:
        """Those that apply now, the most pressing first."""

    def spoken_sheet(self, scene: Scene[S, Asked], seat: Seat) -> str:
        return ""

    def closing_remark(self, scene: Scene[S, Asked]) -> str:
        return ""


AnyBoard = Board[State, Question]
"""For code that serves every game. It may hand a board only that board's own scenes."""
