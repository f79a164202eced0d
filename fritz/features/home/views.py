"""Draw the start screen. The build also draws it into index.html, as a first visitor sees it."""

from typing import NamedTuple

from fritz.app.routes import AllPuzzles, Analyse, Export, History, PasteCode, ShowSettings, TakeGamesAlong
from fritz.features.home.actions import DownloadOneFile, SetUpScorepad, ShowSheets, Update
from fritz.features.home.daily import DailyResult, daily_tile
from fritz.features.home.new_game import NewGame
from fritz.features.home.pad import new_game_pad
from fritz.features.home.puzzles import daily_puzzle_tile
from fritz.gameplay.actions import ShowRules
from fritz.language import _
from fritz.shell.actions import Menu
from fritz.shell.frame import frame
from fritz.shell.graphics.art import die, icon
from fritz.shell.host import NewHome
from fritz.shell.html import Content, Html, html, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row, card, icon_button, menu_item

DICE_ON_THE_TABLE = (3, 6, 6, 4, 6)


class StoredParts(NamedTuple):
    """These parts of the start screen are drawn from what is stored."""

    to_continue: Content = None
    other_games: Content = None
    puzzle: Content = None
    standing: Content = None


class StartScreenContent(NamedTuple):
    """The start screen shows only this content. The defaults are what a first visitor sees."""

    new_game: NewGame = NewGame()
    tally: str = ""
    stored: StoredParts = StoredParts()
    daily: DailyResult | None = None
    site_news: str = ""
    new_home: NewHome | None = None
    has_tutorial: bool = True
    site_name: str = ""


def first_screen(site_name: str = "") -> str:
    return frame("start", start_screen(StartScreenContent(site_name=site_name)))


def start_screen(shown: StartScreenContent) -> Html:
    return html(
        '<main class="start"><header class="masthead">{mark}{title}{rules}{menu}</header>{moved}'
        '<div class="lead">{lead}</div>{pad}<section class="today" aria-label="{today}">{daily}'
        '{standing}</section><nav class="more">{learn}{scorepad}{code}</nav>{games}'
        '<footer>{news}<p>{credit} <a href="licences.html">{licences}</a></p></footer></main>',
        mark=tag("span", die(5), "logo"),
        title=_title(shown.site_name),
        rules=icon_button("rules", _("Rules"), ShowRules()),
        menu=icon_button("menu", _("Menu"), Menu()),
        moved=_moved(shown.new_home) if shown.new_home else None,
        lead=shown.stored.to_continue or shown.stored.standing or _welcome(shown),
        pad=new_game_pad(shown.new_game, shown.tally, is_main=not shown.stored.to_continue),
        today=_("Today"),
        daily=[daily_tile(shown.daily), shown.stored.puzzle or daily_puzzle_tile()],
        standing=shown.stored.standing if shown.stored.to_continue else None,
        learn=_tutorial_link(shown) if shown.stored.to_continue or shown.stored.standing else None,
        scorepad=button(_("Scorepad"), SetUpScorepad(), "link-button"),
        code=button(_("Open a code"), PasteCode(), "link-button"),
        games=tag("section", [tag("h2", _("Games in progress")), shown.stored.other_games], "stored")
        if shown.stored.other_games
        else None,
        news=_site_news(shown.site_news),
        credit=_("Fritz was designed by Jonas."),
        licences=_("Licences"),
    )


def _title(site_name: str) -> Html:
    if not site_name:
        return tag("h1", _("Fritz"), tabindex=-1)
    size = "long" if len(site_name) > 24 else "medium" if len(site_name) > 8 else ""
    return tag("h1", tag("bdi", site_name, translate="no"), size, tabindex=-1)


def _welcome(shown: StartScreenContent) -> Html:
    return html(
        '<div class="welcome"><div class="thrown">{dice}</div><p>{tagline}</p>{learn}</div>',
        dice=map(die, DICE_ON_THE_TABLE),
        tagline=_("Two dice games for two"),
        learn=_tutorial_link(shown),
    )


def _tutorial_link(shown: StartScreenContent) -> Html | None:
    return tag("a", _("Learn to play"), "link-button", href="learn/") if shown.has_tutorial else None


def _moved(home: NewHome) -> Html:
    where = _("It is now at {address}", address=home.address) if home.address else None
    along = button_row(button(_("Take my games along"), TakeGamesAlong(), "button primary"))
    onward = tag("a", _("Go to the new address"), "link-button", href=home.link)
    by_hand = tag("div", [button(_("Export"), Export(), "link-button"), onward], "more")
    return tag("div", card(_("This site has moved"), [where and tag("p", where), along, by_hand]), "moved")


def _site_news(news: str) -> Html | None:
    if news == "update":
        return tag("p", [_("A new version is ready."), " ", button(_("Update"), Update(), "link-button")], "site-news")
    return tag("p", [icon("tick"), _("Ready to play offline")], "site-news") if news == "offline" else None


def main_menu(*, single_file: bool) -> Dialog:
    items = [
        menu_item("hint", _("Puzzles"), AllPuzzles()),
        menu_item("lens", _("Analyse"), Analyse()),
        menu_item("chart", _("Your record"), History()),
        menu_item("settings", _("Settings"), ShowSettings()),
        menu_item("print", _("Sheets to print"), ShowSheets()),
        None if single_file else menu_item("download", _("Download as one file"), DownloadOneFile()),
    ]
    return Dialog(_("Menu"), items)
