"""What a stored game can be sent as: a game to look through, a challenge, its result, or a daily duel's."""

from fritz.app.routes import SendGame, SendResult
from fritz.app.session import Session
from fritz.boards.registry import board_for
from fritz.features.common.sending import LinkDialog, SendDialog
from fritz.features.friends.challenges import trust_note
from fritz.language import _, sentences
from fritz.match.match import Match
from fritz.match.setup import Purpose
from fritz.match.turns import latest_turns
from fritz.shell.screen import Dialog
from fritz.shell.wording import day
from fritz.store.links import games as links

ROUND_SIGNS = {1: "▲", 0: "=", -1: "▽"}


def send_game(session: Session, wanted: SendGame) -> Dialog | None:
    match = session.library.match(wanted.id)
    about = _("It opens the game to look through. It holds no dice to come and no hidden turn.")
    return LinkDialog(session, _("Send this game"), about, links.game_link(match)) if match else None


def send_result(session: Session, wanted: SendResult) -> Dialog | None:
    match = session.library.match(wanted.id)
    if not match or not match.outcome:
        return None
    if match.can_undo:  # Once the link can be read, it may have been sent.
        session.library.save(match.made_final())
    if match.setup.purpose == Purpose.DAILY:
        text = f"{_daily_result(match)}\n{session.host.public_url}".strip()
        return SendDialog(session, _("Share the result"), _("It gives away no dice and no fields."), text)
    if match.setup.is_alone:
        about = sentences(_("Your friend plays the same dice, and sends the result back."), trust_note())
        return LinkDialog(session, _("Send the challenge"), about, links.challenge_link(match))
    about = _("It opens the whole duel on their device, and goes into their record.")
    return LinkDialog(session, _("Send the result back"), about, links.challenge_link(match))


def _daily_result(match: Match) -> str:
    """The totals, and who made more in each round."""
    log, turns, words = match.log, latest_turns(match)[::-1], board_for(match.game).words
    made = [[words.points(*turn.end)[1] for turn in turns if turn.seat == seat] for seat in log.setup.sides]
    notes = (
        _("(with hints)") if log.hinted else "",
        _("(not the first try)") if log.is_later_try else "",
        _("(resigned)") if match.resigned is not None else "",
    )
    lines = (
        sentences(_("Fritz daily duel, {day}", day=day(log.date)), *notes),
        _("Me {mine}, the expert {theirs}", mine=match.seen.scores[0], theirs=match.seen.scores[1]),
        "".join(ROUND_SIGNS[(mine > theirs) - (mine < theirs)] for mine, theirs in zip(*made, strict=True)),
    )
    return "\n".join(lines)
