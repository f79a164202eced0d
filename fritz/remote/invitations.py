"""An invitation and its answer exchange public keys, and so seat two browsers. Inviting again seats them anew."""

from contextlib import suppress
from enum import Enum, auto

from fritz.games.protocol import SEATS, IllegalMoveError, NotationError, Seat, replaced
from fritz.games.registry import game_choices
from fritz.language import _
from fritz.match.chance import Shared
from fritz.match.events import split_moves
from fritz.match.log import Log
from fritz.match.match import Match, replay
from fritz.match.merge import continues
from fritz.match.seats import short_name
from fritz.match.setup import opening
from fritz.remote.chains import Chain, digest, new_chain
from fritz.remote.games import RemoteGame, RemoteGames, past, past_moves
from fritz.remote.messages import Envelope, WrongBrowserError, message_of, open_envelope, seal, take_message, unseal
from fritz.remote.moves import moves_of, played_on
from fritz.remote.network import Network
from fritz.remote.records import Invitation, Message, OpenInvitation, Part, SeatRecord, read_record, record_fields
from fritz.remote.seated import SeatedGame
from fritz.store.fields import UnreadableError
from fritz.store.links.codes import damaged_link, later_link, write_code
from fritz.store.saves import VERSION, read_log

KIND = "join"


class Standing(Enum):
    """This says what an invitation means to the browser that opens it."""

    NEW = auto()
    ON_TRUST = auto()
    """It goes on with a game, and this browser has no seat with which to check who sent it."""
    VOUCHED_FOR = auto()
    OWN = auto()
    ANSWERED = auto()
    CROSSED = auto()
    """Both friends have invited, and mine is the one that stands."""
    UNACCEPTABLE = auto()
    """It does not prove its sender, or lacks moves that are here. This browser may invite in its place."""


ACCEPTABLE = (Standing.NEW, Standing.ON_TRUST, Standing.VOUCHED_FOR)


class SeatTakenError(WrongBrowserError):
    """This answers an invitation that somebody else has answered first."""


async def invite(
    network: Network, games: RemoteGames, match: Match, relay: str, *, again: bool, name: str = ""
) -> None:
    """Store a match with a new invitation to it. If it has a seat, that seat vouches for the invitation."""
    private_key, public_key = await network.new_keys()
    game = games.load(match.log.id) or RemoteGame(match)
    log, chain, dice = game.match.log, new_chain(), game.match.setup.dice
    assert isinstance(dice, Shared)
    invitation = Invitation(
        game=log.id,
        date=log.date,
        choice=log.setup.choice,
        first=0 if match.hides_turns else match.first.mover,
        sender=log.setup.me,
        name=short_name(name or log.names[log.setup.me]),
        friend=short_name(log.names[1 - log.setup.me]),
        allows_hints=log.setup.allows_hints,
        relay=relay,
        public_key=public_key,
        commitment=chain.share(0),
        token_hash=digest(OpenInvitation(chain=chain).token),
        moves=past_moves(game.match),
        new_dice_at=(*dice.new_dice_at, past(game.match).turns) if again else (),
    )
    payload = record_fields(invitation)
    if (seated := game.seated) and games.is_saved(game.id):
        payload["proof"] = record_fields(
            await seal(network, seated, message_of(seated)._replace(invitation=invitation.id))
        )
    game = games.load(game.id) or game
    games.store_unseated(
        game.match, OpenInvitation(invitation, private_key, chain, write_code(KIND, payload)), game.seated
    )


