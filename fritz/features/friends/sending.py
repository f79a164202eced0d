"""This dialog sends a stored game as a link, for somebody to look through."""

from fritz.app.routes import SendGame
from fritz.app.session import Session
from fritz.features.common.sending import LinkDialog
from fritz.language import _
from fritz.shell.screen import Dialog
from fritz.store.links import games as links


def send_game(session: Session, wanted: SendGame) -> Dialog | None:
    match = session.library.match(wanted.id)
    about = _("It opens the game to look through. It holds no dice to come and no hidden turn.")
    return LinkDialog(session, _("Send this game"), about, links.game_link(match)) if match else None
