"""This module writes the messages of a seated game, and takes in the friend's. Links and the relay carry the same."""

import zlib
from base64 import b64decode, b64encode
from typing import NamedTuple

from fritz.dice import write_faces
from fritz.games.protocol import IllegalMoveError, NotationError
from fritz.language import _
from fritz.match.seats import short_name
from fritz.remote.games import RemoteGames
from fritz.remote.network import Network
from fritz.remote.records import Message, SeatRecord, read_record, record_fields
from fritz.remote.rematches import join_rematch
from fritz.remote.seated import SeatedGame
from fritz.store.fields import UnreadableError, from_json, to_json
from fritz.store.links.codes import MAX_LINK, damaged_link, write_code

KIND = "turn"


class Envelope(NamedTuple):
    """An envelope is all of a message that others can read."""

    pair: str = ""
    sealed: str = ""
    """These are one or two encrypted messages in base 64, with a space between them."""
    invitation: str = ""
    """An answer names its invitation, and brings its public key."""
    public_key: str = ""
    token: str = ""
    """With the token in place of a message, the inviter says that `pair` has the seat."""

    def code(self) -> str:
        return write_code(KIND, record_fields(self))


class WrongBrowserError(UnreadableError):
    """This browser has no key for a message."""


def message_of(game: SeatedGame) -> Message:
    """Return what the friend may know of a game. A rematch names the game before, until the friend has joined it."""
    seat, log = game.seat, game.match.log
    message = Message(
        game=log.id,
        part=game.my_part(),
        nonce=game.shown().nonce,
        holds=seat.theirs.size,
        asks=not game.is_confirmed,
        name=short_name(log.names[game.me]) if seat.answer_key else "",
        is_live=bool(seat.relay),
        had_hints=game.me in log.hinted,
    )
    if seat.rematch_of and not seat.theirs.size:
        return message._replace(
            rematch_of=seat.rematch_of, rematch_number=seat.rematch_number, first=game.match.first.mover
        )
    return message


def with_preview(message: Message, game: SeatedGame) -> Message:
    """Add the dice that I hold and the move that I have pencilled in, unless turns are hidden."""
    log = game.match.log
    if game.match.hides_turns or not game.can_move:
        return message
    return message._replace(held=write_faces(log.layout.held_faces), pencilled=log.pencilled)


async def seal(network: Network, game: SeatedGame, *messages: Message) -> Envelope:
    seat, sealed = game.seat, []
    for message in messages:
        plain = zlib.compress(to_json(record_fields(message)).encode(), 9, -zlib.MAX_WBITS)
        sealed.append(b64encode(await network.encrypt(seat.secret, _label(game.me), plain)).decode())
    return Envelope(seat.pair, " ".join(sealed), seat.invitation if seat.answer_key else "", seat.answer_key)


async def unseal(network: Network, secret: str, sender: int, envelope: Envelope) -> list[Message]:
    """Return the messages in an envelope, or none if this seat did not write them under this secret."""
    messages = []
    for sealed in envelope.sealed.split()[:2]:
        try:
            if not (plain := await network.decrypt(secret, _label(sender), b64decode(sealed))):
                return []
            text = zlib.decompressobj(-zlib.MAX_WBITS).decompress(plain, MAX_LINK)
        except (ValueError, zlib.error):
            return []
        messages.append(read_record(Message, from_json(text)))
    return messages


def _label(sender: int) -> str:
    return f"fritz 2 from seat {sender}"


async def open_envelope(network: Network, games: RemoteGames, envelope: Envelope) -> list[Message]:
    """Decrypt the friend's messages in an envelope. Nothing is stored."""
    for game_id in games.ids():
        seat = games.record(game_id, SeatRecord)
        if seat and seat.pair == envelope.pair and (game := games.load(game_id)):
            if messages := await unseal(network, seat.secret, 1 - game.match.setup.me, envelope):
                return messages
            if await unseal(network, seat.secret, game.match.setup.me, envelope):
                raise OwnMessageError(
                    _("That is your own link, so nothing has changed. It is for your friend to open.")
                )
            raise damaged_link()
    raise WrongBrowserError


class OwnMessageError(UnreadableError):
    """This browser wrote the message itself."""


def take_message(games: RemoteGames, pair: str, message: Message) -> SeatedGame:
    """Store what is new in a message of the friend's, and return its game as it stood before."""
    if message.rematch_of:
        join_rematch(games, pair, message)
    game = games.load(message.game)
    seat = games.record(message.game, SeatRecord)
    if game and seat and seat.pair == pair and seat.is_taken:  # The friend's own word outweighs a notice.
        game = games.store(SeatedGame(game.match, seat._replace(is_taken=False)))
    if not (game and (before := game.seated) and before.seat.pair == pair):
        raise WrongBrowserError
    try:
        after = before.receiving(message.part, message.nonce)
    except (NotationError, IllegalMoveError) as error:
        why = str(error) if isinstance(error, IllegalMoveError) else ""
        raise UnreadableError(
            _("Your friend’s move breaks a rule, so it is not played. {why}", why=why).strip()
        ) from None
    log, seat = after.match.log, after.seat
    hinted = tuple(sorted({*log.hinted, *[1 - after.me] * message.had_hints}))
    seat = seat._replace(confirmed=max(seat.confirmed, message.holds), relay=seat.relay if message.is_live else "")
    seat = seat._replace(answer_key="", token="" if seat.answer_key else seat.token)
    seat = seat._replace(reactions_heard=max(seat.reactions_heard, message.reaction_count))
    games.store(after._replace(match=after.match.with_log(log._replace(hinted=hinted)), seat=seat))
    return before
