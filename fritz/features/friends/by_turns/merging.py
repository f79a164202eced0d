"""What a letter comes to, given the game as this device has it. Nothing here stores or shows anything."""

from enum import Enum, auto
from typing import NamedTuple

from fritz.features.friends.by_turns.messages import (
    TurnMessage,
    dice_of,
    events_through_last_of,
    friend_of,
    played,
    seal,
    whole_turns,
    with_dice,
)
from fritz.games.protocol import replaced
from fritz.language import _
from fritz.match.joint import Joint, commitments
from fritz.match.log import Log
from fritz.match.match import Match, replay
from fritz.match.merge import continues, merge
from fritz.shell.wording import UNNAMED_FRIEND
from fritz.store.fields import UnreadableError
from fritz.store.joint_fields import MOST_PACTS
from fritz.store.links.codes import damaged_link
from fritz.values import replace


class MergeKind(Enum):
    NEWS = auto()
    """The game goes on."""
    OLD = auto()
    OWN = auto()
    INVITATION = auto()
    LATE_ANSWER = auto()
    """To an invitation whose seat is taken."""
    SEAT_LOST = auto()
    """My answer was the late one."""
    SEAT_ASKED = auto()
    SEAT_REFUSED = auto()
    MY_OTHER_DEVICE = auto()
    """It goes on from what I did elsewhere, so I am asked whether to follow."""
    OTHER_DICE = auto()
    """My seat was given to another browser. I am asked whether to follow, and would then have to ask for it."""
    OTHER_VERSION = auto()


ASKS_FIRST = (MergeKind.MY_OTHER_DEVICE, MergeKind.OTHER_DICE, MergeKind.SEAT_ASKED)


class MergeResult(NamedTuple):
    kind: MergeKind
    match: Match | None = None
    """The game as it would stand."""


def merge_message(message: TurnMessage, ours: Match | None) -> MergeResult:
    """Raises `UnreadableError` for a letter that breaks a rule."""
    if ours is None:
        return (
            MergeResult(MergeKind.INVITATION)
            if message.is_invitation
            else MergeResult(MergeKind.NEWS, _as_it_comes(message))
        )
    if not isinstance(dice := ours.setup.dice, Joint):
        raise damaged_link()
    message, ours = _with_one_start(message, ours)
    if _terms(ours.log) != _terms(message.log):
        raise damaged_link()
    if message.sender == ours.setup.me:
        # A browser that only looks on has no side of its own.
        return MergeResult(MergeKind.OWN) if dice.secrets else merge_message(message, None)
    if request := message.dice.asking:
        if request == dice.refused:
            return MergeResult(MergeKind.OLD)
        if request not in commitments(dice.pacts):
            return _request(message, ours)
    return _from_my_friend(message, ours)


def _from_my_friend(message: TurnMessage, ours: Match) -> MergeResult:
    return (_for_the_seated if ours.setup.dice.holds_seat(ours.setup.me) else _for_the_unseated)(message, ours)


def _with_one_start(message: TurnMessage, ours: Match) -> tuple[TurnMessage, Match]:
    """After resignations that crossed, two offers of a rematch differ on who starts. The first seat's stands."""
    here, there = ours.setup, message.log.setup
    if here.start != there.start and here.choice == there.choice and message.sender != here.me:
        if here.me == 0 and message.is_invitation:
            return message._replace(log=message.log._replace(setup=replace(there, start=here.start))), ours
        if here.me == 1 and not here.dice.is_agreed:
            return message, replay(ours.log._replace(setup=replace(here, start=there.start)))
    return message, ours


def _request(message: TurnMessage, ours: Match) -> MergeResult:
    """With the game on which it would be accepted: this device may be behind the one that asks."""
    came = _from_my_friend(message, ours)
    match = came.match if came.match and came.kind in (MergeKind.NEWS, MergeKind.MY_OTHER_DEVICE) else ours
    if len(dice_of(match.log).pacts) >= MOST_PACTS:
        raise UnreadableError(_("Seats have been asked for again too often in this game. Start a new one."))
    return (
        MergeResult(MergeKind.SEAT_ASKED, match) if match.setup.dice.is_agreed else MergeResult(MergeKind.OTHER_VERSION)
    )


def _terms(log: Log) -> tuple[str, str, bool]:
    return log.setup.start, log.setup.choice, friend_of(log).allows_hints


def _as_it_comes(message: TurnMessage, secrets: tuple[str, ...] = (), asking: str = "") -> Match:
    pacts = message.dice.pacts
    dice = Joint(pacts, secrets, message.dice.seals, "" if asking in commitments(pacts) else asking)
    return whole_turns(played(message, with_dice(message.log, dice)))


def _for_the_unseated(message: TurnMessage, ours: Match) -> MergeResult:
    """With no secret there is nothing here to defend, so the furthest link stands."""
    dice = dice_of(ours.log)
    if dice.asking and message.dice.refused == dice.asking:
        return MergeResult(MergeKind.SEAT_REFUSED, _as_it_comes(message))
    if message.is_invitation:
        return MergeResult(MergeKind.OLD)
    theirs = _as_it_comes(message, dice.secrets, dice.asking)
    if dice.asking in commitments(message.dice.pacts):
        ends_the_game = theirs.resigned is not None and not _adds_mine(ours, theirs)  # And drops no turn of mine.
        if not (ends_the_game or _keeps_the_past(theirs, ours)):
            return MergeResult(MergeKind.OTHER_VERSION)
        return MergeResult(MergeKind.MY_OTHER_DEVICE if _adds_mine(theirs, ours) else MergeKind.NEWS, theirs)
    return (
        MergeResult(MergeKind.NEWS, theirs)
        if _progress(theirs)[:-1] > _progress(ours)[:-1]
        else MergeResult(MergeKind.OLD)
    )


