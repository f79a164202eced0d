"""This dialog gives the element for another page: the position in sight, or a game's moves as an example."""

from collections.abc import Sequence

from fritz.app.session import Session
from fritz.boards.common.editing import picker
from fritz.boards.registry import board_for
from fritz.exercises.excerpt import Round, as_element, excerpt, set_up_at
from fritz.games.protocol import State
from fritz.language import _
from fritz.match.events import ends_turn
from fritz.match.match import Match
from fritz.shell.actions import Action, OpenDialog
from fritz.shell.html import Content, Html, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row, radios, text_to_copy
from fritz.shell.wording import name_in


class PutOnPage(OpenDialog):
    pass


class CopyElement(Action):
    pass


class ElementDialog(Dialog):
    def __init__(self, session: Session, match: Match, shown: State, rounds: Sequence[Round] = (), at: int = 0) -> None:
        """Offer the position `shown`, and the `rounds` from step `at` on. If that is the end, offer all of them."""
        super().__init__(_("Put this on your page"))
        self._session, self._match, self._shown, self._rounds = session, match, shown, rounds
        self._form = "moves" if rounds and not shown.dice else "position"
        turns = sum(ends_turn(match.game, step) for step in match.steps[:at])
        self._first, self._last = turns // len(rounds[0]) % len(rounds) if rounds else 0, len(rounds) - 1

    def _text(self) -> str:
        if self._form == "moves":
            given = excerpt(self._match, self._rounds[self._first : self._last + 1])
        else:
            given = {**set_up_at(self._match, self._shown), "readonly": ""}
        return as_element(given, self._session.host.public_url)

    def body(self) -> Content:
        forms = [("position", _("This position")), ("moves", _("The moves"))]
        choice = radios("form", _("What it is"), forms, self._form, "segments unlabelled")
        ends = [self._end("first", _("From"), self._first), self._end("last", _("To"), self._last)]
        script = _("That page must also load embed.js, from a hosted copy of this game or from its package.")
        return [
            tag("div", choice, "excerpt-form") if self._rounds else None,
            ends if self._form == "moves" else None,
            tag("p", [_("Paste this into a web page."), " ", None if self._session.host.public_url else script]),
            text_to_copy(self._text(), _("The element")),
            button_row(button(_("Copy"), CopyElement(), "button primary")),
        ]

    def _end(self, name: str, label: str, chosen: int) -> Html:
        options = ((str(at), self._name_of(at)) for at in range(len(self._rounds)))
        return tag("label", [tag("span", label), picker(name, label, options, str(chosen))], "excerpt-end")

    def _name_of(self, at: int) -> str:
        if self._match.setup.spec.counts_rounds:
            return _("Round {n}", n=at + 1)
        before, move, _after = self._rounds[at][0].end
        words = board_for(self._match.game).words.move(before, move)
        return _("{n}. {name}: {move}", n=at + 1, name=name_in(self._match.for_others().log, before.mover), move=words)

    def fill(self, name: str, value: str) -> bool:
        if name == "form":
            self._form = value
        elif name in ("first", "last") and value in map(str, range(len(self._rounds))):
            at = int(value)
            self._first, self._last = (at, max(at, self._last)) if name == "first" else (min(at, self._first), at)
        return name in ("form", "first", "last")

    def handle(self, action: Action) -> bool:
        if action == CopyElement():
            self._session.overlay.copy(self._text(), self)
        return action == CopyElement()
