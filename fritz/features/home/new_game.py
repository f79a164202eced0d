from typing import NamedTuple

from fritz.app.routes import OpenGame, PlayTheBeginner
from fritz.app.session import Session
from fritz.dice import new_seed
from fritz.features.common.new_games import begin_game, names_against, new_log
from fritz.games.protocol import Seat
from fritz.games.registry import GameSpec, game_choices, spec_for
from fritz.match.chance import Real, Seeded
from fritz.match.log import Log
from fritz.match.seats import Computer, Here
from fritz.match.setup import Setup, start_of
from fritz.shell.wording import DEFAULT_NAMES, are_alike
from fritz.store.settings import Settings
from fritz.store.statistics import standings_of


class NewGame(NamedTuple):
    chosen: Settings = Settings()
    starter: Seat = 0
    has_real_dice: bool = False

    @property
    def spec(self) -> GameSpec:
        return spec_for(self.chosen.game)

    @property
    def opponents(self) -> list[str]:
        """Return the kinds of opponent that the chosen game offers."""
        offered = {"computer": self.spec.levels, "friend": True, "elsewhere": self.spec.remote_play}
        return [opponent for opponent, is_offered in offered.items() if is_offered]

    @property
    def opponent(self) -> str:
        return self.chosen.opponent if self.chosen.opponent in self.opponents else "friend"

    @property
    def is_against_computer(self) -> bool:
        return self.opponent == "computer"

    @property
    def level(self) -> str:
        """Return the chosen level, or the game's highest if it lacks that one."""
        levels = self.spec.levels
        return self.chosen.level if self.chosen.level in levels else levels[-1]

    @property
    def names(self) -> tuple[str, str]:
        chosen = self.chosen
        if self.is_against_computer:
            return names_against(chosen, self.level)
        return chosen.name1 or chosen.own_name or DEFAULT_NAMES[0], chosen.name2 or DEFAULT_NAMES[1]

    @property
    def needs_names(self) -> bool:
        chosen = self.chosen
        has_both = (chosen.name1 or chosen.own_name) and chosen.name2 and not are_alike(*self.names)
        return not (self.is_against_computer or has_both)

    @property
    def asks_who_starts(self) -> bool:
        """Tell whether to ask who starts. Where turns are hidden, a person goes first and then watches the computer."""
        return not self.is_against_computer or not self.spec.hidden_turns

    def log(self, session: Session) -> Log:
        start = start_of(self.chosen.game, self.starter if self.asks_who_starts else 0)
        players = Here(), Computer(self.level) if self.is_against_computer else Here()
        dice = Real() if self.has_real_dice else Seeded(new_seed())
        return new_log(session, Setup(**start, players=players, dice=dice), self.names)


def play_the_beginner(session: Session, link: PlayTheBeginner) -> None:
    """Open a `#new/…` link. The start screen's choices stay, and a second visit reuses a game not yet begun."""
    if link.choice not in game_choices() or not spec_for(link.choice).levels:
        return
    log = NewGame(session.settings._replace(game=link.choice, opponent="computer", level="beginner")).log(session)
    wanted = log.setup.start, log.setup.players, log.setup.purpose
    for unplayed in (save.log for save in standings_of(session.library).unfinished if not save.log.events):
        if (unplayed.setup.start, unplayed.setup.players, unplayed.setup.purpose) == wanted:
            session.router.go(OpenGame(unplayed.id))
            return
    begin_game(session, log)
