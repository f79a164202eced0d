"""What the controls for a move are called. It is written out here, so that a slip in the page's words fails a test."""

from fritz.games.fritz.rules import find_spread
from fritz.games.yatzy.sheet import score

TARGETS = ("4", "5", "6", "Pair", "Trio", "Quads", "Rainbow", "House", "Unicorn")
FIELDS = (
    *("1s", "2s", "3s", "4s", "5s", "6s"),
    *("Threes", "Fours", "Full house", "Small flush", "Big flush", "Yatzy", "Chance"),
)


def box_name(box):
    target = TARGETS[box.target]
    return (target, f"one {target}", f"two {target}s", f"three {target}s")[box.dots]


def entry_name(position, entry):
    return f"Enter {score(entry.field, position.dice)} in {FIELDS[entry.field]}"


def choice_name(position, use):
    """As in "Mark one 4 + Pair twice, collect 10"."""
    points = find_spread(position, use).points
    if any(TARGETS[collect.target] == "Unicorn" for collect in use.collects):
        return f"Unicorn: collect {points}"
    if not use.marks:
        return f"Collect {points}"
    boxes = " + ".join(box_name(box) + " twice" * (use.marks.count(box) > 1) for box in dict.fromkeys(use.marks))
    return f"Mark {boxes}, collect {points}" if points else f"Mark {boxes}"
