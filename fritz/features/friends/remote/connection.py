"""The connection keeps every live game in touch with its friend, whichever screen is open."""

from collections import defaultdict
from contextlib import suppress
from datetime import date

from fritz.app.routes import HearFriends
from fritz.app.session import Session
from fritz.language import _
from fritz.match.chance import Need
from fritz.remote.games import RemoteGame, RemoteGames
from fritz.remote.invitations import receive
from fritz.remote.messages import OwnMessageError, WrongBrowserError, message_of, seal, with_preview
from fritz.remote.network import Room
from fritz.remote.records import Message, SeatRecord
from fritz.remote.rooms import Address, addresses, postings
from fritz.remote.seated import SeatedGame
from fritz.signals import Signal
from fritz.store.fields import DamagedLinkError, UnreadableError
from fritz.store.library import GAME_KEY, SEAT_KEY
from fritz.store.links.codes import read_code
from fritz.store.saves import Save

REPEAT_SECONDS, HEARTBEAT_SECONDS, AWAY_SECONDS = 2, 10, 25
DRAW_SECONDS = 0.02
"""Drawing takes longer than sending, so it comes after the message, and only once for several changes."""
REMATCH_DAYS = 30
"""A finished game listens for a rematch for this many days after it began."""


def hear_friends(session: Session, _wanted: HearFriends) -> None:
    session.shared(Connection)


class Contact:
    """This is what the page knows of one game's friend for the moment. None of it is stored."""

    def __init__(self) -> None:
        self.addresses: set[Address] = set()
        self.need = Need.NOTHING
        self.published: tuple[Message, str] | None = None
        self.published_at = self.here_until = 0
        self.reaction = 0
        self.problem = ""
        self.unseen_from: int | None = None
        """The events from this one on have arrived, and have not been on the screen yet."""


