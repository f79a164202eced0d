from typing import NamedTuple

from fritz.exercises.judging import Verdict
from fritz.gameplay.coaching.figures import figures
from fritz.language import _, sentences
from fritz.match.layout import Layout
from fritz.shell.actions import Action
from fritz.shell.graphics.art import icon, small_dice
from fritz.shell.html import Content, Html, html, tag

_SIGNS = {"right": "tick", "wrong": "again", "stopped": "flag", "pending": "hint", "answer": "hint"}


class SeeSolution(Action):
    pass


class Feedback(NamedTuple):
    kind: str
    """The kind is a verdict's value, or "answer"."""
    headline: str
    words: str
    move: str = ""
    """The words are about this move."""
    layout: Layout | None = None
    figures: tuple[str, ...] = ()

    def spoken(self) -> str:
        return sentences(self.headline, self.lead, self.words)

    @property
    def lead(self) -> str:
        """Return the move as an opening sentence, or "" if the words already begin with it."""
        return _("{move}.", move=self.move) if self.move and not self.words.startswith(f"{self.move}:") else ""


def headline(verdict: Verdict) -> str:
    return {
        Verdict.RIGHT: _("That’s it!"),
        Verdict.WRONG: _("Not quite"),
        Verdict.STOPPED: _("The game stops here"),
        Verdict.PENDING: _("Let’s see…"),
    }[verdict]


def verdict_dock(feedback: Feedback, buttons: Content) -> Html:
    move = [tag("b", feedback.lead), " "] if feedback.lead else None
    return html(
        '<div class="dock judged {kind}"><div class="ruling" id="ruling-{kind}"><p class="headline">{icon}'
        '<b>{headline}</b>{dice}</p><div class="reasons" tabindex="0" role="group" aria-label="{label}">'
        '{words}{figures}</div></div><div class="bar">{buttons}</div></div>',
        kind=feedback.kind,
        icon=icon(_SIGNS[feedback.kind]),
        headline=feedback.headline,
        dice=_dice(feedback.layout) if feedback.layout else None,
        label=_("The reason"),
        words=tag("p", [move, feedback.words], dir="auto"),
        figures=figures(feedback.figures, feedback.kind),
        buttons=buttons,
    )


def _dice(layout: Layout) -> Html:
    loose = (face for place, face in enumerate(layout.faces) if place not in layout.held)
    return small_dice((*layout.held_faces, *loose), kept=len(layout.held))
