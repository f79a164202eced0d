"""What a game must supply for its positions to be set by hand. A position goes in, and another comes out."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic

from fritz.dice import Dice
from fritz.games.protocol import ROLLS_PER_TURN, S, Seat
from fritz.shell.actions import Action
from fritz.shell.html import Content, Html, flag, tag


class SheetEditor(ABC, Generic[S]):
    most_rolls = ROLLS_PER_TURN

    @abstractmethod
    def read(self, text: str) -> S:
        """A position, or one that the next few taps can make into one."""

    @abstractmethod
    def with_turn(self, position: S, mover: Seat, dice: Dice, rolls: int) -> S: ...

    def tapped(self, position: S, action: Action) -> S | None:
        return None

    @abstractmethod
    def filled(self, position: S, name: str, value: str) -> S | None:
        """None if the field is not this sheet's. A value that it cannot take raises `NotationError`."""

    @abstractmethod
    def score(self, position: S, seat: Seat, name: str) -> Content: ...

    @abstractmethod
    def sheet(self, position: S, names: Sequence[str]) -> Content: ...

    @abstractmethod
    def instructions(self) -> str: ...

    @abstractmethod
    def rolls_label(self) -> str: ...


def picker(name: str, label: str, options: Iterable[tuple[str, str]], chosen: str, style: str = "") -> Html:
    """The system's own list, which suits a finger as well as a keyboard."""
    listed = (tag("option", words, value=value, selected=flag(value == chosen)) for value, words in options)
    return tag("select", listed, style, name=name, aria_label=label)
