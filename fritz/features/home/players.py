"""The dialog that says who plays: names, the computer's level, and who starts."""

from collections.abc import Callable

from fritz.boards.registry import labels_for
from fritz.features.common.labels import same_names, tally_line
from fritz.features.common.page import Page
from fritz.features.home.actions import Begin
from fritz.features.home.new_game import NewGame
from fritz.games import GAME_CHOICES, WITH_REAL_DICE
from fritz.games.protocol import SEATS
from fritz.language import _, gettext_noop
from fritz.match.setup import levels_for
from fritz.shell.actions import Action
from fritz.shell.html import Content, Html, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import form, name_field, player_name, radios
from fritz.shell.wording import DEFAULT_NAMES, LEVEL_NAMES, shown_name
from fritz.store.settings import Settings

SCOREPAD_GAMES = [choice for choice, game in GAME_CHOICES.items() if game.name in WITH_REAL_DICE]
_LEVEL_NOTES = {
    "beginner": gettext_noop("For a first game"),
    "casual": gettext_noop("Often slips"),
    "strong": gettext_noop("Seldom slips"),
    "expert": gettext_noop("Plays its best"),
    "gambler": gettext_noop("Takes risks to win"),
}


class PlayersDialog(Dialog):
    """Its fields are the start screen's own, which keeps them."""

    def __init__(self, page: Page, title: str, game_for: Callable[[Settings], NewGame]) -> None:
        super().__init__(title)
        self.page, self.game_for = page, game_for
        self._is_refused = False

    def game(self) -> NewGame:
        return self.game_for(self.page.settings)

    def body(self) -> Content:
        return form(self.fields(), _("Play"), Begin())

    def fields(self) -> Content:
        game = self.game()
        log = game.log(self.page)
        starters = ((str(seat), player_name(shown_name(game.names[seat]))) for seat in SEATS)
        starter = radios("starter", _("Who starts"), starters, str(game.starter), "segments")
        if self._is_refused and game.has_one_name_twice:
            remark = tag("p", same_names(), "remark problem")
        else:
            remark = tag("p", tally_line(self.page.standings.tally(log), log), "remark")
        who = _against_computer(game) if game.is_against_computer else _two_names(game.chosen)
        return [who, starter if game.asks_who_starts else None, remark]

    def handle(self, action: Action) -> bool:
        if action != Begin():
            return False
        if (game := self.game()).has_one_name_twice:
            self._is_refused = True
            self.page.host.announce(same_names())
        else:
            self.page.begin(game.log(self.page))
        return True


class ScorepadDialog(PlayersDialog):
    def __init__(self, page: Page, game_for: Callable[[Settings], NewGame]) -> None:
        super().__init__(page, _("Scorepad"), game_for)
        self._choice = page.settings.game if page.settings.game in SCOREPAD_GAMES else SCOREPAD_GAMES[0]

    def game(self) -> NewGame:
        chosen = self.page.settings._replace(game=self._choice, opponent="friend")
        return self.game_for(chosen)._replace(has_real_dice=True)

    def body(self) -> Content:
        about = _("Throw real dice, and keep score here. In a first game, whoever keeps score lets the other start.")
        games = ((choice, labels_for(choice).game) for choice in SCOREPAD_GAMES)
        fields = [tag("p", about), radios("scored", _("Game"), games, self._choice, "segments"), self.fields()]
        return form(fields, _("Start the scorepad"), Begin())

    def fill(self, name: str, value: str) -> bool:
        if name == "scored" and value in SCOREPAD_GAMES:
            self._choice = value
        return name == "scored"


def _against_computer(game: NewGame) -> Content:
    chosen = game.chosen
    levels = (
        (level, [tag("b", _(LEVEL_NAMES[level])), " ", tag("small", _(_LEVEL_NOTES[level]))])
        for level in levels_for(chosen.game)
    )
    name = name_field("name1", chosen.name1, _("Your name"), chosen.own_name or _(DEFAULT_NAMES[0]))
    return [
        radios("level", _("Level"), levels, game.level, "cards levels"),
        tag("label", [tag("b", _("Your name"), "field-name"), name]),
    ]


def _two_names(chosen: Settings) -> Html:
    first = name_field("name1", chosen.name1, _("First player’s name"), _(DEFAULT_NAMES[0]))
    second = name_field("name2", chosen.name2, _("Second player’s name"), _(DEFAULT_NAMES[1]), ink=1)
    return tag("div", [first, second], "two-names")
