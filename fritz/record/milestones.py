"""Milestones mark feats. Each is reached once, in a game without hints or the tutor."""

from fritz.language import gettext_noop
from fritz.record.results import GameResult

MILESTONES = {
    "beginner": gettext_noop("Beat the rabbit"),
    "casual": gettext_noop("Beat the bear"),
    "strong": gettext_noop("Beat the fox"),
    "expert": gettext_noop("Beat the owl"),
    "gambler": gettext_noop("Beat the raccoon"),
    "friend": gettext_noop("Beat a distant friend"),
    "unicorn": gettext_noop("First Unicorn"),
    "yatzy": gettext_noop("First Yatzy"),
    "total": gettext_noop("350 in Yatzy Duel"),
    "close": gettext_noop("Win by one point"),
    "run": gettext_noop("Five wins in a row"),
    "masterly": gettext_noop("A game rated 1950"),
}


def feats(result: GameResult, wins_in_a_row: int) -> list[str]:
    """Return the milestones that this game is good for."""
    me, other = result.sides[0], result.sides[-1]
    reached = {
        result.level or "friend": result.is_win,
        "unicorn": result.game == "fritz" and me.fives > 0,
        "yatzy": result.game == "yatzy" and me.fives > 0,
        "total": result.game == "yatzy" and me.best_score >= 350,
        "close": result.is_win and me.best_score == other.best_score + 1,
        "run": wins_in_a_row >= 5,
        "masterly": result.errors is not None and result.errors.rating(result.game) >= 1950,
    }
    return [name for name, is_reached in reached.items() if is_reached and result.is_own_work]
