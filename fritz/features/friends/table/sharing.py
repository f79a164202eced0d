"""A table is sent as a few lines for people to read, and its link."""

from fritz.app.session import Session
from fritz.features.common.sending import LinkDialog
from fritz.features.friends.table.views import players_at
from fritz.games.yatzy.rules import ROUNDS
from fritz.language import _, sentences
from fritz.shell.html import Content, tag
from fritz.shell.wording import called, day
from fritz.store.links.games import table_link
from fritz.tables.standings import Standing, medals, ranked
from fritz.tables.table import Table

PLACES_TOLD = 5


class SendTableDialog(LinkDialog):
    def __init__(self, session: Session, table: Table) -> None:
        self._text = _day_text(table) if table.day else _table_text(table)
        about = _("The link carries every result that you have. Whoever opens it can play, and send it on.")
        title = _("Share the result") if table.day else _("Send the table")
        super().__init__(session, title, about, table_link(table), self._text)

    def body(self) -> Content:
        return [tag("p", self._text, "postcard"), super().body()]


def _table_text(table: Table) -> str:
    places = (f"{place}. {called(one.name)} {one.total()}" for place, one in ranked(players_at(table))[:PLACES_TOLD])
    return "\n".join([_("Yatzy Duel: the same dice for all of us."), *places])


def _day_text(table: Table) -> str:
    """Tell how the players on this device did. It gives no dice and no fields away."""
    players, own = players_at(table), {game.row_id for game in table.own}
    levels = [one for one in players if one.row.is_level and one.is_finished]
    lines = [_("Fritz daily duel, {day}", day=day(table.day))]
    for one in (one for one in players if one.row.id in own and one.is_finished):
        won, hints = "🏅" * len(medals(players, one.row)), _("(with hints)") if one.row.is_hinted else ""
        lines.append(sentences(called(one.name), str(one.total()), won, hints))
        lines.append("".join(_square(one, levels, number) for number in range(1, ROUNDS + 1)))
    return "\n".join(lines)


def _square(player: Standing, levels: list[Standing], number: int) -> str:
    """Green means that no level made more in the round, and white that all of them did."""
    matched = [player.gain(number) >= level.gain(number) for level in levels]
    return "🟩" if all(matched) else "🟨" if any(matched) else "⬜"
