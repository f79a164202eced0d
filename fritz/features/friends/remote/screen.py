"""This is the screen of a game with a friend on another device. It wraps the usual screen of a game."""

from fritz.app.route import ScreenRoute
from fritz.app.routes import Invite, OpenGame, OpenRemoteGame
from fritz.app.screen import PageScreen
from fritz.app.session import Session
from fritz.boards.common.actions import Skip
from fritz.dice import read_faces, without
from fritz.features.common.labels import game_name
from fritz.features.common.sending import LinkDialog
from fritz.features.friends.remote import views
from fritz.features.friends.remote.actions import (
    CancelInvitation,
    InviteAgain,
    React,
    SendLink,
    ShowLink,
    ShowReactions,
)
from fritz.features.friends.remote.connection import Connection
from fritz.features.friends.remote.dialogs import InviteAgainDialog
from fritz.features.friends.remote.playback import Playback
from fritz.features.friends.remote.status import FriendStatus
from fritz.features.play.actions import Rematch
from fritz.features.play.screen import Extras, PlayScreen
from fritz.features.play.views import game_menu
from fritz.gameplay.actions import Speak
from fritz.gameplay.game_session import Change, Preview, pencilled_move
from fritz.games.protocol import Roll
from fritz.language import _
from fritz.match.chance import Need
from fritz.remote import rematches
from fritz.remote.moves import written_choice
from fritz.remote.records import Message
from fritz.remote.seated import SeatedGame
from fritz.shell.actions import Action, Menu, OpenDialog
from fritz.shell.html import Html
from fritz.shell.overlay import Notice
from fritz.shell.screen import Dialog
from fritz.shell.widgets import menu_item
from fritz.store.library import SEAT_KEY


class RemoteGameScreen(PageScreen):
    def __init__(self, session: Session, wanted: OpenRemoteGame) -> None:
        self._session, self._connection = session, session.shared(Connection)
        self._play = play = PlayScreen(session, wanted.id)
        self.name, self.game_id, self.controller = play.name, wanted.id, play.controller
        self.made_from = (*play.made_from, SEAT_KEY + wanted.id)
        self._game, self._games = self.controller.game, self._connection.games
        self._playback, self._status = Playback(session, self._game), FriendStatus(session, self.controller)

    def enter(self) -> None:
        self._play.enter()
        self._connection.network.show(self.game_id)
        self._session.jobs.subscribe(self._session.library.changed, lambda _key: self._status.follow())
        self._session.jobs.subscribe(self._connection.heard, self._hear)
        self._game.subscribe_to_moves(self._moved)
        self._game.throw_chosen.subscribe(self._throw)
        self._settle()
        self._connection.update(self.game_id)
        self._status.follow()
        self._show_unseen()

    def leave(self) -> None:
        self._play.leave()
        self._connection.network.show("")
        self._connection.update(self.game_id)

    def _settle(self) -> None:
        if (remote := self._games.load(self.game_id)) and remote.seated:
            self._games.store(remote.seated)
        elif remote:
            self._games.store_unseated(remote.match, None if remote.match.outcome else remote.invited)

    def _moved(self, change: Change) -> None:
        self._playback.drop()
        self._session.overlay.notice = None  # Whatever it said of the game no longer holds.
        if change.after.log.final < len(change.after.steps):
            self._settle()

    def _throw(self, roll: Roll) -> None:
        if (remote := self._games.load(self.game_id)) and (seated := remote.seated) and seated.can_move:
            self._games.store(seated.committed(written_choice(seated.match.game, roll)))

    def _hear(self, message: Message, before: SeatedGame) -> None:
        match, seated = self._game.match, self._status.remote.seated
        if message.game != self.game_id:
            return
        if isinstance(self._session.overlay.dialog, LinkDialog) and not self._status.link.code:
            self._session.overlay.close()  # The friend has what it was for.
        self._show_unseen()
        held = read_faces(message.held) or ()
        is_latest = message.is_here and seated and message.part == seated.seat.theirs
        is_watched = self._game.scene().is_watching and not match.hides_turns
        if is_latest and is_watched and without(match.position.dice, held) is not None:
            self._game.preview = Preview(held, pencilled_move(match, message.pencilled))
        if message.reaction_count > before.seat.reactions_heard and message.reaction < len(views.REACTIONS):
            self._status.show_reaction(_(views.REACTIONS[message.reaction]))

    def _show_unseen(self) -> None:
        contact, match = self._connection.contacts[self.game_id], self._game.match
        known, contact.unseen_from = contact.unseen_from, None
        if known is not None and len(match.steps) - known > 1 and not match.hides_turns:
            self._playback.start(known)

    def move_to(self, route: ScreenRoute) -> bool:
        return self._play.move_to(route)

    def position_text(self) -> str:
        return self._play.position_text()

    def action_for_key(self, key: str) -> Action | None:
        if key == "Enter" and self._playback.shown:
            return Skip()
        if key == "Enter" and self._status.offered_link() and self._status.remote.need != Need.MOVE:
            return SendLink()
        if key == "Enter" and self._status.remote.need in (Need.INVITE, Need.NOTHING):
            return Rematch() if self._game.match.outcome else InviteAgain()
        return self._play.action_for_key(key)

    def handle(self, action: Action) -> bool:
        if action != Speak():
            self._playback.finish()  # Nothing may be done to a state that is only being shown.
        seated, router = self._status.remote.seated, self._session.router
        match action:
            case SendLink():
                self._link_dialog().send()
            case CancelInvitation():
                self._games.store_unseated(self._status.remote.match, None, seated)
            case Rematch():
                choice = self._game.match.setup.choice
                router.go(OpenGame(rematches.offer_rematch(self._games, seated)) if seated else Invite(choice))
            case React(number) if seated:
                self._session.overlay.close()
                self._connection.contacts[self.game_id].reaction = number
                seat = seated.seat._replace(reactions_sent=seated.seat.reactions_sent + 1)
                self._games.store(seated._replace(seat=seat))
                self._session.overlay.tell(Notice(_("Sent: “{words}”", words=_(views.REACTIONS[number]))))
            case _:
                return action == Skip() or self._play.handle(action)
        return True

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        match wanted:
            case ShowLink():
                return self._link_dialog() if self._status.link.code else None
            case InviteAgain():
                self._session.overlay.notice = None
                return None if self._game.match.outcome else InviteAgainDialog(self._session, self._game.match)
            case ShowReactions():
                return views.reactions_dialog()
            case Menu():
                react = menu_item("people", _("React"), ShowReactions()) if self._status.remote.relay else None
                again = None if self._game.match.outcome else menu_item("again", _("Invite again"), InviteAgain())
                return game_menu(self._game.match, [react, again])
        return self._play.dialog(wanted)

    def _link_dialog(self) -> LinkDialog:
        remote, code = self._status.remote, self._status.link.code
        line = views.covering_line(self._game.board, self._game.scene(), remote)
        self._status.link.note_shared(remote)
        return LinkDialog(self._session, game_name(remote.match.log), line, code, line)

    def view(self) -> Html:
        shown = self._playback.shown
        return self._play.view_with(
            shown or self.controller, Extras() if shown else self._status.extras(), charted=True
        )

    def first_view(self) -> Html:
        return self._play.view_with(self.controller, Extras(dock=self._status.dock()), charted=False)