def invited_match(invitation: Invitation, me: Seat, own: Log | None = None) -> Match:
    """Return the match in an invitation as one seat sees it. `own` is this browser's log of it, if it has one."""
    if not (spec := game_choices().get(invitation.choice)) or not spec.remote_play:
        raise later_link()
    if not {invitation.sender, invitation.first} <= {*SEATS}:
        raise damaged_link()
    friend = {"kind": "elsewhere", "allows_hints": invitation.allows_hints}
    fields = {
        "version": VERSION,
        "id": invitation.game,
        "date": invitation.date,
        "purpose": "game",
        # Where turns are hidden the order decides nothing, and each device puts its own player first.
        "start": opening(invitation.choice, me if spec.hidden_turns else invitation.first),
        "seats": [*replaced((friend, friend), me, {"kind": "here"})],
        "names": [*replaced((invitation.friend,) * 2, invitation.sender, invitation.name)],
        "me": me,
        "dice": {"kind": "shared", "new_dice_at": [*invitation.new_dice_at]},
    }
    try:
        log = read_log(fields | ({} if invitation.choice == spec.name else {"variant": invitation.choice}))
        match = played_on(replay(log), [*map(split_moves, invitation.moves.partition("/")[::2])], None)
    except (UnreadableError, NotationError, IllegalMoveError):
        raise damaged_link() from None
    if past_moves(match) != invitation.moves or past(match).turns < match.turns:
        raise damaged_link()
    if own and isinstance(own.setup.dice, Shared):
        match = match.with_log(match.log._replace(date=own.date, names=own.names, hinted=own.hinted))
        unwatched = tuple(turn for turn in own.setup.dice.unwatched if turn < match.turns)
        new_dice_at = {*own.setup.dice.new_dice_at, *invitation.new_dice_at, *[match.turns] * (me != invitation.sender)}
        match = match.with_setup(dice=Shared(new_dice_at=tuple(sorted(new_dice_at)), unwatched=unwatched))
    return match.made_final()


async def open_invitation(network: Network, games: RemoteGames, payload: object) -> tuple[Invitation, Standing]:
    """Read an invitation, and take in any message of the friend's that comes with it."""
    try:
        invitation = read_record(Invitation, payload)
        proof = read_record(Envelope, payload.get("proof", {}) if isinstance(payload, dict) else {})
    except UnreadableError:
        raise damaged_link() from None
    invited_match(invitation, 1 - invitation.sender)
    is_vouched_for = False
    game = games.load(invitation.game)
    if game and game.seated and game.seated.seat.pair == proof.pair and invitation.sender != game.match.setup.me:
        for message in await open_envelope(network, games, proof):
            take_message(games, proof.pair, message)
            is_vouched_for = message.invitation == invitation.id
    standing, game = standing_of(games, invitation, is_vouched_for=is_vouched_for), games.load(invitation.game)
    if standing in ACCEPTABLE and game and game.invited:
        mine = game.invited.invitation
        can_accept_mine = game.seated or not proof.pair  # A friend with a seat wants a proof.
        if can_accept_mine and mine.moves == invitation.moves and mine.id < invitation.id:
            return invitation, Standing.CROSSED
    return invitation, standing


def standing_of(games: RemoteGames, invitation: Invitation, *, is_vouched_for: bool) -> Standing:
    if not (game := games.load(invitation.game)):
        if games.library.game(invitation.game):
            raise UnreadableError(
                _("This link is for a game whose save here is damaged. Delete that, and open it again.")
            )
        return Standing.ON_TRUST if invitation.new_dice_at or invitation.moves != "/" else Standing.NEW
    if invitation.sender == game.match.setup.me:
        return Standing.OWN
    seat = games.record(game.id, SeatRecord)
    if (seat and seat.invitation == invitation.id) or game.match.outcome:
        return Standing.ANSWERED
    ours, theirs = game.match, invited_match(invitation, game.match.setup.me)
    here, there = past_moves(ours).split("/"), invitation.moves.split("/")
    is_same_game = (ours.setup.start, ours.setup.choice) == (theirs.setup.start, theirs.setup.choice)
    # An answer that was never taken up seats nobody, so it must not stand in the way of a new invitation.
    needs_proof = game.seated and (is_vouched_for or not game.seated.seat.answer_key)
    is_sound = (is_vouched_for and here == there) if needs_proof else all(map(continues, there, here))
    if not (is_same_game and is_sound):
        return Standing.UNACCEPTABLE
    return Standing.VOUCHED_FOR if needs_proof else Standing.ON_TRUST


