"""The game that the choices on the start screen describe."""

from typing import NamedTuple

from fritz.dice import new_seed
from fritz.features.common.page import Page
from fritz.features.common.routes import OpenGame
from fritz.games import GAME_CHOICES
from fritz.games.protocol import Seat
from fritz.match.chance import Real, Seeded
from fritz.match.log import Log
from fritz.match.seats import Computer, Here
from fritz.match.setup import Setup, levels_for, start_of
from fritz.shell.wording import DEFAULT_NAMES, LEVEL_NAMES, are_alike
from fritz.store.settings import Settings


class NewGame(NamedTuple):
    chosen: Settings = Settings()
    starter: Seat = 0
    has_real_dice: bool = False

    @property
    def is_against_computer(self) -> bool:
        return self.chosen.opponent == "computer"

    @property
    def level(self) -> str:
        """The chosen one, or the highest that this game has."""
        levels = levels_for(self.chosen.game)
        return self.chosen.level if self.chosen.level in levels else levels[-1]

    @property
    def names(self) -> tuple[str, str]:
        chosen = self.chosen
        if self.is_against_computer:
            return chosen.own_name or DEFAULT_NAMES[0], LEVEL_NAMES[self.level]
        return chosen.name1 or DEFAULT_NAMES[0], chosen.name2 or DEFAULT_NAMES[1]

    @property
    def has_one_name_twice(self) -> bool:
        return not self.is_against_computer and are_alike(*self.names)

    @property
    def needs_names(self) -> bool:
        return not self.is_against_computer and (
            self.has_one_name_twice or not (self.chosen.name1 and self.chosen.name2)
        )

    @property
    def asks_who_starts(self) -> bool:
        """Where a round's turns are hidden, a person goes first and can then watch the computer's."""
        return not self.is_against_computer or GAME_CHOICES[self.chosen.game].turns_per_round == 1

    def log(self, page: Page) -> Log:
        start = start_of(self.chosen.game, self.starter if self.asks_who_starts else 0)
        players = Here(), Computer(self.level) if self.is_against_computer else Here()
        dice = Real() if self.has_real_dice else Seeded(new_seed())
        return page.new_log(Setup(**start, players=players, dice=dice), self.names)


def play_the_beginner(page: Page, choice: str) -> None:
    """For `#new/…`. As with any link, the start screen's choices stay, and a second visit lists no second game."""
    log = NewGame(page.settings._replace(game=choice, opponent="computer", level="beginner")).log(page)
    wanted = log.setup.start, log.setup.players, log.setup.purpose
    for unplayed in (save.log for save in page.standings.unfinished if not save.log.events):
        if (unplayed.setup.start, unplayed.setup.players, unplayed.setup.purpose) == wanted:
            page.go(OpenGame(unplayed.id))
            return
    page.begin(log)
