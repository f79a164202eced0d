"""Picks the table for a match."""

from fritz.app.base import App
from fritz.app.fritz_table import FritzTable, ScorepadTable
from fritz.app.table import Keeper, Table
from fritz.app.yatzy_table import YatzyTable
from fritz.session.match import Match
from fritz.session.record import Mode


def table_for(app: App, match: Match, keep: Keeper) -> Table:
    if match.record.mode == Mode.SCOREPAD:
        return ScorepadTable(app, match, keep)
    return (FritzTable if match.record.game == "fritz" else YatzyTable)(app, match, keep)
