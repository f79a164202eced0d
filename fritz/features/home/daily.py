"""The daily duel is the day's table. This module says how the device's owner stands at it."""

from typing import NamedTuple

from fritz.app.routes import PlayDaily
from fritz.features.common.labels import tile
from fritz.games.yatzy.rules import ROUNDS
from fritz.language import _, ngettext
from fritz.match.log import DAILY_SEED
from fritz.shell.html import Html
from fritz.store.fields import UnreadableError
from fritz.store.library import Library
from fritz.store.tables import stored_table
from fritz.tables.standings import medals, standings


class DailyResult(NamedTuple):
    rounds: int
    total: int
    is_over: bool
    medals: list[str]
    """These are the levels that were beaten."""


def daily_result(library: Library, day: str) -> DailyResult | None:
    """Return how far the first try at a day's table has got, or None if there is none."""
    try:
        table = stored_table(library, DAILY_SEED + day)
    except UnreadableError:
        return None
    if not (game := table.first_try):
        return None
    players = standings(table)
    me = next(one for one in players if one.row == table.row(game.row_id))
    return DailyResult(len(me.turns), me.total(len(me.turns)), me.is_over, medals(players, me.row))


def daily_tile(today: DailyResult | None) -> Html:
    if not today or not (today.rounds or today.is_over):
        words = _("Today’s dice, and four medals to win")
    elif today.rounds == ROUNDS:
        words = ngettext(
            "{total} points, {n} medal", "{total} points, {n} medals", len(today.medals), total=today.total
        )
    else:
        words = _("Resigned") if today.is_over else _("Round {n}", n=today.rounds + 1)
    return tile("tick" if today and today.is_over else "calendar", _("Daily duel"), words, PlayDaily())
