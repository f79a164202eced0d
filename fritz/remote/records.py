"""These records are all that the protocol stores or sends. In JSON, a field that has its default is left out."""

import json
from typing import NamedTuple, TypeVar

from fritz.remote.chains import HASH_DIGITS, Chain, digest
from fritz.store.fields import Fields, damaged


class Part(NamedTuple):
    """A part is all that one player has made known since the invitation. It only grows."""

    chain: Chain = Chain()
    moves: str = ""
    """These are the player's choices, without the faces that fell, and perhaps `resign`."""
    hashes: str = ""
    """These stand for the choices of a hidden turn, one for each toss, until `moves` has them."""

    @property
    def size(self) -> int:
        """The size goes up whenever the part grows, so it tells how much of it the friend has."""
        moves = self.moves.count(";") + bool(self.moves)
        return bool(self.chain.last) + self.chain.length + 4 * moves + len(self.hashes) // HASH_DIGITS


class Message(NamedTuple):
    """A message holds the sender's whole part, so any message may be lost, doubled or late."""

    game: str = ""
    part: Part = Part()
    nonce: str = ""
    """This opens the hashes of the sender's hidden turns that are in `part.moves`."""
    holds: int = 0
    """This is the size of the receiver's part, as the sender has it."""
    asks: bool = False
    """The sender does not know that `part` has arrived, and wants a reply."""
    name: str = ""
    is_live: bool = False
    had_hints: bool = False
    rematch_of: str = ""
    rematch_number: int = 0
    first: int = 0
    """This seat starts the rematch."""
    invitation: str = ""
    """This is the id of an invitation that the message vouches for."""
    is_here: bool = False
    held: str = ""
    pencilled: str = ""
    reaction_count: int = 0
    reaction: int = 0


class Invitation(NamedTuple):
    """An invitation is open to whoever has its link. It holds no secret."""

    game: str = ""
    date: str = ""
    choice: str = ""
    first: int = 0
    sender: int = 0
    name: str = ""
    friend: str = ""
    allows_hints: bool = False
    relay: str = ""
    public_key: str = ""
    commitment: str = ""
    token_hash: str = ""
    """Only the inviter knows the token, and shows it to say that the seat is taken."""
    moves: str = "/"
    """These are each seat's moves so far, with their faces, and with `/` between the seats."""
    new_dice_at: tuple[int, ...] = ()

    @property
    def id(self) -> str:
        return digest(json.dumps(record_fields(self), separators=(",", ":"), sort_keys=True))


class OpenInvitation(NamedTuple):
    """The inviter stores this until an answer comes."""

    invitation: Invitation = Invitation()
    private_key: str = ""
    chain: Chain = Chain()
    code: str = ""
    is_sent: bool = False

    @property
    def token(self) -> str:
        return digest(self.chain.last, "token")


class SeatRecord(NamedTuple):
    """This makes a browser the one that plays a seat. It holds secrets, so no export or link ever has it."""

    secret: str = ""
    """Both friends know this secret, and nobody else does."""
    relay: str = ""
    chain: Chain = Chain()
    given: int = 0
    """This many of my shares are due to the friend."""
    first_turn: int = 0
    moves_before: tuple[int, ...] = (0, 0)
    """Each seat had made this many moves before the invitation."""
    theirs: Part = Part()
    confirmed: int = 0
    """The friend has said that they hold my part up to this size."""
    sent: int = 0
    """My part was this size when it was last shared as a link, or reached the relay."""
    invitation: str = ""
    answer_key: str = ""
    """The friend who answers sends this public key until the inviter has replied."""
    token: str = ""
    """The inviter has the token here, and the friend who answers has its hash."""
    is_taken: bool = False
    rematch_of: str = ""
    rematch_number: int = 0
    rematches: int = 0
    """This many rematches of this game have begun. One that was deleted does not begin again."""
    reactions_heard: int = 0
    reactions_sent: int = 0

    @property
    def pair(self) -> str:
        """The pair's id tells a browser which secret opens a link."""
        return digest(self.secret, "pair")[:8]


R = TypeVar("R", bound=NamedTuple)


def record_fields(record: NamedTuple) -> dict[str, object]:
    changed = {
        name: value for name, usual in record._field_defaults.items() if (value := getattr(record, name)) != usual
    }
    return {name: record_fields(value) if hasattr(value, "_fields") else value for name, value in changed.items()}


def read_record(kind: type[R], values: object) -> R:
    """Read a record from JSON values. A field whose type is not that of its default raises `UnreadableError`."""
    if not isinstance(values, dict):
        raise damaged(kind.__name__)
    defaults = kind._field_defaults.items()
    return kind._make(_read_field(Fields(values), name, usual) if name in values else usual for name, usual in defaults)


def _read_field(fields: Fields, name: str, default: object) -> object:
    if isinstance(default, Chain | Part | Invitation):
        return read_record(type(default), fields.values[name])
    if isinstance(default, tuple):
        return fields.many(name, int, range(2**31).__contains__)
    return fields.one(name, int, range(2**31).__contains__) if type(default) is int else fields.one(name, type(default))
