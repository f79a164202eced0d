"""How the weaker levels err: each turn they misjudge what the endings are worth, and then play well for that."""

from hashlib import sha256
from math import inf, log
from typing import NamedTuple

from fritz.bots import fritz_turn, yatzy_turn
from fritz.bots.box_worth import box_worth
from fritz.bots.fritz_turn import Ending, FritzTurn, chance
from fritz.bots.work import Work
from fritz.bots.yatzy_turn import Entry, YatzyTurn

LOG_ODDS_PER_POINT = 0.02
"""About what a point is worth early in a game of Fritz. It sets the scale of that game's misjudgements."""
POINTS_PER_CROSS = 10
"""To a greedy eye, all crosses are alike."""


class Flaws(NamedTuple):
    blur: float
    """In each turn, each target or field seems worth more or less than it is, by up to this factor."""
    greed: float
    """Points and crosses now seem worth this much more than prospects."""
    thrift: float
    """What an extra roll or a joker in hand seems worth, as a multiple of its true worth. Above 1, it is hoarded."""
    looks_ahead: bool
    """If not, each throw is taken to be the turn's last."""
    worst: float
    """A move that truly loses more than this is seen to be bad, and never made. It is in points, or in log-odds, so
    that it holds in a game that is all but won or lost too: 0.1 is 2.5% of winning chance in a level game."""


FLAWS = {
    ("fritz", "beginner"): Flaws(blur=20, greed=6, thrift=12, looks_ahead=False, worst=0.7),
    ("fritz", "casual"): Flaws(blur=7, greed=0.8, thrift=2.5, looks_ahead=False, worst=0.42),
    ("fritz", "strong"): Flaws(blur=3, greed=0.15, thrift=0.85, looks_ahead=True, worst=0.2),
    ("yatzy", "beginner"): Flaws(blur=6, greed=1.0, thrift=0.15, looks_ahead=False, worst=20),
    ("yatzy", "casual"): Flaws(blur=2.4, greed=0.55, thrift=0.6, looks_ahead=False, worst=11),
    ("yatzy", "strong"): Flaws(blur=1.55, greed=0.1, thrift=0.9, looks_ahead=True, worst=6),
}


def as_log_odds(value: float) -> float:
    return log(value / (1 - value)) if 0 < value < 1 else inf if value > 0 else -inf


def leanings(blur: float, occasion: str) -> list[float]:
    """By what share each thing is misjudged: never down to nothing, and the same whenever the occasion is."""
    return [blur ** (byte / 127.5 - 1) - 1 for byte in sha256(occasion.encode()).digest()]


def misjudged_fritz(turn: FritzTurn, flaws: Flaws, leaning: list[float]) -> Work[FritzTurn]:
    def measure(ending: Ending) -> list[float]:
        true = turn.worth[ending]
        if true[0] in (0, 1):
            return list(true)
        fancied = sum(leaning[box.target] * box_worth(box) for box in ending.crosses) + leaning[-1] * ending.points / 2
        if ending.stroke:
            fancied -= leaning[ending.stroke.target] * box_worth(ending.stroke) / 2
        at_a_glance = ending.points + POINTS_PER_CROSS * len(ending.crosses)
        error = LOG_ODDS_PER_POINT * (fancied + flaws.greed * at_a_glance)
        logits = [*map(as_log_odds, true)]
        return [chance(logits[0] + flaws.thrift * (logit - logits[0]) + error) for logit in logits]

    return fritz_turn.measured_turn(turn.endings, measure)


def misjudged_yatzy(turn: YatzyTurn, flaws: Flaws, leaning: list[float]) -> Work[YatzyTurn]:
    def measure(entry: Entry) -> float:
        bare = turn.worth[entry._replace(jokers=0)]
        error = entry.points * (leaning[entry.field] + flaws.greed)
        return bare + flaws.thrift * (turn.worth[entry] - bare) + error

    return yatzy_turn.measured_turn(turn.sheet, measure)
