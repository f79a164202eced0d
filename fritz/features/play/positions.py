"""Open a `#position=…` link as a practice game for two."""

import re

from fritz.app.routes import OpenPosition, decoded_again
from fritz.app.session import Session
from fritz.boards.registry import BOARDS
from fritz.dice import new_seed
from fritz.features.common.new_games import begin_game, new_log
from fritz.games import format_position, parse_position
from fritz.games.protocol import NotationError
from fritz.language import _
from fritz.match.chance import Seeded
from fritz.match.seats import Here
from fritz.match.setup import Purpose, Setup
from fritz.shell.overlay import Notice
from fritz.shell.wording import DEFAULT_NAMES


def open_position(session: Session, link: OpenPosition) -> None:
    try:
        position = parse_position(decoded_again(re.sub(r"^\W*position(=|%3D)", "", link.text, flags=re.IGNORECASE)))
    except NotationError as error:
        session.overlay.tell(Notice(_("The position in this link cannot be read: {why}.", why=str(error))))
        return
    setup = Setup(format_position(position), (Here(), Here()), Seeded(new_seed()), Purpose.PRACTICE)
    practice = (save.log for save in session.library.saves() if save.log.setup.purpose == Purpose.PRACTICE)
    unplayed = (log for log in practice if not log.events and log.setup.is_all_here and log.setup.start == setup.start)
    log = new_log(session, setup, DEFAULT_NAMES)
    begin_game(session, log._replace(id=next(unplayed, log).id))
    if remark := BOARDS[position.game].words.start_remark(position, _(DEFAULT_NAMES[1 - position.mover])):
        session.overlay.tell(Notice(remark))
