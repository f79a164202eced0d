"""While Python starts, the page shows a saved copy of the last screen's HTML. This module makes that copy."""

import re
from typing import NamedTuple

from fritz.app.routes import Home
from fritz.app.session import Session
from fritz.shell.frame import frame
from fritz.store.fields import UnreadableError


class KeptScreen(NamedTuple):
    address: str
    markup: str
    made_from: tuple[str, ...]
    """The copy is shown only while the stored keys that start with one of these are unchanged."""


def kept_screen(session: Session) -> KeptScreen | None:
    """Make the screen anew from what is stored, so that it has no dialog, hint or animation that a visit would lack."""
    if not session.library.is_all_saved or session.is_reading_library:
        return None
    route = session.router.route if session.router.screen.made_from else Home()
    try:
        screen = session.router.make_screen(route)
    except UnreadableError:
        return None
    if screen is None:
        return None
    without_links = re.sub(r' data-link="[^"]*"', "", frame(screen.name, screen.first_view()))
    return KeptScreen(route.address(), without_links, screen.made_from)
