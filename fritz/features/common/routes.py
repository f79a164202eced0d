"""Where a feature can send the player: screens, which have addresses, and other features' dialogs."""

import re

from fritz.games import GAME_CHOICES
from fritz.shell.actions import Action, OpenDialog
from fritz.store.link_kinds import VERSIONS

END = 1_000_000
"""A review's step that is past any game's last."""
_AFTER_A_LINK = " /.,;:!?)]>\"'’”"


class Route(Action):
    depth = 0
    """Going to a screen leaves those that are as deep or deeper, so that Back always leads towards the start."""

    def address(self) -> str:
        """The fragment."""
        raise NotImplementedError


class Home(Route):
    def address(self) -> str:
        return ""


class OpenGame(Route, verb="open"):
    id: str
    depth = 1

    def address(self) -> str:
        return f"play/{self.id}"


class History(Route):
    depth = 1

    def address(self) -> str:
        return "record"


class Progress(Route):
    depth = 1

    def address(self) -> str:
        return "progress"


class Review(Route):
    source: str
    """A stored game's id, or the code of a game that was sent."""
    step: int = END
    depth = 2

    def subject(self) -> str:
        return self.source if self.step == END else f"{self.source} {self.step}"

    def address(self) -> str:
        return f"review/{self.source}" + f"/{self.step}" * (self.step != END)


class TryAgain(Route):
    source: str
    step: int
    depth = 3

    def address(self) -> str:
        return f"try/{self.source}/{self.step}"


class AllPuzzles(Route):
    depth = 2

    def address(self) -> str:
        return "puzzles"


class DailyPuzzle(Route):
    depth = 3

    def address(self) -> str:
        return "puzzle"


class Mistakes(Route):
    """Stored ones, to be tried in turn."""

    ids: tuple[str, ...]
    at: int = 0
    depth = 3

    def subject(self) -> str:
        return f"{'.'.join(self.ids)}/{self.at + 1}"

    def address(self) -> str:
        return f"mistakes/{self.subject()}"


class Puzzles(Route):
    """Those of one theme, which is a value of `coach.themes.Theme`."""

    theme: str
    number: int = 0
    """With 0, the next that is not done."""
    depth = 3

    def subject(self) -> str:
        return f"{self.theme} {self.number}" if self.number else self.theme

    def address(self) -> str:
        return f"puzzles/{self.theme}" + f"/{self.number}" * bool(self.number)


class Editor(Route):
    depth = 1

    def address(self) -> str:
        return "editor"


class Recorder(Route):
    """The editor's example or solution, being played."""

    depth = 2

    def address(self) -> str:
        return "editor/record"


class OpenLink(OpenDialog):
    """An address that somebody made for us. It gives way to whatever it leads to."""

    text: str


class OpenPosition(OpenLink):
    pass


class PlayTheBeginner(OpenLink):
    """`new/yatzy`, where a course of the tutorial ends."""

    @property
    def choice(self) -> str:
        return self.text.removeprefix("new/")


class Arrive(OpenLink):
    """`arrive/TICKET`, where the site's old address sends a player who takes their games along."""

    @property
    def ticket(self) -> str:
        return self.text.removeprefix("arrive/")


class PlayDaily(Action, verb="daily"):
    pass


class Invite(OpenLink):
    text: str = "invite"

    def subject(self) -> str:
        return ""


class ShowSettings(OpenDialog, verb="settings"):
    pass


class NewChallenge(OpenDialog):
    pass


class PasteCode(OpenDialog):
    pass


class SendGame(OpenDialog):
    """To look through."""

    id: str


class SendResult(OpenDialog):
    """Of a challenge or a daily duel."""

    id: str


class Export(Action):
    pass


class KeepGames(OpenDialog):
    pass


class BringGamesIn(OpenDialog):
    pass


class TakeGamesAlong(Action):
    """To the site's new address."""


def read_address(address: str) -> Route | OpenLink | None:
    """What a decoded fragment names, if it is meant for us."""
    screen, *rest = address.rstrip(_AFTER_A_LINK).split("/")
    match [screen.lower(), *rest]:
        case [""]:
            return Home()
        case ["invite"]:
            return Invite()
        case ["progress"]:
            return Progress()
        case ["editor"]:
            return Editor()
        case ["editor", "record"]:
            return Recorder()
        case ["record"]:
            return History()
        case ["play", game_id]:
            return OpenGame(game_id)
        case ["new", choice] if choice in GAME_CHOICES:
            return PlayTheBeginner(f"new/{choice}")
        case ["arrive", ticket]:
            return Arrive(f"arrive/{ticket}")
        case ["puzzle"]:
            return DailyPuzzle()
        case ["puzzles"]:
            return AllPuzzles()
        case ["mistakes", ids, place] if re.fullmatch("[1-9][0-9]?", place) and int(place) <= len(ids.split(".")):
            return Mistakes(tuple(ids.split(".")), int(place) - 1)
        case ["puzzles", theme]:
            return Puzzles(theme)
        case ["puzzles", theme, number] if re.fullmatch("[1-9][0-9]{0,5}", number):
            return Puzzles(theme, int(number))
        case ["review", source]:
            return Review(source)
        case ["review" | "try" as screen, source, step] if re.fullmatch("[0-9]{1,6}", step):
            return (Review if screen == "review" else TryAgain)(source, int(step))
    name = re.match(r"\W*([a-z]+)(=|%3D)", address, re.IGNORECASE)
    if name and name[1].lower() == "position":
        return OpenPosition(address)
    return OpenLink(address) if name and name[1].lower() in VERSIONS else None
