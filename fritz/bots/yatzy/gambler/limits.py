"""The gambler weighs only the moves that are best for points, and these limits say how many."""

from typing import NamedTuple


class SearchLimits(NamedTuple):
    keeps: int
    """This many keeps are weighed at the choice itself."""
    keeps_ahead: int
    """This many keeps are weighed for each roll that the second toss may bring."""
    entries_ahead: int
    """This many entries are weighed for each roll that the turn may end on."""
    margin: float
    """A keep that loses more points than this is not weighed."""

    @property
    def entry_margin(self) -> float:
        return 3 * self.margin


UNLIMITED = SearchLimits(32, 32, 52, 1000)


def limits_for(left: int) -> SearchLimits:
    """Return the limits when `left` rounds follow this one. Near the end, a win may lie far from the most points."""
    if left > 5:
        return SearchLimits(3, 1, 2, 1.5)
    if left > 2:
        return SearchLimits(3, 2, 2, 3)
    return SearchLimits(5, 3, 4, 12) if left else UNLIMITED
