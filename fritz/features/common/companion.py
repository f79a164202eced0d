"""What a kind of seat adds to the screen of a stored game. Most kinds add nothing."""

from fritz.boards.common.scene import AnyScene
from fritz.gameplay.controller import GameController
from fritz.match.match import Match
from fritz.shell.actions import Action, OpenDialog
from fritz.shell.html import Content, Html
from fritz.shell.screen import Dialog, Handler


class Rematch(Action):
    pass


class Companion(Handler):
    """It hears each action and key before the screen does."""

    def attach(self, controller: GameController) -> None:
        """From now on it can be drawn."""

    def enter(self) -> None:
        pass

    def leave(self) -> None:
        pass

    def settled(self, match: Match) -> Match:
        """A change as it is to be stored."""
        return match

    def changed(self) -> None:
        """The stored game has, here or in another tab."""

    def action_for_key(self, key: str) -> Action | None:
        return None

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        return None

    def badge(self) -> Content:
        """Stands in the top bar."""
        return None

    def dock(self, scene: AnyScene) -> Html | None:
        """Takes the place of the dice and their buttons."""
        return None

    def remarks(self, scene: AnyScene) -> list[str]:
        """On a finished game."""
        return []

    def next_step(self) -> Html | None:
        """A button that leads a finished game's others."""
        return None
