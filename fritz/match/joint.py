"""Dice that neither player can pick: a turn's throws follow from one share of each. docs/formats.md has the scheme.

Each player hashes a secret over and over, and gives the last hash as a commitment. The hashes before it are the shares,
revealed one for each turn. Hashing a share gives the one before, so the latest proves them all.
"""

import os
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from fritz.dice import Dice, seeded_faces
from fritz.games.protocol import SEATS, IllegalMoveError, Seat, replaced
from fritz.games.refusals import Reason
from fritz.match.chance import Chance, Seeded, Throw

SHARES = 1024
SECRET_BYTES = 16


def new_secret() -> str:
    return os.urandom(SECRET_BYTES).hex()


@lru_cache(maxsize=32)
def _hashes_down_from(share: str, count: int) -> tuple[str, ...]:
    """The commitment, and then the shares up to this one, if it is the `count`th."""
    hashes = [bytes.fromhex(share)]
    for _ in range(count):
        hashes.append(sha256(hashes[-1]).digest())
    return tuple(one.hex() for one in reversed(hashes))


def chain_of(secret: str, answering: str = "") -> tuple[str, ...]:
    """The commitment and every share. Answering a request for a seat takes a chain of its own."""
    return _hashes_down_from(sha256(f"{secret}/{answering}".encode()).hexdigest(), SHARES)


class Chain(NamedTuple):
    """What is known of one player's. The commitment is empty until they have made one."""

    commitment: str = ""
    revealed: int = 0
    latest: str = ""

    @property
    def hashes(self) -> tuple[str, ...]:
        return _hashes_down_from(self.latest, self.revealed) if self.revealed else (self.commitment,)

    @property
    def is_sound(self) -> bool:
        return self.hashes[0] == self.commitment


class Pact(NamedTuple):
    """Both players' chains, from one turn on. A player who has lost their secret needs a new pact."""

    turn: int
    chains: tuple[Chain, Chain]
    asked_by: tuple[Seat, ...] = ()

    def merged(self, other: "Pact") -> "Pact | None":
        pairs = [*zip(self.chains, other.chains, strict=True)]
        if self.turn != other.turn or any(len({one.commitment, two.commitment} - {""}) > 1 for one, two in pairs):
            return None
        first, second = (max(pair, key=lambda chain: (chain.revealed, chain.commitment)) for pair in pairs)
        return Pact(self.turn, (first, second), tuple(sorted({*self.asked_by, *other.asked_by})))


class Joint(Chance):
    pacts: tuple[Pact, ...]
    secrets: tuple[str, ...] = ()
    """This device's. A browser that a link was opened in by mistake has none."""
    seals: tuple[str, ...] = ("", "")
    """Each player's proof, which only they can check, that their turns in the log are their own."""
    asking: str = ""
    """The commitment with which this device has asked for its seat again."""
    refused: str = ""
    """The friend's commitment that this device has last refused."""

    def own_chain(self, pact: Pact, seat: Seat) -> tuple[str, ...]:
        """Empty unless a secret here made it."""
        commitment, answering = pact.chains[seat].commitment, pact.chains[1 - seat].commitment
        chains = (chain_of(secret, salt) for secret in self.secrets for salt in ("", answering))
        return next((chain for chain in chains if chain[0] == commitment), ())

    def holds_seat(self, seat: Seat) -> bool:
        return bool(self.own_chain(self.pacts[-1], seat))

    @property
    def is_agreed(self) -> bool:
        return all(chain.commitment for chain in self.pacts[0].chains)

    def _shares(self, turn: int) -> list[str]:
        """Those that are known. Past the end of the chains, the last ones serve."""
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

    def revealing(self, seat: Seat, turns: int) -> tuple[Pact, ...]:
        """The pacts with this seat's shares of the first `turns` turns. None shows before the other has committed."""
        pacts = []
        for pact, end in zip(self.pacts, [*(later.turn for later in self.pacts[1:]), turns], strict=True):
            count, chain = min(min(turns, end) - pact.turn, SHARES), self.own_chain(pact, seat)
            if chain and pact.chains[1 - seat].commitment and count > pact.chains[seat].revealed:
                pact = pact._replace(chains=replaced(pact.chains, seat, Chain(chain[0], count, chain[count])))
            pacts.append(pact)
        return tuple(pacts)

    def merged(self, other: Chance) -> "Joint | None":
        if not isinstance(other, Joint):
            return None
        shared = [pact for pair in zip(self.pacts, other.pacts, strict=False) if (pact := Pact.merged(*pair))]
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

    def without_secrets(self) -> Chance:
        return Seeded("")

    def seats_asked_again(self) -> dict[int, tuple[Seat, ...]]:
        return {pact.turn: pact.asked_by for pact in self.pacts[1:]}


def commitments(pacts: Iterable[Pact]) -> list[str]:
    return [chain.commitment for pact in pacts for chain in pact.chains if chain.commitment]


def committed(seat: Seat, theirs: str = "") -> Joint:
    """With a new secret for this seat, and the other's commitment if there is one yet."""
    secret = new_secret()
    chains = replaced((Chain(theirs), Chain(theirs)), seat, Chain(chain_of(secret)[0]))
    return Joint((Pact(0, chains),), (secret,))
