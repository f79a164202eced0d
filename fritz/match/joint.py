"""With joint dice neither player can pick a throw, because each turn's throws follow from one share of each player.

Each player hashes a secret over and over, and gives the last hash as a commitment. The hashes before it are the shares,
revealed one for each turn. Hashing a share gives the one before, so the latest proves them all. docs/formats.md has the
whole scheme.
"""

import os
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from fritz.dice import Dice, seeded_faces
from fritz.games.protocol import SEATS, IllegalMoveError, Seat, replaced
from fritz.games.refusals import Reason
from fritz.match.chance import DiceSource, Seeded, Throw

SHARES = 1024
SECRET_BYTES = 16


def new_secret() -> str:
    return os.urandom(SECRET_BYTES).hex()


@lru_cache(maxsize=32)
def _hashes_down_from(share: str, count: int) -> tuple[str, ...]:
    """Return the commitment and then all shares up to this one, given that it is share number `count`."""
    hashes = [bytes.fromhex(share)]
    for _ in range(count):
        hashes.append(sha256(hashes[-1]).digest())
    return tuple(one.hex() for one in reversed(hashes))


def chain_of(secret: str, answering: str = "") -> tuple[str, ...]:
    """Return a secret's commitment and all its shares. `answering` makes a new chain for a request for a seat."""
    return _hashes_down_from(sha256(f"{secret}/{answering}".encode()).hexdigest(), SHARES)


class Chain(NamedTuple):
    """A chain is what is known of one player's shares. The commitment is empty until they have made one."""

    commitment: str = ""
    revealed: int = 0
    latest: str = ""

    @property
    def hashes(self) -> tuple[str, ...]:
        return _hashes_down_from(self.latest, self.revealed) if self.revealed else (self.commitment,)

    @property
    def is_sound(self) -> bool:
        """This is True if the latest share leads back to the commitment."""
        return self.hashes[0] == self.commitment


class Commitments(NamedTuple):
    """These are both players' chains from one turn on. A player who has lost their secret needs a new pair."""

    turn: int
    chains: tuple[Chain, Chain]
    asked_by: tuple[Seat, ...] = ()

    def merged(self, other: "Commitments") -> "Commitments | None":
        pairs = [*zip(self.chains, other.chains, strict=True)]
        if self.turn != other.turn or any(len({one.commitment, two.commitment} - {""}) > 1 for one, two in pairs):
            return None
        first, second = (max(pair, key=lambda chain: (chain.revealed, chain.commitment)) for pair in pairs)
        return Commitments(self.turn, (first, second), tuple(sorted({*self.asked_by, *other.asked_by})))


class Joint(DiceSource):
    """This source of dice serves a game with a friend on another device."""

    pacts: tuple[Commitments, ...]
    secrets: tuple[str, ...] = ()
    """These are this device's secrets. A browser in which a link was opened by mistake has none."""
    seals: tuple[str, ...] = ("", "")
    """A seal proves to a player, and to nobody else, that their turns in the log are their own."""
    asking: str = ""
    """This is the commitment with which this device has asked for its seat again."""
    refused: str = ""
    """This is the friend's commitment that this device refused last."""

    def own_chain(self, pact: Commitments, seat: Seat) -> tuple[str, ...]:
        """Return a seat's whole chain if a secret on this device made it, and otherwise nothing."""
        commitment, answering = pact.chains[seat].commitment, pact.chains[1 - seat].commitment
        chains = (chain_of(secret, salt) for secret in self.secrets for salt in ("", answering))
        return next((chain for chain in chains if chain[0] == commitment), ())

    def holds_seat(self, seat: Seat) -> bool:
        return bool(self.own_chain(self.pacts[-1], seat))

    @property
    def is_agreed(self) -> bool:
        return all(chain.commitment for chain in self.pacts[0].chains)

    def _shares(self, turn: int) -> list[str]:
        """Return the shares of a turn that are known here. Past the end of the chains, the last shares serve."""
        pact = next(pact for pact in reversed(self.pacts) if pact.turn <= turn)
        place = min(turn - pact.turn + 1, SHARES)
        known = (
            pact.chains[seat].hashes if pact.chains[seat].revealed >= place else self.own_chain(pact, seat)
            for seat in SEATS
        )
        return [hashes[place] for hashes in known if hashes]

    def can_throw(self, turn: int) -> bool:
        return len(self._shares(turn)) == len(SEATS)

    def faces(self, throw: Throw) -> Dice:
        if not self.can_throw(throw.turn):
            raise IllegalMoveError(Reason.NO_SHARE)
        return seeded_faces("/".join(self._shares(throw.turn)), f"{throw.turn + 1}.{throw.position.rolls + 1}")

    def revealing(self, seat: Seat, turns: int) -> tuple[Commitments, ...]:
        """Return the pacts with this seat's shares of the first `turns` turns, once the other seat has committed."""
        pacts = []
        for pact, end in zip(self.pacts, [*(later.turn for later in self.pacts[1:]), turns], strict=True):
            count, chain = min(min(turns, end) - pact.turn, SHARES), self.own_chain(pact, seat)
            if chain and pact.chains[1 - seat].commitment and count > pact.chains[seat].revealed:
                pact = pact._replace(chains=replaced(pact.chains, seat, Chain(chain[0], count, chain[count])))
            pacts.append(pact)
        return tuple(pacts)

    def merged(self, other: DiceSource) -> "Joint | None":
        if not isinstance(other, Joint):
            return None
        shared = [pact for pair in zip(self.pacts, other.pacts, strict=False) if (pact := Commitments.merged(*pair))]
        if len(shared) < min(len(self.pacts), len(other.pacts)):
            return None
        pacts = (*shared, *max(self.pacts, other.pacts, key=len)[len(shared) :])
        asking = self.asking or other.asking
        return Joint(
            pacts,
            tuple(sorted({*self.secrets, *other.secrets})),
            self.seals,
            "" if asking in commitments(pacts) else asking,
            self.refused or other.refused,
        )

    def without_secrets(self) -> DiceSource:
        return Seeded("")

    def seats_asked_again(self) -> dict[int, tuple[Seat, ...]]:
        return {pact.turn: pact.asked_by for pact in self.pacts[1:]}


def commitments(pacts: Iterable[Commitments]) -> list[str]:
    return [chain.commitment for pact in pacts for chain in pact.chains if chain.commitment]


def committed(seat: Seat, theirs: str = "") -> Joint:
    """Make joint dice with a new secret for this seat, and with the other seat's commitment if that is known."""
    secret = new_secret()
    chains = replaced((Chain(theirs), Chain(theirs)), seat, Chain(chain_of(secret)[0]))
    return Joint((Commitments(0, chains),), (secret,))
