"""A player's shares of the dice form a hash chain, so each can be checked and none can be changed or foreseen."""

import os
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

SHARES = 1536
HASH_DIGITS = 32


def digest(*parts: str | int) -> str:
    """Hash some parts, with `/` between them, into 32 hexadecimal digits."""
    return sha256("/".join(map(str, parts)).encode(errors="replace")).hexdigest()[:HASH_DIGITS]


class Chain(NamedTuple):
    """A chain is known up to one share. The hash of a share is the share before it, and share 0 is the commitment."""

    length: int = 0
    last: str = ""
    """This is empty until the player has committed to a chain."""

    def share(self, number: int) -> str:
        return _shares(self)[number]

    def up_to(self, length: int) -> "Chain":
        return Chain(length, self.share(length))

    def extends(self, other: "Chain") -> bool:
        return not other.last or (self.length >= other.length and self.share(other.length) == other.last)


def new_chain() -> Chain:
    return Chain(SHARES, os.urandom(HASH_DIGITS // 2).hex())


@lru_cache(maxsize=32)
def _shares(chain: Chain) -> list[str]:
    shares = [chain.last]
    for _ in range(min(chain.length, SHARES)):
        shares.append(sha256(shares[-1].encode(errors="replace")).hexdigest()[:HASH_DIGITS])
    return shares[::-1]
