"""Yatzy Duel with a friend elsewhere: one plays alone and sends the dice, and the other sends the result back."""

from fritz.app.routes import NewChallenge, OpenGame
from fritz.app.session import Session
from fritz.dice import new_seed
from fritz.features.common.new_games import begin_game, new_log
from fritz.features.friends.naming import NameDialog
from fritz.games.protocol import Seat
from fritz.language import _, sentences
from fritz.match.chance import Seeded
from fritz.match.log import Log, new_id
from fritz.match.match import Match, replay
from fritz.match.merge import merge
from fritz.match.scripts import choices
from fritz.match.seats import Here
from fritz.match.setup import Purpose, Setup, opening
from fritz.shell.html import Content, tag
from fritz.shell.overlay import Notice
from fritz.shell.screen import Dialog
from fritz.shell.wording import name_in
from fritz.store.library import as_copy
from fritz.store.links import games as links
from fritz.store.saves import Save
from fritz.values import replace


def trust_note() -> str:
    return _("This rests on trust: the link holds the dice, so anybody who wants to can peek.")


class NewChallengeDialog(NameDialog):
    def __init__(self, session: Session, _wanted: NewChallenge) -> None:
        super().__init__(session, _("Challenge a friend"))

    def body(self) -> Content:
        about = _(
            "Play thirteen rounds of Yatzy Duel alone. Then send a link, and your friend plays the same dice against "
            "your turns."
        )
        return self.name_form(tag("p", about), tag("p", trust_note(), "quiet"), _("Start"))

    def submit(self, name: str) -> None:
        setup = Setup(opening("yatzy"), (Here(),), Seeded(new_seed()), Purpose.CHALLENGE)
        begin_game(self.session, new_log(self.session, setup, (name,)))


class ChallengeDialog(NameDialog):
    def __init__(self, session: Session, challenge: Match) -> None:
        super().__init__(
            session, _("{name} challenges you", name=name_in(challenge.for_others().log, 0)), challenge.log.names[0]
        )
        self._challenge = challenge

    def body(self) -> Content:
        log = self._challenge.for_others().log
        about = _(
            "Thirteen rounds of Yatzy Duel, with the very dice that {name} had. After each of your turns, you see "
            "what they did with them.",
            name=name_in(log, 0),
        )
        hints = _("{name} played with hints.", name=name_in(log, 0)) if log.hinted else ""
        return self.name_form(
            tag("p", about), tag("p", sentences(hints, trust_note()), "quiet"), _("Take the challenge")
        )

    def submit(self, name: str) -> None:
        if not _resume_reply(self.session, self._challenge):
            begin_game(self.session, links.reply_to(self._challenge, new_id(), self.session.host.now(), name))


def take_challenge(session: Session, challenge: Match) -> Dialog | None:
    return None if _resume_reply(session, challenge) else ChallengeDialog(session, challenge)


def _resume_reply(session: Session, challenge: Match) -> bool:
    setup = links.reply_to(challenge, "", "", "").setup
    reply = next((save.log for save in session.library.saves() if save.log.setup == setup), None)
    if reply:
        session.router.go(OpenGame(reply.id))
    return reply is not None


def take_result(session: Session, result: Match) -> None:
    """A link never replaces a stored game, whatever id it claims. It can only continue one."""
    log = _from_my_side(session, result.log)
    stored = session.library.game(log.id)
    if isinstance(stored, Save) and stored.log.setup.dice == log.setup.dice:
        merged = merge(stored.log, log)
        begin_game(session, merged or stored.log)
        if not merged and _replied(replay(stored.log)) != _replied(result):
            session.overlay.tell(Notice(_("That link has another ending of this game. The first result stands.")))
    elif stored and session.library.game(as_copy(log).id):
        session.router.go(OpenGame(as_copy(log).id))
    else:
        begin_game(session, as_copy(log) if stored else log)


def _replied(match: Match) -> tuple[list[str], Seat | None]:
    """All that a result's link says of the reply."""
    return choices(match, 0), match.resigned


def _from_my_side(session: Session, log: Log) -> Log:
    set_here = (save.log for save in session.library.saves() if save.log.setup.is_alone)
    if challenge := next((one for one in set_here if one.setup.dice == log.setup.dice), None):
        return log._replace(
            names=(log.names[0], challenge.names[0]), hinted=(*log.hinted, *[1] * len(challenge.hinted))
        )
    replier, challenger = (name.casefold() for name in log.names)
    if session.settings.own_name.casefold() == replier != challenger:
        return log._replace(setup=replace(log.setup, players=(Here(), log.setup.players[1]), me=0))
    return log
