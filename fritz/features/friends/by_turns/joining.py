"""Taking a seat: inviting, answering, the rematch, and asking again when the secret is gone."""

from hashlib import sha256

from fritz.features.friends.by_turns.messages import TurnMessage, dice_of, friend_of, seated, whole_turns, with_dice
from fritz.games.protocol import replaced
from fritz.match.joint import Chain, Commitments, Joint, chain_of, committed, new_secret
from fritz.match.log import Log, new_id
from fritz.match.match import Match
from fritz.match.seats import Elsewhere
from fritz.match.setup import Setup, next_start, start_of
from fritz.shell.wording import UNNAMED_FRIEND
from fritz.store.joint_fields import MOST_SECRETS
from fritz.store.library import original_id
from fritz.values import replace


def invitation(choice: str, name: str, date: str, *, hints: bool, live: bool) -> Log:
    friend = Elsewhere(hints, new_secret() if live else "", live)
    return Log(
        new_id(), date, Setup(players=seated(0, friend), dice=committed(0), **start_of(choice)), (name, UNNAMED_FRIEND)
    )


def answer(message: TurnMessage, name: str, date: str, *, live: bool) -> Log:
    log, me, terms = message.log, message.log.setup.me, friend_of(message.log)
    dice = committed(me, message.dice.pacts[0].chains[message.sender].commitment)
    setup = replace(log.setup, players=seated(me, Elsewhere(terms.allows_hints, terms.key, live)), dice=dice)
    return Log(log.id, date, setup, replaced((log.names[0], log.names[1]), me, name))


def rematch_id(game_id: str) -> str:
    """The same on both sides, so that two offers are one game."""
    return sha256(f"rematch/{original_id(game_id)}".encode()).hexdigest()[:12]


def rematch(match: Match, date: str) -> Log:
    log = match.log
    winner = match.outcome.winner if match.outcome else None
    setup = replace(log.setup, start=next_start(log.setup, winner), dice=committed(log.setup.me))
    return Log(rematch_id(log.id), date, setup, log.names)


def changing_sides(match: Match) -> Match:
    """A browser that was given my own link takes me for my friend."""
    log, dice, me = match.log, dice_of(match.log), 1 - match.setup.me
    setup = replace(log.setup, players=seated(me, friend_of(log)), me=me, dice=Joint(dice.pacts, (), dice.seals))
    return match.with_log(log._replace(setup=setup))


def asking_again(match: Match) -> Match:
    dice, secret = dice_of(match.log), new_secret()
    secrets = (*dice.secrets, secret)[-MOST_SECRETS:]
    return match.with_log(with_dice(match.log, Joint(dice.pacts, secrets, dice.seals, chain_of(secret)[0])))


def accepting(match: Match, request: str) -> Match:
    """With a new pact from the friend's next turn, or from this one if I cannot play it either."""
    me, dice = match.setup.me, dice_of(match.log)
    plays_on = match.mover == me and not match.outcome and dice.holds_seat(me) and dice.can_throw(match.turns)
    secrets = dice.secrets or (new_secret(),)
    mine = Chain(dice.asking or chain_of(secrets[0], request)[0])
    asked_by = (0, 1) if dice.asking else (1 - me,)
    pact = Commitments(match.turns + plays_on, replaced((mine, mine), 1 - me, Chain(request)), asked_by)
    kept = match if plays_on else whole_turns(match)
    return kept.with_log(with_dice(kept.log, Joint((*dice.pacts, pact), secrets, dice.seals)))


def refusing(match: Match, request: str) -> Match:
    dice = dice_of(match.log)
    return match.with_log(with_dice(match.log, Joint(dice.pacts, dice.secrets, dice.seals, dice.asking, request)))
