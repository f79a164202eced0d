"""The yardstick is a fixed opponent to measure against. It plays each turn exactly, for a simple formula."""

from fritz.bots.fritz.box_worth import box_worth, row_worth
from fritz.bots.fritz.features import EXTRA_COUNTS
from fritz.bots.fritz.solver import list_endings, make_solver
from fritz.bots.work import Work
from fritz.games.fritz.rules import Position, outcome
from fritz.games.fritz.sheet import BOXED, Sheet
from fritz.games.protocol import Move

WIN = 1000
LEAD_CAP = 30
EXTRA_ROLL = 8


def sheet_worth(sheet: Sheet) -> float:
    half = box_worth(sheet.half) / 2 if sheet.half else 0
    return sum(map(row_worth, BOXED, sheet.marks)) + half + EXTRA_ROLL * sheet.extra_rolls


def choose(view: Position) -> Work[Move]:
    solver = yield from make_solver((yield from list_endings(view)), lambda ending: worth(ending.after(view)))
    return solver.choices(view)[0].move


def worth(after: Position) -> list[float]:
    """Return the formula's value for the first sheet, for each count of extra rolls that it may have left."""
    if result := outcome(after):
        return [WIN if result.winner == 0 else -WIN] * EXTRA_COUNTS
    mine, theirs = after.sheets
    ahead = sheet_worth(mine._replace(extra_rolls=0)) - sheet_worth(theirs) + min(LEAD_CAP, mine.points - theirs.points)
    return [ahead + EXTRA_ROLL * left for left in range(EXTRA_COUNTS)]
