"""This module turns a Fritz position between turns into the network's inputs."""

from itertools import accumulate, pairwise

from fritz.games.fritz.sheet import ALL_BOXES, BOXED, BOXES_PER_TARGET, EXTRA_ROLLS, FACE_OF, FULL, Sheet

EXTRA_COUNTS = EXTRA_ROLLS + 1
OUTPUTS = EXTRA_COUNTS**2
"""The network has an output for each pair of counts of extra rolls, so one pass values all that a turn may spend."""

LEAD_KNOTS = (0, 1, 2, 4, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512)
MAX_LEAD = LEAD_KNOTS[-1]
RAMPS = 2 * (len(LEAD_KNOTS) - 1)
"""This many inputs come first. Each rises from 0 to 1 as the lead, or the deficit, goes from one knot to the next."""

_ROW_KINDS = [FULL + 1 if target in FACE_OF else BOXES_PER_TARGET + 1 for target in BOXED]
_HALF_KINDS = 1 + len(ALL_BOXES) * BOXES_PER_TARGET
_LEFT_KINDS = 1 + len(BOXED) * BOXES_PER_TARGET
_RACE_KINDS = 2 * 2 * 3
_GROUPS = [*(kinds**2 for kinds in _ROW_KINDS), _HALF_KINDS, _HALF_KINDS, _LEFT_KINDS, _LEFT_KINDS, _RACE_KINDS]

*STARTS, INPUTS = accumulate(_GROUPS, initial=RAMPS)
"""The other inputs come in groups, in which exactly one input is 1. `STARTS` has each group's first input."""

ROW_INPUTS = [
    [
        [start + kinds * mine + theirs for theirs in codes]
        for codes in [[row if target in FACE_OF else row.bit_count() for row in range(FULL + 1)]]
        for mine in codes
    ]
    for target, kinds, start in zip(BOXED, _ROW_KINDS, STARTS, strict=False)
]
"""This gives the input that is 1, indexed by target, by the mover's row and by the other player's row."""


def lead_ramps(lead: int) -> list[float]:
    """Return the first `RAMPS` inputs, which encode the mover's lead in points."""
    return [
        min(1, max(0, (side * lead - low) / (high - low))) for side in (1, -1) for low, high in pairwise(LEAD_KNOTS)
    ]


def active_inputs(mover: Sheet, other: Sheet) -> list[int]:
    """Return the input that is 1 in each group: the eight rows, the half marks, the boxes left and the race."""
    lead, left, other_left = mover.points - other.points, mover.boxes_left, other.boxes_left
    race = 6 * (left == 0) + 3 * (other_left == 0) + (lead >= 0) + (lead > 0)
    half, other_half, first_left, second_left, first_race = STARTS[len(BOXED) :]
    return [
        *[inputs[mine][theirs] for inputs, mine, theirs in zip(ROW_INPUTS, mover.marks, other.marks, strict=True)],
        half + _half_kind(mover),
        other_half + _half_kind(other),
        first_left + left,
        second_left + other_left,
        first_race + race,
    ]


def _half_kind(sheet: Sheet) -> int:
    """Return a number for the place of the half mark and the count of crosses beside it."""
    if sheet.half is None:
        return 0
    return 1 + ALL_BOXES.index(sheet.half) * BOXES_PER_TARGET + sheet.marks[sheet.half.target].bit_count()
