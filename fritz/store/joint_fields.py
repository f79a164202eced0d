"""This module writes and reads joint dice as JSON, for saves and for links."""

import re
from itertools import pairwise

from fritz.games.protocol import SEATS
from fritz.match.joint import SHARES, Chain, Commitments, Joint, commitments
from fritz.store.fields import Fields, damaged

MOST_PACTS = 16
MOST_SECRETS = 16


def is_hex(text: str, *sizes: int) -> bool:
    return len(text) in sizes and not re.search("[^0-9a-f]", text)


def joint_fields(dice: Joint) -> dict[str, object]:
    pacts = [[pact.turn, *pact.chains, pact.asked_by] for pact in dice.pacts]
    more = {"secrets": dice.secrets, "seals": dice.seals, "asking": dice.asking, "refused": dice.refused}
    return {"kind": "joint", "pacts": pacts} | {name: value for name, value in more.items() if any(value)}


def read_joint(fields: Fields) -> Joint:
    """Read joint dice and check their shape. The slower `is_sound` checks the shares against the commitments."""
    pacts = tuple(map(_read_pact, fields.many("pacts", list, sizes=tuple(range(1, MOST_PACTS + 1)))))
    made = commitments(pacts)
    in_order = pacts[0].turn == 0 and all(one.turn <= two.turn for one, two in pairwise(pacts))
    if not in_order or len(set(made)) < len(made) or len(made) < (2 * len(pacts) if pacts[1:] else 1):
        raise damaged("pacts")
    return Joint(
        pacts,
        fields.many("secrets", str, lambda secret: is_hex(secret, 32), tuple(range(MOST_SECRETS + 1))),
        fields.many("seals", str, lambda seal: is_hex(seal, 0, 16), (0, len(SEATS))) or Joint.seals,
        fields.one("asking", str, lambda text: is_hex(text, 64), ""),
        fields.one("refused", str, lambda text: is_hex(text, 64), ""),
    )


def _read_pact(values: list[object]) -> Commitments:
    match values:
        case [int(turn), first, second, [*asked_by]] if type(turn) is int and 0 <= turn < 2**31:
            seats = Fields({"pacts": asked_by}).many("pacts", int, SEATS.__contains__, (0, 1, 2))
            return Commitments(turn, (_read_chain(first), _read_chain(second)), seats)
    raise damaged("pacts")


def _read_chain(values: object) -> Chain:
    match values:
        case [str(commitment), 0, ""] if is_hex(commitment, 0, 64):
            return Chain(commitment)
        case [str(commitment), int(count), str(latest)] if is_hex(commitment, 64) and is_hex(latest, 64):
            if 0 < count <= SHARES:
                return Chain(commitment, int(count), latest)
    raise damaged("pacts")


def is_sound(dice: Joint) -> bool:
    """Tell whether every revealed share leads back to its commitment."""
    return all(chain.is_sound for pact in dice.pacts for chain in pact.chains)