def _keeps_the_past(theirs: Match, ours: Match) -> bool:
    """New dice may not reach back into the turns that my friend has played or answered."""
    past = whole_turns(ours)
    past = past.until(events_through_last_of(past, 1 - ours.setup.me))
    new_pacts = dice_of(theirs.log).pacts[len(dice_of(ours.log).pacts) :]
    return continues(theirs.log.events, past.log.events) and all(pact.turn >= past.turns for pact in new_pacts)


def _adds_mine(theirs: Match, ours: Match) -> bool:
    return events_through_last_of(theirs, ours.setup.me) > shared_events(theirs, ours)


def _progress(match: Match) -> tuple[bool, int, int, list[str]]:
    """Puts any two versions in an order that both sides agree on."""
    pacts = dice_of(match.log).pacts
    return match.resigned is not None, match.turns, len(pacts), commitments(pacts)


def _for_the_seated(message: TurnMessage, ours: Match) -> MergeResult:
    me, own = ours.setup.me, dice_of(ours.log)
    dice = Joint(message.dice.pacts, (), message.dice.seals).merged(own)
    if dice is None:
        return _other_commitments(message, ours)
    names = replaced((ours.log.names[0], ours.log.names[1]), message.sender, message.log.names[message.sender])
    log = ours.log._replace(names=names if ours.log.names[message.sender] == UNNAMED_FRIEND else ours.log.names)
    hinted = {*log.hinted, *(seat for seat in message.log.hinted if seat == message.sender)}
    log = with_dice(log._replace(hinted=tuple(sorted(hinted)), accuracy=()), dice)
    if len(message.dice.pacts) < len(own.pacts) and message.moves.count(";") >= len(ours.steps):
        # It was played with dice that have been given up since.
        return MergeResult(MergeKind.OTHER_VERSION)
    if not dice.holds_seat(me):
        theirs = _as_it_comes(message, own.secrets)
        return (
            MergeResult(MergeKind.OTHER_DICE, theirs)
            if _keeps_the_past(theirs, ours)
            else MergeResult(MergeKind.OTHER_VERSION)
        )
    theirs = played(message, log, ours if len(dice.pacts) == len(own.pacts) else None)
    if not _replaces(theirs, ours):
        return _without_new_events(theirs, ours)
    if not _adds_mine(theirs, ours):
        # Only a resignation, or the end of a turn that I was watching, may take the place of what is here.
        if theirs.resigned is None and not merge(whole_turns(ours).log, theirs.log):
            return MergeResult(MergeKind.OTHER_VERSION)
        return MergeResult(MergeKind.NEWS, theirs)
    if message.dice.seals[me] not in (seal(secret, theirs, me) for secret in own.secrets):
        raise UnreadableError(_("This link has a move of yours that you did not make."))
    return MergeResult(MergeKind.MY_OTHER_DEVICE, theirs)


def shared_events(one: Match, other: Match) -> int:
    pairs = zip(one.steps, other.steps, strict=False)
    return next((at for at, (a, b) in enumerate(pairs) if a.move != b.move), min(len(one.steps), len(other.steps)))


def _replaces(theirs: Match, ours: Match) -> bool:
    """Both sides must come to the same answer: a resignation stands, of two the earlier, and else the further game."""
    if theirs.resigned is not None and ours.resigned is not None:
        return (theirs.turns, theirs.resigned) < (ours.turns, ours.resigned)
    if theirs.resigned is not None or ours.resigned is not None:
        return ours.resigned is None
    is_longer = len(theirs.steps) > len(ours.steps) and continues(theirs.log.events, ours.log.events)
    return is_longer or theirs.turns > ours.turns


def _without_new_events(theirs: Match, ours: Match) -> MergeResult:
    """It may still bring a commitment or a share."""
    own, dice, sender = dice_of(ours.log), dice_of(theirs.log), 1 - ours.setup.me
    if ours.outcome or not continues(ours.log.events, theirs.log.events):
        is_fork = ours.resigned is None and not continues(ours.log.events, whole_turns(theirs).log.events)
        return MergeResult(MergeKind.OTHER_VERSION if is_fork else MergeKind.OLD)
    if [pact.chains[sender] for pact in dice.pacts] == [pact.chains[sender] for pact in own.pacts]:
        return MergeResult(MergeKind.OLD)
    log = with_dice(ours.log._replace(names=theirs.log.names), own.merged(dice) or own)
    return MergeResult(MergeKind.NEWS, ours.with_log(log))


def _other_commitments(message: TurnMessage, ours: Match) -> MergeResult:
    me = ours.setup.me
    there, here = ([chain.commitment for chain in dice.pacts[0].chains] for dice in (message.dice, dice_of(ours.log)))
    if there[me] == here[me] and there[1 - me] != here[1 - me]:
        return MergeResult(MergeKind.LATE_ANSWER)
    if message.is_invitation or there[1 - me] != here[1 - me]:
        return MergeResult(MergeKind.OTHER_VERSION)
    theirs = _as_it_comes(message)
    if there[me] != here[me]:
        return MergeResult(MergeKind.OTHER_VERSION) if ours.steps else MergeResult(MergeKind.SEAT_LOST, theirs)
    # One request was answered twice. The side that is behind gives way, and asks for its seat.
    return (
        MergeResult(MergeKind.OTHER_DICE, theirs)
        if _progress(theirs) > _progress(ours)
        else MergeResult(MergeKind.OTHER_VERSION)
    )
