"""Short Fritz is our variant, not Jonas's. It has the same rules, and starts with two targets closed."""

from fritz.games.fritz.rules import Position
from fritz.games.fritz.sheet import BOXED, FULL, Sheet, Target
from fritz.games.protocol import Seat

NAME = "short"
LEFT_OUT = (Target.QUADS, Target.RAINBOW)


def start(first: Seat) -> Position:
    sheet = Sheet(tuple(FULL if target in LEFT_OUT else 0 for target in BOXED))
    return Position((sheet, sheet), first)
