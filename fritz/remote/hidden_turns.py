"""When both play a round at once, each choice is first sent as a hash, and is opened once both have finished."""

from collections.abc import Sequence
from typing import NamedTuple

from fritz.games import AnyGame
from fritz.games.protocol import ROLLS_PER_TURN, Roll
from fritz.remote.chains import HASH_DIGITS, Chain, digest
from fritz.remote.moves import RESIGN, choices_by_toss, split_turns
from fritz.remote.records import Part

MOST_ROUNDS = 64


class Shown(NamedTuple):
    """This is what the friend may know of my choices."""

    moves: str
    hashes: str = ""
    nonce: str = ""


def tosses_settled(game: AnyGame, part: Part) -> int:
    """Count the tosses after which a player's choice is fixed, by a hash or by the move itself."""
    return ROLLS_PER_TURN * _rounds_opened(game, part) + len(part.hashes) // HASH_DIGITS


def _rounds_opened(game: AnyGame, part: Part) -> int:
    return len(split_turns(game, part.moves)) - 1


def show(game: AnyGame, choices: str, secret: str, theirs: Part) -> Shown:
    """Open the rounds in which the friend's choices are fixed too, and hash my choices in the round after them."""
    *finished, current = split_turns(game, choices)
    nonces, has_resigned = Chain(MOST_ROUNDS, digest(secret, "nonces")), choices.endswith(RESIGN)
    fixed = tosses_settled(game, theirs) // ROLLS_PER_TURN
    opened = len(finished) if has_resigned else min(len(finished), fixed)
    moves = ";".join([*(move for turn in finished[:opened] for move in turn), *[RESIGN] * has_resigned])
    if opened < len(finished):
        # A player who stops early sends hashes of blanks, each only when a real choice could have been made.
        turn, count = finished[opened], theirs.chain.length - ROLLS_PER_TURN * opened
    else:
        keeps = sum(isinstance(game.parse_move(move), Roll) for move in current[1:])
        turn, count = current, 0 if has_resigned else keeps
    hashes = _hashes(game, turn, nonces.share(opened + 1))[: HASH_DIGITS * count]
    return Shown(moves, hashes, nonces.share(opened) if opened else "")


def _hashes(game: AnyGame, turn: Sequence[str], nonce: str) -> str:
    return "".join(digest(nonce, toss, choice) for toss, choice in enumerate(choices_by_toss(game, turn), start=1))


def keeps_to_hashes(game: AnyGame, earlier: Part, later: Part, nonce: str) -> bool:
    """Tell whether a later part goes on from the hashes of an earlier one, or opens them truly."""
    turns, at = split_turns(game, later.moves)[:-1], _rounds_opened(game, earlier)
    if len(turns) > MOST_ROUNDS or len(later.hashes) not in range(0, HASH_DIGITS * ROLLS_PER_TURN + 1, HASH_DIGITS):
        return False
    if len(turns) > at:
        return _hashes(game, turns[at], Chain(len(turns), nonce).share(at + 1)).startswith(earlier.hashes)
    return later.hashes.startswith(earlier.hashes) or later.moves.endswith(RESIGN)
