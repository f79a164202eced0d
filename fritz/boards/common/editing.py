"""A game supplies a `SheetEditor` so that an author can set up its positions by hand."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic

from fritz.dice import Dice
from fritz.games.protocol import ROLLS_PER_TURN, S, Seat
from fritz.shell.actions import Action
from fritz.shell.html import Content, Html, flag, tag


class SheetEditor(ABC, Generic[S]):
    """An editor draws a sheet that can be changed. It keeps no state: each change returns a new position."""

    most_rolls = ROLLS_PER_TURN

    @abstractmethod
    def read(self, text: str) -> S:
        """Read a position, also one that is not legal until the author has made a few more changes."""

    @abstractmethod
    def with_turn(self, position: S, mover: Seat, dice: Dice, rolls: int) -> S:
        """Return the position with another mover, other dice and another count of throws."""

    def fault(self, position: S) -> str:
        """Tell a player why no game could reach a position that the editor allows, or return an empty string."""
        return ""

    def tapped(self, position: S, action: Action) -> S | None:
        """Return the position after a tap on the sheet, or None if the action is not this sheet's."""
        return None

    @abstractmethod
    def filled(self, position: S, name: str, value: str) -> S | None:
        """Apply a form field, or return None if it is not this sheet's. A bad value raises `NotationError`."""

    @abstractmethod
    def score(self, position: S, seat: Seat, name: str) -> Content: ...

    @abstractmethod
    def sheet(self, position: S, names: Sequence[str]) -> Content: ...

    @abstractmethod
    def instructions(self) -> str: ...

    @abstractmethod
    def rolls_label(self) -> str: ...


def picker(name: str, label: str, options: Iterable[tuple[str, str]], chosen: str, style: str = "") -> Html:
    """Draw a native `<select>`, which suits a finger as well as a keyboard."""
    listed = (tag("option", words, value=value, selected=flag(value == chosen)) for value, words in options)
    return tag("select", listed, style, name=name, aria_label=label)
