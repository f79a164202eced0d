"""This dialog copies a game, or some of its turns, as an example for another page."""

from fritz.boards.common.editing import picker
from fritz.boards.registry import board_for
from fritz.exercises.excerpt import as_element, excerpt, rounds_of
from fritz.language import _
from fritz.match.events import ends_turn
from fritz.match.match import Match
from fritz.shell.actions import Action, OpenDialog
from fritz.shell.html import Content, Html, tag
from fritz.shell.overlay import Overlay
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row, text_to_copy
from fritz.shell.wording import name_in


class AskExample(OpenDialog):
    pass


class CopyExample(Action):
    pass


class ExampleDialog(Dialog):
    def __init__(self, overlay: Overlay, match: Match, at: int, site: str) -> None:
        """Start the selection at the turn of step `at`. If that is the end, select the whole game."""
        super().__init__(_("Copy as an example"))
        self._overlay, self._match, self._site, self._rounds = overlay, match, site, rounds_of(match)
        turns = sum(ends_turn(match.game, step) for step in match.steps[:at])
        self._first, self._last = turns // len(self._rounds[0]) % len(self._rounds), len(self._rounds) - 1

    def _text(self) -> str:
        element = as_element(excerpt(self._match, self._rounds[self._first : self._last + 1]))
        script = tag("script", type="module", src=f"{self._site}embed.js")
        return f"{script}\n{element}" if self._site else element

    def body(self) -> Content:
        return [
            tag("p", _("Paste this into a web page, and its readers can step through these moves.")),
            self._choice("first", _("From"), self._first),
            self._choice("last", _("To"), self._last),
            text_to_copy(self._text(), _("The example")),
            button_row(button(_("Copy"), CopyExample(), "button primary")),
        ]

    def _choice(self, name: str, label: str, chosen: int) -> Html:
        options = ((str(at), self._name_of(at)) for at in range(len(self._rounds)))
        return tag("label", [tag("span", label), picker(name, label, options, str(chosen))], "excerpt-end")

    def _name_of(self, at: int) -> str:
        if self._match.setup.spec.counts_rounds:
            return _("Round {n}", n=at + 1)
        before, move, _after = self._rounds[at][0].end
        words = board_for(self._match.game).words.move(before, move)
        return _("{n}. {name}: {move}", n=at + 1, name=name_in(self._match.for_others().log, before.mover), move=words)

    def fill(self, name: str, value: str) -> bool:
        if name not in ("first", "last") or value not in map(str, range(len(self._rounds))):
            return False
        at = int(value)
        self._first, self._last = (at, max(at, self._last)) if name == "first" else (min(at, self._first), at)
        return True

    def handle(self, action: Action) -> bool:
        if action != CopyExample():
            return False
        self._overlay.copy(self._text(), self)
        return True
