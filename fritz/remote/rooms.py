"""This module says in which rooms of a relay a game is heard, and what it leaves there."""

from typing import NamedTuple

from fritz.remote.chains import digest
from fritz.remote.games import RemoteGame
from fritz.remote.messages import Envelope
from fritz.remote.records import SeatRecord


class Address(NamedTuple):
    relay: str
    room: str


def addresses(game: RemoteGame, seat: SeatRecord | None) -> set[Address]:
    """The pair's room follows from its secret. An invitation's room carries only answers, and the reply to them."""
    found = [Address(game.invited.invitation.relay, game.invited.invitation.id)] if game.invited else []
    if seat:
        found.append(_pairs_room(seat))
        if seat.token and game.match.turns == seat.first_turn:
            found.append(Address(seat.relay, seat.invitation))
    return {address for address in found if address.relay}


def _pairs_room(seat: SeatRecord) -> Address:
    return Address(seat.relay, digest(seat.secret, "room"))


def postings(game: RemoteGame, seat: SeatRecord, code: str) -> list[tuple[Address, str, str]]:
    """List the room, the topic and the text of all that is published with a message."""
    posts = [(_pairs_room(seat), digest(seat.secret, game.id, game.match.setup.me), code)]
    if (invitation := Address(seat.relay, seat.invitation)) in addresses(game, seat):
        taken = Envelope(seat.pair, token=seat.token)
        posts.append((invitation, seat.pair, code) if seat.answer_key else (invitation, "taken", taken.code()))
    return posts
