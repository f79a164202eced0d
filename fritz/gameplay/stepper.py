"""A stepper moves forwards and back through a list of steps, in a review and in a worked example."""

from fritz.language import _
from fritz.shell.actions import Action
from fritz.shell.graphics.art import icon
from fritz.shell.html import Content, Html, tag
from fritz.shell.widgets import button, icon_button

ALL_THE_WAY = 1_000_000


class StepBy(Action, verb="step"):
    """Go forwards by this many steps, or back if the number is negative."""

    count: int

    def target(self, at: int, last: int) -> int:
        return max(0, min(at + self.count, last))


STEP_KEYS = {"ArrowLeft": StepBy(-1), "ArrowRight": StepBy(1), "Home": StepBy(-ALL_THE_WAY), "End": StepBy(ALL_THE_WAY)}


def forward_button(words: str, *, enabled: bool, main: bool) -> Html:
    style = "button on primary" if enabled else "button on"
    return button([words, icon("forward")], StepBy(1), style, enabled=enabled, main=main)


def stepper_bar(at: int, last: int, onward: Content, *, first_number: int) -> Html:
    """Draw the buttons that lead back, the count of steps, and `onward`. `at` and `last` count from 0."""
    counted = _("{n} of {total}", n=at + first_number, total=last + first_number)
    count = [counted, tag("progress", max=last or 1, value=at, aria_hidden="true")]
    buttons = [
        icon_button("first", _("To the start"), STEP_KEYS["Home"], enabled=at > 0),
        button(icon("back"), StepBy(-1), "button back", label=_("One step back"), enabled=at > 0),
        tag("small", count),
        onward,
    ]
    return tag("div", buttons, "bar stepper")
