from collections.abc import Callable

from fritz.app.routes import OpenScorepad
from fritz.app.session import Session
from fritz.boards.registry import labels_for
from fritz.features.common.labels import tally_line
from fritz.features.common.names import NameForm
from fritz.features.common.new_games import begin_game
from fritz.features.common.ratings import level_card
from fritz.features.home.actions import Begin
from fritz.features.home.new_game import NewGame
from fritz.games.protocol import SEATS
from fritz.games.registry import game_choices
from fritz.language import _
from fritz.shell.actions import Action
from fritz.shell.html import Content, Html, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import form, menu_item, player_name, radios
from fritz.shell.wording import DEFAULT_NAMES, names_in
from fritz.store.settings import Settings


class PlayersDialog(Dialog):
    """The dialog passes its fields on to the start screen, which stores them as settings."""

    def __init__(self, session: Session, title: str, game_for: Callable[[Settings], NewGame]) -> None:
        super().__init__(title)
        self.session, self.game_for = session, game_for
        chosen, me = session.settings, session.settings.own_name
        if self.game().is_against_computer:
            self._names = NameForm({"own_name": me})
        else:
            typed = {"name1": chosen.name1 or me, "name2": chosen.name2}
            self._names = NameForm(typed, (me or DEFAULT_NAMES[0], DEFAULT_NAMES[1]))

    def game(self) -> NewGame:
        return self.game_for(self.session.settings)

    def body(self) -> Content:
        return form(self.fields(), _("Play"), Begin())

    def fields(self) -> Content:
        game = self.game()
        log = game.log(self.session)
        starters = ((str(seat), player_name(names_in(log)[seat])) for seat in SEATS)
        starter = radios("starter", _("Who starts"), starters, str(game.starter), "segments")
        remark = tag("p", tally_line(self.session.library, log), "remark")
        levels = _levels(game) if game.is_against_computer else None
        return [levels, self._names.view(), starter if game.asks_who_starts else None, remark]

    def fill(self, name: str, value: str) -> bool:
        self._names.fill(name, value)
        return False

    def handle(self, action: Action) -> bool:
        if action == Begin() and self._names.check(self.session.host):
            begin_game(self.session, self.game().log(self.session))
        return action == Begin()


class ScorepadDialog(PlayersDialog):
    def __init__(self, session: Session, game_for: Callable[[Settings], NewGame]) -> None:
        self._games = [choice for choice, spec in game_choices().items() if spec.scorepad]
        self._choice = session.settings.game if session.settings.game in self._games else self._games[0]
        super().__init__(session, _("Scorepad"), game_for)

    def game(self) -> NewGame:
        chosen = self.session.settings._replace(game=self._choice, opponent="friend")
        return self.game_for(chosen)._replace(has_real_dice=True)

    def body(self) -> Content:
        about = _("Throw real dice, and keep score here. In a first game, whoever keeps score lets the other start.")
        games = ((choice, labels_for(choice).game) for choice in self._games)
        fields = [tag("p", about), radios("scored", _("Game"), games, self._choice, "segments"), self.fields()]
        yatzy = menu_item("people", _("Yatzy scorepad"), OpenScorepad(), _("For one to eight"))
        return [yatzy, form(fields, _("Start the scorepad"), Begin())]

    def fill(self, name: str, value: str) -> bool:
        if name == "scored" and value in self._games:
            self._choice = value
        return name == "scored" or super().fill(name, value)


def _levels(game: NewGame) -> Html:
    levels = ((level, level_card(game.spec.name, level)) for level in game.spec.levels)
    return radios("level", _("Level"), levels, game.level, "cards levels")
