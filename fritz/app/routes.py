"""These are all the places that one feature can send the player to in another. `screens.py` says what shows each."""

import re
from typing import Self

from fritz.app.route import Destination, Link, Route, ScreenRoute
from fritz.store.links.kinds import VERSIONS

END = 1_000_000
"""This step of a review lies past the last step of any game."""


# Screens


class Home(ScreenRoute, path="", depth=0):
    pass


class OpenGame(ScreenRoute, path="play/{id}", depth=1, verb="open"):
    id: str


class OpenRemoteGame(Destination):
    """`OpenGame` leads on to this when the other player is on another device."""

    id: str


class OpenTableGame(Destination):
    """`OpenGame` leads on to this when the game is played at a table."""

    id: str
    seed: str


class OpenTable(ScreenRoute, path="table/{seed}", depth=1):
    seed: str


class OpenScorepad(ScreenRoute, path="scorepad", depth=1):
    pass


class History(ScreenRoute, path="record", depth=1):
    pass


class Review(ScreenRoute, path="review/{source}/{step}", depth=2):
    source: str
    """This is the id of a stored game, or the code of a game that somebody sent."""
    step: int = END


class TryAgain(ScreenRoute, path="try/{source}/{step}", depth=3):
    source: str
    step: int


class AllPuzzles(ScreenRoute, path="puzzles", depth=2):
    pass


class DailyPuzzle(ScreenRoute, path="puzzle", depth=3):
    pass


class Mistakes(ScreenRoute, path="mistakes/{ids}/{number}", depth=3):
    """This screen poses stored mistakes, one after the other."""

    ids: tuple[str, ...]
    number: int
    """This says which of them is on the screen, counting from 1."""


class Puzzles(ScreenRoute, path="puzzles/{theme}/{number}", depth=3):
    """This screen poses the puzzles of one theme, which is a value of `coach.themes.Theme`."""

    theme: str
    number: int = 0
    """The number 0 asks for the next puzzle that is not done."""


class Analyse(ScreenRoute, path="analyse={position}", depth=4):
    """This screen is the analysis board. It is the deepest, so that Back leads to wherever it was opened from."""

    position: str = ""

    def address(self) -> str:
        return super().address().removesuffix("=")

    @classmethod
    def parse(cls, address: str) -> Self | None:
        found = re.fullmatch(r"analyse(?:(?:=|%3D)(.*)|\W*)", address, re.IGNORECASE | re.DOTALL)
        return cls(decoded_again(found[1] or "")) if found else None


class Editor(ScreenRoute, path="editor", depth=1):
    pass


class Recorder(ScreenRoute, path="editor/record", depth=2):
    """On this screen the author plays the moves of the editor's example or solution."""


# Links


class Invite(Link, path="invite/{choice}"):
    choice: str = ""


class NewTable(Link, path="challenge"):
    pass


class PlayTheBeginner(Link, path="new/{choice}"):
    """Each course of the tutorial ends with this link."""

    choice: str


class ReceiveGames(Link, path="arrive/{ticket}"):
    """A site that has moved opens this link at its new address, to hand over a player's games."""

    ticket: str


class OpenPosition(Link, path="{text}"):
    """This link starts with `position=`."""

    text: str

    @classmethod
    def parse(cls, address: str) -> Self | None:
        return cls(address) if _name_before_value(address) == "position" else None


class OpenCode(Link, path="{text}"):
    """This link holds a game, and starts with its kind, such as `table=`."""

    text: str

    @classmethod
    def parse(cls, address: str) -> Self | None:
        return cls(address) if _name_before_value(address) in VERSIONS else None


def decoded_again(text: str) -> str:
    """Undo a second percent-encoding, which mail and chat programs add. No position has a percent sign of its own."""
    return re.sub("%([0-7][0-9a-f])", lambda code: chr(int(code[1], 16)), text, flags=re.IGNORECASE)


def _name_before_value(address: str) -> str:
    name = re.match(r"\W*([a-z]+)(=|%3D)", address, re.IGNORECASE)
    return name[1].lower() if name else ""


# Dialogs


class ShowSettings(Destination, verb="settings"):
    pass


class PasteCode(Destination):
    pass


class SendGame(Destination):
    """This dialog sends a game for somebody to look through."""

    id: str


class KeepGames(Destination):
    pass


class MakeRoom(Destination):
    """This dialog offers to export all games, and then to delete the oldest."""


class BringGamesIn(Destination):
    pass


# Commands


class PlayDaily(Destination, verb="daily"):
    pass


class Export(Destination):
    pass


class ImportTheRest(Destination):
    """This imports the sound games of a file that was refused for its other games."""


class TakeGamesAlong(Destination):
    """This sends the player's games to the site's new address."""


class HearFriends(Destination):
    """This connects the live games to their relays."""


class ProtectStorage(Destination):
    """This asks the browser not to clear the stored games, and starts archiving the older ones."""


def read_address(address: str) -> Route | None:
    """Return the route that a decoded address names, or None if it is not one of ours."""
    kinds: list[type[Route]] = [*ScreenRoute.__subclasses__(), *Link.__subclasses__()]
    return next(filter(None, (kind.parse(address) for kind in kinds)), None)
