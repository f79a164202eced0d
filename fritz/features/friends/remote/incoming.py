"""This module opens a friend's link: it stores what the link brings, and shows or says what follows."""

from fritz.app.routes import Invite, OpenCode, OpenGame, Review
from fritz.app.session import Session
from fritz.features.common.sending import link_to
from fritz.features.friends.remote.connection import Connection
from fritz.features.friends.remote.dialogs import AnswerDialog, InviteAgainDialog, OneButtonDialog
from fritz.language import _
from fritz.remote import invitations, version1
from fritz.remote.invitations import SeatTakenError, Standing
from fritz.remote.messages import WrongBrowserError
from fritz.remote.records import SeatRecord
from fritz.shell.frame import copy_by_hand
from fritz.shell.overlay import Notice
from fritz.shell.screen import Dialog
from fritz.shell.wording import name_in
from fritz.store.links.codes import Code
from fritz.store.links.games import game_link


async def open_friends_link(session: Session, code: Code, link: OpenCode) -> None:
    """Open an invitation or a message. A link that cannot be read raises `UnreadableError`, and changes nothing."""
    session.overlay.notice = None  # It may be about an earlier link.
    if code.kind == invitations.KIND:
        dialog = await _open_invitation(session, code)
    else:
        dialog = _open_version_1(session, code) if code.version == 1 else await _open_message(session, code, link)
    if dialog:
        session.overlay.show(dialog, link)


def _nothing_new(session: Session, game_id: str) -> None:
    session.router.go(OpenGame(game_id))
    session.overlay.tell(Notice(_("That link has nothing new. The game stays as it is.")))


async def _open_invitation(session: Session, code: Code) -> Dialog | None:
    connection = session.shared(Connection)
    invitation, standing = await invitations.open_invitation(connection.network, connection.games, code.payload)
    game = connection.games.load(invitation.game)
    if standing in invitations.ACCEPTABLE or not game:
        match = invitations.invited_match(invitation, 1 - invitation.sender, game.match.log if game else None)
        return AnswerDialog(session, invitation, match, standing)
    _nothing_new(session, game.id)
    name, overlay = name_in(game.match.log, 1 - game.match.setup.me), session.overlay
    if standing == Standing.OWN:
        overlay.tell(Notice(_("That is your own link, so nothing has changed. It is for your friend to open.")))
    elif standing == Standing.CROSSED:
        overlay.tell(Notice(_("You have both invited, and yours stands. {name} must open it.", name=name)))
    elif standing == Standing.UNACCEPTABLE:
        overlay.notice = None
        why = _(
            "That invitation does not fit the game here, or cannot prove its sender, so invite {name} yourself. If "
            "they cannot accept yours either, one of you deletes the game, and opens the other’s.",
            name=name,
        )
        return InviteAgainDialog(session, game.match, why)
    return None


async def _open_message(session: Session, code: Code, link: OpenCode) -> Dialog | None:
    connection = session.shared(Connection)
    before = {game_id: connection.games.record(game_id, SeatRecord) for game_id in connection.games.ids()}
    try:
        game_id = await connection.take(code.payload, is_current=False)
    except SeatTakenError:
        about = _(
            "The first answer has the seat. If this one is from the same friend in a new browser, choose “Invite "
            "again” in the game’s menu."
        )
        return OneButtonDialog(
            _("The seat is taken"), about, _("Make a new invitation"), lambda: session.router.go(Invite())
        )
    except WrongBrowserError:
        text = link_to(session, link.text)
        about = _(
            "Open this link in the browser or app where you play this game, or ask your friend to invite you again."
        )
        copy = lambda: session.overlay.copy(text, copy_by_hand(_("Link"), text))  # noqa: E731
        return OneButtonDialog(_("Your seat is not in this browser"), about, _("Copy the link"), copy)
    if connection.games.record(game_id, SeatRecord) == before.get(game_id):
        _nothing_new(session, game_id)
    else:
        session.router.go(OpenGame(game_id))
    return None


def _open_version_1(session: Session, code: Code) -> Dialog | None:
    def add() -> None:
        if (
            (game := games.load(linked.log.id))
            and not game.seated
            and (longer := version1.with_friends_turn(game.match, linked))
        ):
            games.store_unseated(longer, None)
        session.overlay.close()

    linked, games, title = version1.read_link(code.payload), session.shared(Connection).games, _("An older link")
    name = name_in(linked.log, 1 - linked.setup.me)
    if not (game := games.load(linked.log.id)):
        about = _("To play, ask {name} to reload Fritz and invite you again.", name=name)
        return OneButtonDialog(title, about, _("Look through"), lambda: session.router.go(Review(game_link(linked))))
    if game.seated or not version1.with_friends_turn(game.match, linked):
        _nothing_new(session, game.id)
        return None
    session.router.go(OpenGame(game.id))
    about = _(
        "This link cannot prove that {name} sent it. Add their turn, or their resignation, all the same?", name=name
    )
    return OneButtonDialog(title, about, _("Add it"), add)
