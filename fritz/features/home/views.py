"""The start screen. The build draws it into index.html, so it must work as a plain form until Python starts."""

from typing import NamedTuple

from fritz.boards.common.board import AnyBoard
from fritz.boards.registry import BOARDS
from fritz.features.common.labels import sheet_links
from fritz.features.common.routes import History, NewChallenge, PasteCode, ShowSettings
from fritz.features.home.actions import MoreWays, Play, PlayDaily, SetUpScorepad, StartScorepad, Update
from fritz.gameplay.actions import ShowKeys, ShowRules
from fritz.games import GAME_CHOICES
from fritz.games.protocol import SEATS, Seat
from fritz.language import _
from fritz.shell.actions import Menu
from fritz.shell.art import die, icon
from fritz.shell.frame import frame
from fritz.shell.html import Content, Html, flag, html, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, form, icon_button, menu_item, menu_link, name_field, radios
from fritz.shell.wording import DEFAULT_NAMES, LEVEL_NAMES, called, shown_name
from fritz.store.settings import Settings


class Form(NamedTuple):
    settings: Settings = Settings()
    starter: Seat = 0
    remark: str = ""
    """Under the names: the pair's tally, or what is wrong."""

    @property
    def names(self) -> tuple[str, str]:
        chosen = self.settings
        second = LEVEL_NAMES[chosen.level] if chosen.opponent == "computer" else chosen.name2
        return chosen.name1 or DEFAULT_NAMES[0], second or DEFAULT_NAMES[1]

    @property
    def asks_who_starts(self) -> bool:
        """Where a round's turns are hidden, a person goes first and can then watch the computer's."""
        return self.settings.opponent != "computer" or GAME_CHOICES[self.settings.game].turns_per_round == 1


def first_screen() -> str:
    return frame("start", start_screen(Form()))


def start_screen(chosen: Form, games: Content = None, news: str = "", learn: bool = True) -> Html:
    return html(
        '<div class="start"><header class="masthead">{mark}<div><h1 tabindex="-1">{title}</h1><p>{tagline}</p></div>'
        '{rules}{menu}</header>{form}<nav class="more">{learn}{more}</nav>{games}'
        '<footer>{news}<p>{credit} <a href="licences.html">{licences}</a></p></footer></div>',
        mark=tag("span", die(5), "logo"),
        title=_("Fritz"),
        tagline=_("Two dice games for two"),
        rules=icon_button("rules", _("Rules"), ShowRules()),
        menu=icon_button("menu", _("Menu"), Menu()),
        form=_form(chosen),
        learn=tag("a", _("Learn to play"), "link-button", href="learn/") if learn else None,
        more=button(_("More ways to play"), MoreWays(), "link-button"),
        games=tag("section", [tag("h2", _("Games in progress")), games], "stored") if games else None,
        news=_site_news(news),
        credit=_("Fritz was designed by Jonas."),
        licences=_("Licences"),
    )


def _form(chosen: Form) -> Html:
    games = ((name, _game_card(board)) for name, board in BOARDS.items())
    opponents = ("friend", _("A friend, here")), ("computer", _("The computer"))
    return html(
        '<form id="start" class="paper" autocomplete="off">{game}{opponent}{players}'
        '<button class="button primary play" data-do="{code}" data-main>{play}</button></form>',
        game=radios("game", _("Game"), games, chosen.settings.game, "games"),
        opponent=radios("opponent", _("Opponent"), opponents, chosen.settings.opponent, "segments"),
        players=_players(chosen, with_level=True),
        code=Play().code(),
        play=_("Play"),
    )


def _game_card(board: AnyBoard) -> Html:
    labels = board.words.labels()
    return html(
        '<span class="picture">{picture}</span><b>{name}</b> <small>{blurb}</small>',
        picture=board.picture(),
        name=labels.game,
        blurb=labels.blurb,
    )


def _players(chosen: Form, *, with_level: bool = False) -> Html:
    """The names, and who starts."""
    settings = chosen.settings
    levels = (
        tag("option", _(name), value=level, selected=flag(level == settings.level))
        for level, name in LEVEL_NAMES.items()
    )
    level = tag("select", levels, "name-field ink-1", name="level", aria_label=_("The computer’s level"))
    starters = ((str(seat), _("{name} starts", name=called(shown_name(chosen.names[seat])))) for seat in SEATS)
    style = "starters" if chosen.asks_who_starts else "starters unasked"
    return html(
        '<div class="players" data-opponent="{opponent}">{first}{second}{level}</div>{starter}'
        '<p class="remark">{remark}</p>',
        opponent=settings.opponent,
        first=name_field("name1", settings.name1, _("First player’s name"), _(DEFAULT_NAMES[0])),
        second=name_field("name2", settings.name2, _("Second player’s name"), _(DEFAULT_NAMES[1]), ink=1),
        level=level if with_level else None,
        starter=radios("starter", _("Who starts"), starters, str(chosen.starter), style),
        remark=chosen.remark,
    )


def _site_news(news: str) -> Html | None:
    if news == "update":
        return tag("p", [_("A new version is ready."), " ", button(_("Update"), Update(), "link-button")], "site-news")
    return tag("p", [icon("tick"), _("Ready to play offline")], "site-news") if news else None


def main_menu(*, single_file: bool) -> Dialog:
    items = [
        menu_item("chart", _("Your record"), History()),
        menu_item("settings", _("Settings"), ShowSettings()),
        menu_item("keys", _("Keys"), ShowKeys()),
        sheet_links(),
        None if single_file else menu_link("download", _("Download as one file"), "fritz.html", download=True),
    ]
    return Dialog(_("Menu"), items)


def more_ways() -> Dialog:
    daily = _("Today’s Yatzy dice, the same for everybody, against the expert")
    challenge = _("Play Yatzy Duel alone, then send them the same dice")
    items = [
        menu_item("calendar", _("Daily duel"), PlayDaily(), daily),
        menu_item("send", _("Challenge a friend"), NewChallenge(), challenge),
        menu_item("copy", _("Open a code"), PasteCode(), _("Paste a challenge, a result or a game")),
        menu_item("pencil", _("Scorepad"), SetUpScorepad(), _("Play Fritz with real dice, and keep score here")),
        sheet_links(),
    ]
    return Dialog(_("More ways to play"), items)


def scorepad_form(chosen: Form) -> Html:
    roles = _("In a first game, whoever is nearest keeps score and the other starts. After that the loser starts.")
    return form([tag("p", roles), _players(chosen)], _("Start the scorepad"), StartScorepad())
