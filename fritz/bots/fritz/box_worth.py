"""These rules of thumb say how hard each box of Fritz is to mark. A worth of 10 is about one turn's work."""

from fritz.games.fritz.sheet import Box, Target, boxes_of

DOT = 5
CROSS = {Target.PAIR: 6, Target.TRIO: 12, Target.QUADS: 30, Target.RAINBOW: 25, Target.HOUSE: 20}


def box_worth(box: Box) -> int:
    return DOT * box.dots or CROSS[box.target]


def row_worth(target: Target, row: int) -> int:
    if target in CROSS:
        return CROSS[target] * row.bit_count()
    return sum(box_worth(box) for bit, box in enumerate(boxes_of(target)) if row >> bit & 1)
