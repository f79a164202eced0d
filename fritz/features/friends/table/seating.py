"""These are the ways to a place at a table: making one, a friend's link, the daily duel, and "Another player"."""

from collections.abc import Callable
from functools import partial

from fritz.app.routes import NewTable, OpenCode, OpenGame, OpenTable, PlayDaily
from fritz.app.session import Session
from fritz.dice import new_seed
from fritz.features.common.labels import table_title
from fritz.features.friends.naming import NameDialog
from fritz.language import _, ngettext
from fritz.match.log import DAILY_SEED, new_id
from fritz.match.match import Match
from fritz.match.setup import Purpose
from fritz.shell.html import Content, tag
from fritz.shell.overlay import Notice
from fritz.shell.screen import Dialog
from fritz.shell.wording import DEFAULT_NAMES
from fritz.store.library import GAME_KEY
from fritz.store.links.codes import Code
from fritz.store.links.games import linked_table
from fritz.store.old_duels import linked_duel, take_in_saves
from fritz.store.tables import add_to_table, row_name, stored_table
from fritz.tables.rows import Row, replayed
from fritz.tables.table import MAX_PLAYERS, OwnGame, Table


def game_of(seed: str, row: Row, game_id: str, date: str) -> Match:
    """Return a row's game, as far as its finished rounds go."""
    match, names = replayed(seed, row.moves), (row.name or DEFAULT_NAMES[0],)
    return match.with_log(match.log._replace(id=game_id, date=date, names=names, hinted=(0,) * row.is_hinted))


def _store_game(session: Session, table: Table, game: OwnGame) -> None:
    match = game_of(table.seed, table.row(game.row_id), game.game_id, game.began)
    is_mine = game.row_id == table.own[0].row_id
    session.library.save(match if is_mine else match.with_setup(purpose=Purpose.GUEST))


def play(session: Session, table: Table, game: OwnGame) -> None:
    """Open a game. One that was deleted is made again from its row, so deleting it gives no second try."""
    if session.library.get(GAME_KEY + game.game_id) is None:
        _store_game(session, table, game)
    session.router.go(OpenGame(game.game_id))


def _sit_down(session: Session, table: Table, name: str) -> tuple[Table, OwnGame]:
    # A row's id starts with the number of those before it, so that of two namesakes the later is the second.
    game = OwnGame(session.host.now(), new_id(), f"{sum(bool(row.id) for row in table.people):02}{new_id()[:6]}")
    table = add_to_table(session.library, table.with_rows(Row(game.row_id, row_name(name)))._replace(own=(game,)))
    _store_game(session, table, game)
    return table, game


def _no_room() -> str:
    return _("This table is full. It holds {n} players.", n=MAX_PLAYERS)


def _join(session: Session, seed: str, name: str) -> None:
    if (table := stored_table(session.library, seed)).is_full:
        session.overlay.close()
        session.overlay.tell(Notice(_no_room()))
    else:
        play(session, *_sit_down(session, table, name))


def make_table(session: Session, name: str, invited: frozenset[Row] = frozenset()) -> None:
    table, _game = _sit_down(session, Table(new_seed(), invited), name)
    session.router.go(OpenTable(table.seed))


def table_of_day(session: Session, seed: str) -> Table:
    """Return a day's table, with the duel that an earlier release may have stored for that day."""
    table = stored_table(session.library, seed)
    return take_in_saves(session.library, seed) if session.library.get(GAME_KEY + seed) and not table.own else table


def play_daily(session: Session, _wanted: PlayDaily) -> None:
    table = table_of_day(session, DAILY_SEED + session.calendar.today)
    if not (game := table.first_try):
        _join(session, table.seed, session.settings.own_name)
    elif replayed(table.seed, table.row(game.row_id).moves).outcome:
        session.router.go(OpenTable(table.seed))
    else:
        play(session, table, game)


def take_link(session: Session, code: Code, link: OpenCode) -> None:
    """Add a link's rows to its table, and show the standings. A newcomer is asked for a name."""
    sent = linked_table(code) if code.kind == "table" else linked_duel(code)
    if not (held := stored_table(session.library, sent.seed)).own:
        held = take_in_saves(session.library, sent.seed)
    table, refused = held.taking(sent.rows)
    add_to_table(session.library, table)
    session.router.go(OpenTable(table.seed))
    if not table.own:
        session.overlay.show(join_dialog(session, table), link)
    if refused:
        left_out = ngettext("{n} more in that link does not fit.", "{n} more in that link do not fit.", refused)
        session.overlay.tell(Notice(f"{_no_room()} {left_out}"))
    elif table == held and table.own:
        session.overlay.tell(Notice(_("That link has nothing new.")))


class AskName(NameDialog):
    def __init__(self, session: Session, title: str, label: str, then: Callable[[str], None], about: Content) -> None:
        super().__init__(session, title)
        self._label, self._then, self._about = label, then, about

    def body(self) -> Content:
        return self.name_form(self._about, self._label)

    def submit(self, name: str) -> None:
        self._then(name)


def _about() -> Content:
    about = _("Everybody plays thirteen rounds of Yatzy Duel with the same dice, each in their own time.")
    trust = _("Only a first try counts. A table rests on trust, since its link holds the dice.")
    return [tag("p", about), tag("p", trust, "quiet")]


def new_table(session: Session, _wanted: NewTable) -> Dialog:
    return AskName(session, _("A table for friends"), _("Make the table"), partial(make_table, session), _about())


def join_dialog(session: Session, table: Table) -> Dialog:
    title = _("Another player") if table.own else table_title(table.seed) if table.day else _("Join the table")
    if table.is_full:
        return Dialog(title, tag("p", _no_room()))
    dialog = AskName(session, title, _("Play"), partial(_join, session, table.seed), None if table.own else _about())
    if table.own:
        dialog.prefill("")
    return dialog