async def answer(network: Network, games: RemoteGames, invitation: Invitation, name: str, relay: str) -> None:
    """Take the seat that an invitation offers, unless its game has changed here since it was opened."""
    private_key, public_key = await network.new_keys()
    if not (agreed := await network.agree(private_key, invitation.public_key)) or not invitation.commitment:
        raise damaged_link()
    if all(standing_of(games, invitation, is_vouched_for=vouched) not in ACCEPTABLE for vouched in (True, False)):
        return
    me, own = 1 - invitation.sender, games.load(invitation.game)
    match = invited_match(invitation, me, own.match.log if own else None).with_name(me, name)
    seat = SeatRecord(digest(agreed, invitation.id, public_key), relay, new_chain(), answer_key=public_key)
    games.seat_anew(
        _seated(
            match, invitation, seat._replace(token=invitation.token_hash, theirs=Part(Chain(0, invitation.commitment)))
        )
    )


async def _accept_answer(network: Network, games: RemoteGames, envelope: Envelope) -> None:
    """Give the seat to the sender of this envelope, if it is the first answer to an invitation of this browser's."""
    waiting = (games.record(game_id, OpenInvitation) for game_id in games.ids())
    if not (invited := next((one for one in waiting if one and one.invitation.id == envelope.invitation), None)):
        return
    invitation = invited.invitation
    secret = digest(
        agreed := await network.agree(invited.private_key, envelope.public_key), invitation.id, envelope.public_key
    )
    messages = await unseal(network, secret, 1 - invitation.sender, envelope) if agreed else []
    if not messages or messages[-1].game != invitation.game:
        raise damaged_link()
    if (game := games.load(invitation.game)) and game.invited and game.invited.invitation == invitation:
        match = invited_match(invitation, invitation.sender, game.match.log).with_name(
            invitation.sender, invitation.name
        )
        match = match.with_name(1 - invitation.sender, messages[-1].name)
        games.seat_anew(
            _seated(match, invitation, SeatRecord(secret, invitation.relay, invited.chain, token=invited.token))
        )


async def receive(network: Network, games: RemoteGames, payload: object) -> list[tuple[Message, SeatedGame]]:
    """Take in an envelope, which may be an answer. Return its messages, each with its game as that stood before."""
    try:
        envelope = read_record(Envelope, payload)
    except UnreadableError:
        raise damaged_link() from None
    if envelope.token:
        _note_taken_seat(games, envelope)
    if envelope.public_key:
        await _accept_answer(network, games, envelope)
    try:
        messages = await open_envelope(network, games, envelope)
    except WrongBrowserError:
        seats = filter(None, (games.record(game_id, SeatRecord) for game_id in games.ids()))
        if envelope.invitation and any(seat.invitation == envelope.invitation for seat in seats):
            raise SeatTakenError from None
        raise
    taken = []
    for message in messages[:-1]:
        with suppress(WrongBrowserError):  # The game before a rematch may have been deleted here.
            taken.append((message, take_message(games, envelope.pair, message)))
    return [*taken, (messages[-1], take_message(games, envelope.pair, messages[-1]))]


def _seated(match: Match, invitation: Invitation, seat: SeatRecord) -> SeatedGame:
    before = tuple(len(moves_of(match, one)) for one in SEATS)
    return SeatedGame(match, seat._replace(first_turn=match.turns, moves_before=before, invitation=invitation.id))


def _note_taken_seat(games: RemoteGames, notice: Envelope) -> None:
    """Take in the inviter's notice that a seat is taken, if it was this browser's answer that came too late."""
    for game in filter(None, map(games.load, games.ids())):
        seat = game.seated.seat if game.seated else SeatRecord()
        if game.seated and seat.answer_key and seat.token == digest(notice.token) and seat.pair != notice.pair:
            games.store(game.seated._replace(seat=seat._replace(is_taken=True)))
