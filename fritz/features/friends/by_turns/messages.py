"""What one player sends the other: the whole game so far, with no secret in it."""

import hmac
import re
from typing import NamedTuple

from fritz.games import GAME_CHOICES
from fritz.games.protocol import SEATS, IllegalMoveError, Move, NotationError, Roll, Seat, replaced
from fritz.language import _
from fritz.match.events import Resign, ends_turn, read_event, split_moves
from fritz.match.joint import Joint
from fritz.match.log import Log
from fritz.match.match import Match, replay
from fritz.match.merge import continues
from fritz.match.seats import Elsewhere, Here
from fritz.match.setup import opening
from fritz.store.fields import Fields, LaterVersionError, UnreadableError
from fritz.store.joint_fields import is_sound, joint_fields
from fritz.store.library import original_id
from fritz.store.links.codes import damaged_link, later_link, write_code
from fritz.store.links.games import short_name
from fritz.store.saves import VERSION, is_moves, read_log
from fritz.values import replace

KIND = "turn"
SEAL_DIGITS = 16


def dice_of(log: Log) -> Joint:
    assert isinstance(log.setup.dice, Joint)
    return log.setup.dice


def friend_of(log: Log) -> Elsewhere:
    friend = log.setup.players[1 - log.setup.me]
    assert isinstance(friend, Elsewhere)
    return friend


def with_dice(log: Log, dice: Joint) -> Log:
    return log._replace(setup=replace(log.setup, dice=dice))


def seated(me: Seat, friend: Elsewhere) -> tuple[Here | Elsewhere, ...]:
    return (friend, Here()) if me else (Here(), friend)


def actor(match: Match, at: int) -> Seat:
    move = match.steps[at].move
    return move.seat if isinstance(move, Resign) else match.steps[at].before.mover


def whole_turns(match: Match) -> Match:
    """Without the turn that is under way."""
    count = len(match.steps)
    while count and match.steps[count - 1].is_play and not ends_turn(match.game, match.steps[count - 1]):
        count -= 1
    return match if count == len(match.steps) else match.until(count)


def events_through_last_of(match: Match, seat: Seat) -> int:
    return next((at + 1 for at in reversed(range(len(match.steps))) if actor(match, at) == seat), 0)


def seal(secret: str, match: Match, seat: Seat) -> str:
    """Covers the events up to this seat's last."""
    count = events_through_last_of(match, seat)
    events = ";".join(split_moves(match.log.events)[:count])
    return hmac.new(bytes.fromhex(secret), events.encode(), "sha256").hexdigest()[:SEAL_DIGITS] if count else ""


class TurnMessage(NamedTuple):
    log: Log
    """As its receiver would store it, but without the events."""
    moves: str
    """The events without the faces that fell, which follow from the shares."""

    @property
    def sender(self) -> Seat:
        return 1 - self.log.setup.me

    @property
    def dice(self) -> Joint:
        return dice_of(self.log)

    @property
    def is_invitation(self) -> bool:
        return not self.dice.is_agreed


def _without_faces(events: str) -> str:
    return re.sub(r"\+\d+", "+", events)


def my_code(match: Match, *, live: bool = False) -> str:
    """For the relay it has my turn so far too, and never the key."""
    me, dice = match.setup.me, dice_of(match.log)
    whole = whole_turns(match)
    sent = match if live and match.mover == me else whole
    shows_next = sent is not whole or (match.mover != me and not match.outcome)
    secret = next((one for one in dice.secrets if Joint(dice.pacts, (one,)).holds_seat(me)), "")
    seals = replaced((dice.seals[0], dice.seals[1]), me, seal(secret, whole, me)) if secret else dice.seals
    public = Joint(dice.revealing(me, match.turns + shows_next), (), seals, dice.asking, dice.refused)
    return _code(sent, me, public, "" if live or dice.is_agreed else friend_of(match.log).key)


def their_code(match: Match) -> str:
    """The friend's latest link, as far as this device knows it."""
    dice = dice_of(match.log)
    return _code(whole_turns(match), 1 - match.setup.me, Joint(dice.pacts, (), dice.seals))


def _code(match: Match, sender: Seat, dice: Joint, key: str = "") -> str:
    log = match.log
    fields = {
        "id": original_id(log.id),
        "date": log.date,
        "game": log.setup.choice,
        "first": match.first.mover,
        "from": sender,
        "names": [*map(short_name, log.names)],
        "allows_hints": friend_of(log).allows_hints,
        "hints": log.hinted,
        "key": key,
        "dice": joint_fields(dice),
        "moves": _without_faces(log.events),
    }
    return write_code(KIND, {name: value for name, value in fields.items() if value})


def read_message(payload: object) -> TurnMessage:
    try:
        message = _read(Fields(payload if isinstance(payload, dict) else {}))
    except LaterVersionError:
        raise later_link() from None
    except UnreadableError:
        raise damaged_link() from None
    if not is_sound(message.dice):
        raise UnreadableError(_("This link’s share of the dice does not fit its sender’s commitment."))
    return message


def _read(fields: Fields) -> TurnMessage:
    sender, choice = fields.one("from", int, SEATS.__contains__, 0), fields.one("game", str)
    if choice not in GAME_CHOICES:
        raise later_link()
    friend = {"kind": "elsewhere", "allows_hints": fields.values.get("allows_hints", False)}
    friend["key"] = fields.values.get("key", "")
    save = {name: value for name, value in fields.values.items() if name in ("id", "date", "names", "hints", "dice")}
    save |= {
        "version": VERSION,
        "purpose": "game",
        "start": opening(choice, fields.one("first", int, SEATS.__contains__, 0)),
        "seats": [{"kind": "here"}, friend] if sender else [friend, {"kind": "here"}],
        "me": 1 - sender,
    }
    log = read_log(save if choice == GAME_CHOICES[choice].name else save | {"variant": choice})
    dice = log.setup.dice
    if not isinstance(dice, Joint) or dice.secrets or not dice.pacts[0].chains[sender].commitment:
        raise damaged_link()
    return TurnMessage(log, fields.one("moves", str, is_moves, ""))


def played(message: TurnMessage, log: Log, known: Match | None = None) -> Match:
    """The letter's moves, each checked, with the dice of `log`. What `known` has of them is not played again."""
    if known and continues(message.moves, _without_faces(known.log.events)):
        match = known.with_log(log._replace(events=known.log.events, layout=known.log.layout))
    else:
        match = replay(log._replace(events=""))
    for number, text in enumerate(split_moves(message.moves)[len(match.steps) :], start=len(match.steps) + 1):
        try:
            match = match.play(_read_move(match, text))
        except NotationError:
            raise damaged_link() from None
        except IllegalMoveError as error:
            words = _("This link breaks a rule at move {number}. {why}", number=number, why=str(error))
            raise UnreadableError(words) from None
    return match.made_final()


def _read_move(match: Match, text: str) -> Move:
    move = read_event(match.game, f"keep {text[:-1] or 'none'}" if text.endswith("+") else text)
    if isinstance(move, Roll) and move.faces:
        raise NotationError("a link cannot say what fell")
    return move
