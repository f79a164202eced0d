from fritz.boards.registry import labels_for
from fritz.games.registry import SPECS
from fritz.language import _, ngettext
from fritz.match.chance import Need, Real
from fritz.match.log import Log, day_of_seed
from fritz.match.setup import Purpose
from fritz.record.totals import record_of
from fritz.shell.actions import Action
from fritz.shell.graphics.art import icon
from fritz.shell.html import Content, Html, tag
from fritz.shell.widgets import button, menu_link
from fritz.shell.wording import day_of_year, name_in
from fritz.store.library import Library
from fritz.store.saves import Save
from fritz.store.statistics import need_of


def tile(sign: str, title: str, standing: str, action: Action) -> Html:
    """Draw a large button with an icon, a title and a line of status, such as the daily duel's."""
    words = tag("span", [tag("b", title), " ", tag("small", standing)])
    return button([icon(sign), words, icon("forward")], action, "tile")


def mistakes_due(count: int) -> str:
    return ngettext("{n} mistake to try again", "{n} mistakes to try again", count)


def game_name(log: Log) -> str:
    return labels_for(log.setup.choice).game


def kind_of(log: Log) -> str:
    """Name the kind of game, such as "Practice". A plain game gives ""."""
    match log.setup.purpose:
        case Purpose.PRACTICE:
            return _("Practice")
        case Purpose.TABLE | Purpose.GUEST:
            return table_title(log.setup.table)
    return _("Scorepad") if isinstance(log.setup.dice, Real) else ""


def table_title(seed: str) -> str:
    # Translators: A title with little room. {day} is a day and a month.
    return _("{day} duel", day=day_of_year(day)) if (day := day_of_seed(seed)) else _("Table")


def game_and_kind(log: Log) -> str:
    """Name the game and its kind. A day's table is always of one game, so that is left out."""
    return " · ".join(filter(None, ("" if day_of_seed(log.setup.table) else game_name(log), kind_of(log))))


def title_of(log: Log) -> str:
    """Return a short title for the bar above the game."""
    return kind_of(log) or game_name(log)


def waits_for_friend(save: Save) -> bool:
    return need_of(save) == Need.WAIT


def waits_for_me(save: Save) -> bool:
    return need_of(save) in (Need.MOVE, Need.SEND)


def game_status(save: Save) -> str:
    """Say how far a game has got, or how it ended."""
    log, summary = save
    if need_of(save) == Need.SEND:
        return _("Send the result") if summary.over else _("Send your turn") if summary.turns else _("Send your link")
    if summary.resigned and summary.winner is not None and not log.setup.is_alone:
        return _("{name} resigned", name=name_in(log, 1 - summary.winner))
    rounds = summary.turns // min(log.setup.game.turns_per_round, len(log.names))
    if summary.over:
        # Translators: Of one game, in a list.
        return _("Drawn") if summary.winner is None and not log.setup.is_alone else ""
    if waits_for_friend(save):
        return _("{name}’s move", name=name_in(log, 1 - log.setup.me))
    if log.setup.has_friend:
        return _("Your move") if need_of(save) == Need.MOVE else _("Invite again")
    return _("Round {n}", n=rounds + 1) if log.setup.spec.counts_rounds else _("Turn {n}", n=rounds + 1)


def tally_line(library: Library, log: Log) -> str:
    """Say how the earlier games between the players of this log have gone, if there were any."""
    tally = record_of(library).tally(log)
    if not sum(tally.wins) + tally.draws:
        return ""
    (low, high), drawn = sorted(tally.wins), tally.draws
    name = name_in(log, tally.wins.index(high))
    if high == low and drawn:
        return _("Level at {high}–{low} in games, with {n} drawn", high=high, low=low, n=drawn)
    if high == low:
        return _("Level at {high}–{low} in games", high=high, low=low)
    if drawn:
        return _("{name} leads {high}–{low} in games, with {n} drawn", name=name, high=high, low=low, n=drawn)
    return _("{name} leads {high}–{low} in games", name=name, high=high, low=low)


def sheet_links() -> Content:
    printed = (game for game, spec in SPECS.items() if spec.printed)
    return [menu_link("print", labels_for(game).sheets, f"sheets/{game}.html") for game in printed]
