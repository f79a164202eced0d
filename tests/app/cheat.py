"""A friend who cheats. It is written from docs/formats.md, and tries every secret that it can lay hands on."""

import json
import re
from hashlib import sha256

from fritz.dice import seeded_faces
from fritz.store.fields import UnreadableError
from fritz.store.links.codes import read_code
from tests.app.friends import messages_in

SHARES = 1536


def readable(texts, secrets):
    """The texts, with all that lies unpacked or encrypted under one of these secrets in them."""
    found = [*texts]
    for text in texts:
        try:
            found.append(json.dumps(read_code(text).payload))
        except UnreadableError:
            continue
        found += [json.dumps(messages_in(text, secret, seat)) for secret in secrets for seat in (0, 1)]
    return found


def earlier(share):
    return sha256(share.encode()).hexdigest()[:32]


def shares_known(texts, commitment):
    """All shares of the chain with this commitment that follow from any 32 digits in the texts."""
    chain, tried = [commitment], set()
    for candidate in sorted({digits for text in texts for digits in re.findall("[0-9a-f]{32}", text)}):
        walk = [candidate]
        while len(walk) <= SHARES and walk[-1] != commitment and walk[-1] not in tried:
            walk.append(earlier(walk[-1]))
        if walk[-1] == commitment:
            chain = max(chain, walk[::-1], key=len)
        else:
            tried.update(walk)
    return chain


def foretold(texts, commitments, number):
    """The five faces of the throw with this number, or None if the texts do not give them away."""
    chains = [shares_known(texts, commitment) for commitment in commitments]
    if all(number < len(chain) for chain in chains):
        return seeded_faces("/".join(chain[number] for chain in chains), str(number))
    return None
