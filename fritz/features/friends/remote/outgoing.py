"""This module keeps my link ready, since a browser lets a page share or copy only during a tap."""

from fritz.app.session import Session
from fritz.features.friends.remote.connection import Connection
from fritz.remote.games import RemoteGame
from fritz.remote.messages import message_of, seal
from fritz.remote.records import Message

LIVE_DELAY_SECONDS = 0.3
"""The relay usually delivers within this time, and then no link need be made."""


class OutgoingLink:
    def __init__(self, session: Session) -> None:
        self._session, self._connection = session, session.shared(Connection)
        self._messages: list[Message] = []
        self.code = ""
        """This is empty while the friend has all of my part, and for the moment that it takes to encrypt a change."""

    def prepare(self, game: RemoteGame) -> None:
        """A link gives the friend's whole turn, since nobody is there to answer each throw."""

        async def encrypt() -> None:
            if seated:
                await self._session.host.sleep(LIVE_DELAY_SECONDS if seated.seat.relay else 0)
                self.code = (await seal(self._connection.network, seated, *messages)).code()

        games, seated, messages = self._connection.games, game.seated and game.seated.unwatched(), []
        if seated and not (game.invited or seated.is_confirmed or seated.can_move) and games.is_saved(game.id):
            earlier = None if seated.seat.theirs.size else games.load(seated.seat.rematch_of)
            # The friend may not have the end of the game before, without which they cannot join its rematch.
            messages = [message_of(one) for one in (earlier and earlier.seated, seated) if one]
        if messages != self._messages or not messages:
            self._messages, self.code = messages, game.invited.code if game.invited and games.is_saved(game.id) else ""
            self._session.jobs.stop("link")
            if messages:
                self._session.jobs.start("link", encrypt)

    def note_shared(self, game: RemoteGame) -> None:
        games = self._connection.games
        if game.invited:
            games.store_unseated(game.match, game.invited._replace(is_sent=True), game.seated)
        elif game.seated:
            games.store(game.seated.unwatched())
            for message in self._messages:
                self._connection.note_sent(message.game, message.part.size)
