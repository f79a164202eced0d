"""A game list shows a few stored games at a time. Each can be opened, or deleted and brought back."""

from collections.abc import Callable, Sequence

from fritz.app.route import ScreenRoute
from fritz.app.routes import OpenGame
from fritz.app.session import Session
from fritz.features.common.labels import game_and_kind, game_status, waits_for_me
from fritz.language import _, conventions, ngettext, sentences
from fritz.match.log import Log
from fritz.shell.actions import Action
from fritz.shell.graphics.art import icon
from fritz.shell.html import Content, Html, html, tag
from fritz.shell.overlay import Notice
from fritz.shell.screen import Handler
from fritz.shell.widgets import button, icon_button, player_name, unseen
from fritz.shell.wording import moment, name_in, names_in
from fritz.store.deleting import delete_game
from fritz.store.library import Damaged
from fritz.store.saves import Save

GAMES_AT_FIRST = 10


class Delete(Action):
    id: str


class Undelete(Action):
    pass


class ShowMore(Action):
    pass


class GameList(Handler):
    def __init__(self, session: Session, label: str, route_to: Callable[[str], ScreenRoute]) -> None:
        self._session, self._label, self._route_to = session, label, route_to
        self.shown = GAMES_AT_FIRST
        self._deleted: list[dict[str, str]] = []

    def handle(self, action: Action) -> bool:
        session = self._session
        match action:
            case ShowMore():
                self.shown += 2 * GAMES_AT_FIRST
            case Delete(game_id):
                save = session.library.game(game_id)
                has_secret = isinstance(save, Save) and save.log.setup.has_friend and not save.summary.over
                notice = session.overlay.notice
                earlier = self._deleted if notice and notice.action == Undelete() else []
                self._deleted = [*earlier, delete_game(session.library, game_id)]
                words = ngettext("The game is deleted.", "{n} games are deleted.", len(self._deleted))
                lost = _("Your seat goes with it, so your friend would have to invite you again.") if has_secret else ""
                session.overlay.tell(Notice(sentences(words, lost), _("Undo"), Undelete()))
            case Undelete():
                for key, text in (item for texts in self._deleted for item in texts.items()):
                    if session.library.get(key) is None:
                        session.library.put(key, text)
                self._deleted, session.overlay.notice = [], None
            case _:
                return False
        return True

    def view(self, games: Sequence[Save], damaged: Sequence[Damaged] = ()) -> Content:
        rows = [*map(self._row, games[: self.shown]), *map(_damaged_row, damaged[: self.shown])]
        has_more = len(rows) < len(games) + len(damaged)
        return [tag("ul", rows, "game-list"), button(_("Show more"), ShowMore(), "link-button") if has_more else None]

    def _row(self, save: Save) -> Html:
        log = save.log
        is_my_move = waits_for_me(save)
        facts = filter(None, (game_and_kind(log), game_status(save), _("With hints") if log.hinted else ""))
        what = tag("span", " · ".join(facts), "my-move" if is_my_move else "")
        detail = tag("small", [what, " ", tag("span", moment(log.date, self._session.host.now()))])
        content = [unseen(self._label), " ", score_line(save), " ", detail]
        route = OpenGame(log.id) if log.setup.table else self._route_to(log.id)  # The standings lead to the review.
        return tag("li", [button(content, route, "game-row"), delete_button(log)])


def score_line(save: Save) -> Html:
    (log, summary), sides = save, []
    for side, seat in enumerate(log.setup.sides):
        name, mark = player_name(names_in(log)[seat]), icon("tick") if summary.winner == seat else " "
        sides.append(tag("span", [name, mark, tag("b", summary.scores[seat])], f"ink-{side}"))
    return tag("span", sides, "score-line")


def delete_button(log: Log) -> Html:
    names = conventions().listed(name_in(log, seat) for seat in log.setup.sides)
    return icon_button("bin", _("Delete {game}, {names}", game=game_and_kind(log), names=names), Delete(log.id))


def _damaged_row(damaged: Damaged) -> Html:
    return html(
        '<li><p class="game-row damaged"><b>{title}</b> <small>{why}</small></p>{delete}</li>',
        title=_("A saved game cannot be opened"),
        why=_("{why} It is kept as it is.", why=damaged.why),
        delete=icon_button("bin", _("Delete the unreadable game"), Delete(damaged.id)),
    )
