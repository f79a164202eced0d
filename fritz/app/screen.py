"""A screen of the page has an address, and may be shown again at the next visit."""

from fritz.app.route import ScreenRoute
from fritz.app.routes import Home
from fritz.language import _
from fritz.shell.html import Html, tag
from fritz.shell.screen import Screen
from fritz.shell.widgets import icon_button, top_bar


class PageScreen(Screen):
    game_id = ""
    """While this screen is the last one seen, the site's bare address opens the stored game with this id."""
    made_from: tuple[str, ...] = ()
    """The screen shows the stored keys that start with one of these. Only a screen that says so is kept."""

    def first_view(self) -> Html:
        """Draw the screen as a new visit first does, without the parts that arrive later."""
        return self.view()

    def move_to(self, route: ScreenRoute) -> bool:
        """Go to another place within this screen and return True, or return False if the route lies elsewhere."""
        return False


class LoadingScreen(PageScreen):
    name = "loading"

    def view(self) -> Html:
        return tag("main", top_bar(_("Loading…"), back_button(Home())))


def back_button(route: ScreenRoute) -> Html:
    return icon_button("back", _("Start screen") if route == Home() else _("Back"), route)
