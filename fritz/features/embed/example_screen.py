"""In an element with a worked example, the reader steps through the moves and can play on from any step."""

from collections.abc import Callable

from fritz.authoring.attributes import Attributes
from fritz.boards.registry import board_for
from fritz.exercises.example import Example, ExampleFrame
from fritz.exercises.example_viewer import ExampleViewer
from fritz.features.embed.screen import ElementScreen, ElementSession, heading, menu
from fritz.gameplay.actions import ShowRules
from fritz.gameplay.dialogs import rules_dialog
from fritz.gameplay.stepper import StepBy
from fritz.games import format_position
from fritz.language import _
from fritz.match.seats import Here
from fritz.shell.actions import Action, Menu, OpenDialog
from fritz.shell.graphics.art import icon
from fritz.shell.html import Html, tag
from fritz.shell.screen import Dialog, Screen
from fritz.shell.widgets import button, icon_button
from fritz.values import replace


class TakeOver(Action):
    pass


class BackToExample(Action):
    pass


class ExampleScreen(Screen):
    name = "example"

    def __init__(self, session: ElementSession, attributes: Attributes, show: "Show") -> None:
        self._session, self.attributes, self._show = session, attributes, show
        self._viewer = ExampleViewer(session.host, _with_turns_visible(attributes.example))
        self._has_ended = False
        session.emit("ready", {"position": self.position_text(), "solved": False})

    def resume(self, attributes: Attributes) -> None:
        """Go on at the same step. The attributes have the same moves, but perhaps other captions or names."""
        self.attributes = attributes
        self._viewer = ExampleViewer(self._session.host, _with_turns_visible(attributes.example), self._viewer.at)

    def come_back(self, attributes: Attributes) -> None:
        self.resume(attributes)
        self._show(self)
        self._viewer.handle(StepBy(0))
        self._session.emit("move", {"position": self.position_text()})

    def position_text(self) -> str:
        return format_position(self._viewer.match.seen)

    @property
    def _can_take_over(self) -> bool:
        return not (self.attributes.readonly or self._viewer.match.outcome)

    def view(self) -> Html:
        title = heading(self.attributes.task, self._viewer.match.setup.choice)
        top = tag("div", [title, icon_button("menu", _("Menu"), Menu())], "top")
        take_over = button(_("Play from here"), TakeOver(), "chip", enabled=self._can_take_over)
        return self._viewer.view(top, None if self.attributes.readonly else take_over, leads_on=True)

    def action_for_key(self, key: str) -> Action | None:
        return TakeOver() if key.lower() == "p" and self._can_take_over else self._viewer.action_for_key(key)

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        if wanted == ShowRules():
            return rules_dialog(board_for(self._viewer.match.game), self._viewer.match.setup.variant)
        return menu(readonly=True, asks_first=False, tips=None)

    def handle(self, action: Action) -> bool:
        if action == TakeOver():
            if self._can_take_over:
                self._take_over()
            return True
        earlier = self._viewer.at
        is_ours = self._viewer.handle(action)
        if self._viewer.at != earlier:
            self._session.emit("move", {"position": self.position_text()})
        if self._viewer.is_at_end and not self._has_ended:
            self._has_ended = True
            self._session.emit("shown", {"position": self.position_text()})
        return is_ours

    def _take_over(self) -> None:
        match = self._viewer.match.with_setup(players=(Here(), self.attributes.scenario.second_player())).made_final()
        game = _PlayOnScreen(self._session, self.attributes, match, save=None)
        game.example, game.is_ready_reported = self, True
        self._show(game)
        self._session.host.announce(_("You play on from here. The example waits for you."))


Show = Callable[[ElementScreen | ExampleScreen], None]


class _PlayOnScreen(ElementScreen):
    example: ExampleScreen

    def _heading(self) -> Html:
        return button([icon("back"), _("Back to the example")], BackToExample(), "to-example")

    def action_for_key(self, key: str) -> Action | None:
        return super().action_for_key(key) or (BackToExample() if key == "Escape" else None)

    def handle(self, action: Action) -> bool:
        if action != BackToExample():
            return super().handle(action)
        self.example.come_back(self.attributes)
        return True


def _with_turns_visible(example: Example) -> Example:
    """Return the example with both seats at this screen, so that no turn is hidden from the reader."""
    setup = replace(example[0].match.setup, players=(Here(), Here()))
    return tuple(ExampleFrame(match.with_log(match.log._replace(setup=setup)), caption) for match, caption in example)
