"""This module works out what a game's screen says of the friend, and when it offers my link."""

from fritz.app.session import Session
from fritz.features.common.sending import link_to
from fritz.features.friends.remote import views
from fritz.features.friends.remote.connection import Connection
from fritz.features.friends.remote.dialogs import host_of
from fritz.features.friends.remote.outgoing import OutgoingLink
from fritz.features.play.screen import Extras
from fritz.gameplay.controller import GameController
from fritz.gameplay.views import dock
from fritz.language import _
from fritz.match.chance import Need
from fritz.remote import rematches
from fritz.remote.games import RemoteGame
from fritz.remote.records import SeatRecord
from fritz.shell.html import Html, tag
from fritz.shell.wording import name_in

PATIENCE_SECONDS = 2
"""A live game waits this long for the friend's device before it offers the link."""
REACTION_SECONDS = 4


class FriendStatus:
    def __init__(self, session: Session, controller: GameController) -> None:
        self._session, self._controller, self._connection = session, controller, session.shared(Connection)
        self.link, self._is_slow, self._reaction = OutgoingLink(session), False, ""
        self.remote = self._read()

    def _read(self) -> RemoteGame:
        game = self._controller.game
        remote = self._connection.games.load(game.match.log.id) or RemoteGame(game.match)
        is_my_turn = remote.match.mover == remote.match.setup.me and not remote.match.outcome
        game.is_throwing = bool(remote.seated and remote.seated.awaited_throw)
        game.is_stopped = is_my_turn and remote.need != Need.MOVE and not game.is_throwing
        return remote

    def follow(self) -> None:
        """Read the stored game again. The wait for the friend starts anew whenever the game has moved on."""

        async def lose_patience() -> None:
            await self._session.host.sleep(PATIENCE_SECONDS)
            self._is_slow = True

        earlier, self.remote = self.remote, self._read()
        self.link.prepare(self.remote)
        has_moved = earlier.match.steps != self.remote.match.steps
        if has_moved or not self._session.jobs.is_running("patience"):
            self._is_slow = self._is_slow and earlier.need != Need.MOVE and not has_moved
            self._session.jobs.start("patience", lose_patience)

    def show_reaction(self, words: str) -> None:
        async def hide() -> None:
            await self._session.host.sleep(REACTION_SECONDS)
            self._reaction = ""

        self._reaction = words
        self._session.host.announce(_("{name}: {move}", name=self._name, move=words))
        self._session.jobs.start("reaction", hide)

    @property
    def _name(self) -> str:
        return name_in(self.remote.match.log, 1 - self.remote.match.setup.me)

    def offered_link(self) -> str:
        """Return my link, unless the relay has done its work or has had less than a moment for it."""
        connection, seated = self._connection, None if self.remote.invited else self.remote.seated
        has_arrived = seated and seated.is_confirmed and connection.is_connected(self.remote.id)
        is_under_way = seated and connection.is_friend_here(self.remote.id) and not self._is_slow
        return link_to(self._session, self.link.code) if self.link.code and not (has_arrived or is_under_way) else ""

    def extras(self) -> Extras:
        remote, link, connection = self.remote, self.offered_link(), self._connection
        is_connected, is_here = connection.is_connected(remote.id), connection.is_friend_here(remote.id)
        is_over = remote.match.outcome
        has_rematch = is_over and remote.seated and rematches.existing_rematch(connection.games, remote.seated)
        return Extras(
            subtitle=views.friends_state(remote, is_connected=is_connected, is_here=is_here) if remote.relay else None,
            badge=tag("span", self._reaction, "reaction") if self._reaction else None,
            dock=self.dock(link, is_connected=is_connected, is_here=is_here),
            remarks=[_("A rematch with {name} is waiting.", name=self._name)] if has_rematch else (),
            next_step=views.send_ending(link, leads=remote.need == Need.SEND) if link else None,
        )

    def dock(self, link: str = "", *, is_connected: bool = False, is_here: bool = False) -> Html | None:
        """Draw what takes the place of the dice, or return None if the usual dice are right."""
        remote, games, game = self.remote, self._connection.games, self._controller.game
        scene, problem = self._controller.scene(), self._connection.contacts[remote.id].problem
        if remote.need == Need.INVITE:
            return views.unseated_dock(remote, is_taken=(games.record(remote.id, SeatRecord) or SeatRecord()).is_taken)
        is_tumbling = game.is_throwing and is_here and not self._is_slow
        if remote.match.outcome or remote.need == Need.MOVE or is_tumbling:
            return None
        if not games.is_saved(remote.id):
            problem = _("Nothing is sent until this game can be saved. Make room in this browser’s storage.")
        if is_here and scene.is_watching and not (link or problem or remote.match.hides_turns or remote.invited):
            watching = tag("p", _("You are watching live."), "watched")
            return dock(self._controller, scene, [watching, views.react_button()])
        if remote.relay and not (is_connected or problem) and self._is_slow:
            problem = _("{host} cannot be reached. You can go on by link.", host=host_of(remote.relay))
        return views.waiting_dock(remote, problem or game.board.news(scene), link, is_live=is_connected)
