"""How the weaker levels err: each turn they misjudge what the endings are worth, and then play well for that."""

from hashlib import sha256
from math import log
from typing import NamedTuple

from fritz.bots import fritz_turn, yatzy_turn
from fritz.bots.fritz_turn import Ending, FritzTurn, chance
from fritz.bots.work import Work
from fritz.bots.yardstick import box_worth
from fritz.bots.yatzy_turn import Entry, YatzyTurn

LOG_ODDS_PER_POINT = 0.02
"""About what a point is worth early in a game of Fritz. It sets the scale of that game's misjudgements."""


class Flaws(NamedTuple):
    blur: float
    """In each turn, each target or field seems worth more or less than it is, by up to this share."""
    greed: float
    """Points now seem worth this much more than prospects."""
    thrift: float
    """What an extra roll or a joker in hand seems worth, as a share of its true worth."""
    looks_ahead: bool
    """If not, each throw is taken to be the turn's last."""
    worst: float
    """A move that truly loses more than this is seen to be bad, and never made."""


FLAWS = {
    ("fritz", "beginner"): Flaws(blur=2.5, greed=0.5, thrift=0.2, looks_ahead=False, worst=0.12),
    ("fritz", "casual"): Flaws(blur=1.5, greed=0.2, thrift=0.5, looks_ahead=False, worst=0.08),
    ("fritz", "strong"): Flaws(blur=0.9, greed=0.0, thrift=0.8, looks_ahead=True, worst=0.04),
    ("yatzy", "beginner"): Flaws(blur=1.0, greed=2.0, thrift=0.2, looks_ahead=False, worst=16),
    ("yatzy", "casual"): Flaws(blur=0.8, greed=0.7, thrift=0.6, looks_ahead=False, worst=10),
    ("yatzy", "strong"): Flaws(blur=0.6, greed=0.2, thrift=0.9, looks_ahead=True, worst=6),
}


def leanings(*occasion: object) -> list[float]:
    """Numbers from -1 to 1 that are the same whenever the occasion is."""
    return [byte / 127.5 - 1 for byte in sha256("/".join(map(str, occasion)).encode()).digest()]


def misjudged_fritz(turn: FritzTurn, flaws: Flaws, leaning: list[float]) -> Work[FritzTurn]:
    def measure(ending: Ending) -> list[float]:
        true = turn.worth[ending]
        if true[0] in (0, 1):
            return list(true)
        fancied = sum(leaning[box.target] * box_worth(box) for box in ending.crosses) + leaning[-1] * ending.points / 2
        error = LOG_ODDS_PER_POINT * (flaws.blur * fancied + flaws.greed * ending.points)
        logits = [log(value / (1 - value)) for value in true]
        return [chance(logits[0] + flaws.thrift * (logit - logits[0]) + error) for logit in logits]

    return fritz_turn.measured_turn(turn.endings, measure)


def misjudged_yatzy(turn: YatzyTurn, flaws: Flaws, leaning: list[float]) -> Work[YatzyTurn]:
    def measure(entry: Entry) -> float:
        bare = turn.worth[entry._replace(jokers=0)]
        error = entry.points * (flaws.blur * leaning[entry.field] + flaws.greed)
        return bare + flaws.thrift * (turn.worth[entry] - bare) + error

    return yatzy_turn.measured_turn(turn.sheet, measure)
