"""This module reads `turn` links of version 1. They prove no sender, so they can add very little to a game."""

from hashlib import sha256

from fritz.dice import Dice, seeded_faces
from fritz.games.protocol import IllegalMoveError, NotationError, Roll
from fritz.match.events import Resign, read_event, split_moves
from fritz.match.match import Match
from fritz.match.merge import continues
from fritz.remote.invitations import invited_match
from fritz.remote.records import Invitation
from fritz.store.fields import Fields, UnreadableError
from fritz.store.links.codes import damaged_link

_SHARES = 1024


def read_link(payload: object) -> Match:
    """Return the game in a link as its receiver sees it, or raise `UnreadableError`."""
    try:
        fields = Fields(payload if isinstance(payload, dict) else {})
        sender, names = fields.one("from", int, (0, 1).__contains__, 0), fields.many("names", str, sizes=(2,))
        terms = Invitation(
            fields.one("id", str), fields.one("date", str), fields.one("game", str), fields.one("first", int, default=0)
        )
        match = invited_match(terms._replace(sender=sender, name=names[sender], friend=names[1 - sender]), 1 - sender)
        pacts = fields.part("dice").many("pacts", list)
        for text in split_moves(fields.one("moves", str, default="")):
            move = read_event(match.game, f"keep {text[:-1] or 'none'}" if text.endswith("+") else text)
            match = match.play(move.showing(_faces(match, pacts)) if isinstance(move, Roll) else move)
    except (UnreadableError, NotationError, IllegalMoveError, ValueError):
        raise damaged_link() from None
    return match.made_final()


def _faces(match: Match, pacts: tuple[list[object], ...]) -> Dice:
    for pact in reversed(pacts):
        match pact:
            case [int(turn), [_, int(count0), str(last0)], [_, int(count1), str(last1)], _] if turn <= match.turns:
                number = min(match.turns - turn + 1, _SHARES)
                seed = f"{_hashed(last0, count0 - number)}/{_hashed(last1, count1 - number)}"
                return seeded_faces(seed, f"{match.turns + 1}.{match.position.rolls + 1}")
    raise damaged_link()


def _hashed(share: str, times: int) -> str:
    if times not in range(_SHARES):
        raise damaged_link()
    hashed = bytes.fromhex(share)
    for _ in range(times):
        hashed = sha256(hashed).digest()
    return hashed.hex()


def with_friends_turn(ours: Match, linked: Match) -> Match | None:
    """Return our match with the friend's next turn or their resignation from a link, or None if it adds neither."""
    friend, match = 1 - ours.setup.me, ours
    if ours.outcome or (ours.setup.me, ours.setup.start) != (linked.setup.me, linked.setup.start):
        return None
    if continues(linked.log.events, ours.log.events):
        for step in linked.steps[len(ours.steps) :]:
            if match.mover != friend or not step.is_play:
                break
            match = match.play(step.move)
    if linked.resigned == friend and not match.outcome:
        match = match.play(Resign(friend))
    return None if match is ours else match.made_final()
