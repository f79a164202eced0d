"""How many of the moves that are best for points the gambler weighs."""

from typing import NamedTuple


class Breadth(NamedTuple):
    keeps: int
    """At the choice itself."""
    keeps_ahead: int
    """For each roll that the second toss may bring."""
    entries_ahead: int
    """For each roll that the turn may end on."""
    margin: float
    """The most points that a keep may lose."""

    @property
    def entry_margin(self) -> float:
        return 3 * self.margin


EVERYTHING = Breadth(32, 32, 52, 1000)


def breadth(left: int) -> Breadth:
    """With so many rounds after this one. The fewer they are, the further the win may lie from the points."""
    if left > 5:
        return Breadth(3, 1, 2, 1.5)
    if left > 2:
        return Breadth(3, 2, 2, 3)
    return Breadth(5, 3, 4, 12) if left else EVERYTHING