class Connection:
    def __init__(self, session: Session) -> None:
        self._session, self._jobs, self.network = session, session.lasting_jobs, session.host.network
        self.games = RemoteGames(session.library, session.host.now)
        self.contacts: dict[str, Contact] = defaultdict(Contact)
        self.heard: Signal[Message, SeatedGame] = Signal()
        """This is sent with each message of a friend's, and with its game as that stood before."""
        self._rooms: dict[Address, Room] = {}
        self._connected: set[Address] = set()
        self._early: dict[Address, str] = {}
        """A rematch can arrive before the end of the game before it. So a message for no game is tried once more."""
        self._seconds = self._arrivals = 0
        session.library.changed.subscribe(self._follow_library)
        session.host.visibility_changed.subscribe(lambda: self._follow_library(None))
        self._follow_library(None)

    def is_connected(self, game_id: str) -> bool:
        return bool(self.contacts[game_id].addresses) and self.contacts[game_id].addresses <= self._connected

    def is_friend_here(self, game_id: str) -> bool:
        return self.is_connected(game_id) and self._seconds < self.contacts[game_id].here_until

    def _follow_library(self, key: str | None) -> None:
        if key is None:
            for game_id in sorted({*self.contacts, *filter(self._is_recent, self.games.ids())}):
                self.update(game_id)
        elif key.startswith(SEAT_KEY) or key.removeprefix(GAME_KEY) in self.contacts:
            self.update(key.split(":")[1])

    def _is_recent(self, game_id: str) -> bool:
        if not isinstance(save := self._session.library.game(game_id), Save):
            return False
        oldest = date.fromordinal(date.fromisoformat(self._session.calendar.today).toordinal() - REMATCH_DAYS)
        return not save.summary.over or save.log.date >= oldest.isoformat()

    def update(self, game_id: str, *, repeat: bool = False) -> None:
        """Soon bring a game's rooms up to date, and publish its message if that has changed or must be repeated."""
        if repeat:
            self.contacts[game_id].published = None

        async def publish_then_draw() -> None:
            await self._publish(game_id)
            self._jobs.start("draw", lambda: self._session.host.sleep(DRAW_SECONDS))

        self._jobs.start(f"publish {game_id}", publish_then_draw, draws=False)

    async def _publish(self, game_id: str) -> None:
        is_shown, contact = await self.network.is_shown(game_id), self.contacts[game_id]
        game = self.games.load(game_id)
        if game and game.seated and not is_shown and (given := game.seated.unwatched()) is not game.seated:
            self.games.store(given)  # This starts the job anew, and that one publishes.
            return
        self._join_rooms(game_id, game)
        if not (game and (seated := game.seated) and seated.seat.relay and self.games.is_saved(game_id)):
            return
        message = message_of(seated)._replace(reaction_count=seated.seat.reactions_sent, reaction=contact.reaction)
        message = with_preview(message, seated)._replace(is_here=True) if is_shown else message
        if not contact.published or contact.published[0] != message:
            code = (await seal(self.network, seated, message)).code()
            contact.published, contact.published_at = (message, code), self._seconds
            for address, topic, text in postings(game, seated.seat, code):
                self._rooms[address].publish(topic, text)

    def _join_rooms(self, game_id: str, game: RemoteGame | None) -> None:
        contact = self.contacts[game_id]
        contact.addresses = addresses(game, self.games.record(game_id, SeatRecord)) if game else set()
        contact.need = game.need if game and contact.addresses else Need.NOTHING
        is_my_move = any(one.need == Need.MOVE for one in self.contacts.values())
        self._session.host.set_title_news(_("Your move") if is_my_move else "")
        wanted = {address for one in self.contacts.values() for address in one.addresses}
        for address in sorted(self._rooms.keys() - wanted):
            self._rooms.pop(address).close()
            self._connected.discard(address)
        for address in sorted(wanted - self._rooms.keys()):
            self._open(address)
        if wanted and not self._jobs.is_running("clock"):
            self._jobs.start("clock", self._keep_time)

    def _open(self, address: Address) -> None:
        def on_text(text: str, is_old: bool) -> None:
            self._arrivals += 1
            self._jobs.start(
                f"receive {self._arrivals}", lambda: self._receive(address, text, is_old=is_old), draws=False
            )

        def on_connected(is_connected: bool) -> None:
            (self._connected.add if is_connected else self._connected.discard)(address)
            for game_id in self._games_at(address):
                self.update(game_id, repeat=True)

        self._rooms[address] = self.network.open_room(*address, on_text, on_connected)

    def _games_at(self, address: Address) -> list[str]:
        return [game_id for game_id, contact in self.contacts.items() if address in contact.addresses]

    async def _keep_time(self) -> None:
        """Repeat a message until the friend has confirmed it, and show a friend that this device is still there."""
        while self._rooms:
            await self._session.host.sleep(1)
            self._seconds += 1
            for game_id, contact in self.contacts.items():
                message = contact.published[0] if contact.published else Message()
                wait = REPEAT_SECONDS if message.asks and self.is_friend_here(game_id) else HEARTBEAT_SECONDS
                if (message.asks or message.is_here) and self._seconds - contact.published_at >= wait:
                    self.update(game_id, repeat=True)
                elif self._seconds == contact.here_until:
                    self._jobs.show_progress()

    async def _receive(self, address: Address, text: str, *, is_old: bool) -> None:
        for game_id, contact in self.contacts.items():
            if contact.published and contact.published[1] == text:
                self.note_sent(game_id, contact.published[0].part.size)
                return
        try:
            with suppress(OwnMessageError, DamagedLinkError):  # Anybody may write into an invitation's room.
                await self.take(read_code(text).payload, is_current=not is_old)
                if early := self._early.pop(address, None):
                    await self._receive(address, early, is_old=True)
        except WrongBrowserError:
            self._early[address] = text
        except UnreadableError as error:
            for game_id in self._games_at(address):
                self.contacts[game_id].problem = str(error)
            self._jobs.show_progress()

    async def take(self, payload: object, *, is_current: bool) -> str:
        """Take in an envelope from the relay or from a link, and return the id of its game."""
        game_id = ""
        for message, before in await receive(self.network, self.games, payload):
            game_id, contact = message.game, self.contacts[message.game]
            has_come = is_current and message.is_here and not self.is_friend_here(game_id)
            if is_current:
                contact.here_until = self._seconds + AWAY_SECONDS if message.is_here else 0
            if contact.unseen_from is None and message.part.moves != before.seat.theirs.moves:
                contact.unseen_from = len(before.match.steps)
            contact.problem = ""
            self.update(game_id, repeat=message.asks or has_come)
            self.heard.send(message, before)
            if before.awaited_throw:
                self._jobs.show_progress()
        return game_id

    def note_sent(self, game_id: str, size: int) -> None:
        """Note that my part, up to this size, is on its way."""
        game = self.games.load(game_id)
        if game and game.seated and game.seated.seat.sent < size:
            self.games.store(game.seated._replace(seat=game.seated.seat._replace(sent=size)))
