"""The screen that the next visit shows before Python has started. assets/js/kept-screen.js stores it."""

import re
from typing import NamedTuple

from fritz.features.common.page import Page
from fritz.features.common.routes import Home
from fritz.shell.frame import frame
from fritz.store.fields import UnreadableError


class KeptScreen(NamedTuple):
    address: str
    markup: str
    made_from: tuple[str, ...]
    """The starts of the keys in storage whose texts must be unchanged."""


def kept_screen(page: Page) -> KeptScreen | None:
    """The screen is made anew from what is stored, so it has no dialog, hint or animation that a visit would lack."""
    if page.library.has_unsaved_games or page.is_reading:
        return None
    route = page.route if page.route and page.screen.made_from else Home()
    try:
        screen = page.screen_for(route)
    except UnreadableError:
        return None
    without_links = re.sub(r' data-link="[^"]*"', "", frame(screen.name, screen.first_view()))
    return KeptScreen(route.address(), without_links, screen.made_from)
