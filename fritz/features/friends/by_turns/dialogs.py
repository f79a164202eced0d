"""Inviting, answering, and the questions that a link can raise."""

from collections.abc import Callable
from urllib.parse import urlsplit

from fritz.app.routes import Invite, OpenGame
from fritz.app.session import Session
from fritz.boards.registry import labels_for
from fritz.features.common.labels import game_name
from fritz.features.common.new_games import begin_game
from fritz.features.friends.by_turns import joining
from fritz.features.friends.by_turns.actions import ByLinkOnly, Decline
from fritz.features.friends.by_turns.messages import TurnMessage, friend_of
from fritz.features.friends.naming import NameDialog, Submit
from fritz.games.registry import SPECS, RemotePlay
from fritz.language import _, sentences
from fritz.shell.actions import Action
from fritz.shell.html import Content, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row, radios
from fritz.shell.wording import name_in

# Variants come first: they are shorter, and so take fewer messages.
CHOICES = [
    choice
    for spec in SPECS.values()
    if spec.remote_play == RemotePlay.BY_TURNS
    for choice in (*spec.variants, spec.name)
]


class _SeatDialog(NameDialog):
    """Ends in a seat of my own, live if that is on offer and not declined."""

    can_be_live = False

    def seat_form(self, about: Content, more: Content, label: str) -> Content:
        if not self.can_be_live:
            return self.name_form(about, more, label)
        live = _(
            "This game is live: your moves go through {relay}, encrypted.",
            relay=urlsplit(self.session.host.relay).hostname or "",
        )
        form = self.name_form(about, [more, tag("p", live, "quiet")], label)
        return [form, button_row(button(_("By link only"), ByLinkOnly()))]

    def handle(self, action: Action) -> bool:
        if action == ByLinkOnly():
            self.can_be_live, action = False, Submit()
        return super().handle(action)


class InviteDialog(_SeatDialog):
    def __init__(self, session: Session, _link: Invite) -> None:
        super().__init__(session, _("Invite a friend"))
        self.can_be_live = bool(session.host.relay)
        self._choice, self._hints = CHOICES[0], "off"

    def body(self) -> Content:
        games = ((choice, labels_for(choice).game) for choice in CHOICES)
        options = [
            radios("invited_game", _("Game"), games, self._choice, "segments"),
            tag("p", _("The short game takes fewer turns, and so fewer messages."), "quiet remark"),
            radios("hints", _("Hints"), (("off", _("Off")), ("on", _("Allowed"))), self._hints, "segments"),
            None if self.can_be_live else tag("p", _("You send each other a link after every turn."), "quiet"),
        ]
        return self.seat_form(None, options, _("Invite"))

    def fill(self, name: str, value: str) -> bool:
        if name == "invited_game" and value in CHOICES:
            self._choice = value
        elif name == "hints":
            self._hints = value
        return super().fill(name, value)

    def submit(self, name: str) -> None:
        now, hints = self.session.host.now(), self._hints == "on"
        begin_game(self.session, joining.invitation(self._choice, name, now, hints=hints, live=self.can_be_live))


class AnswerDialog(_SeatDialog):
    def __init__(self, session: Session, message: TurnMessage) -> None:
        log = message.log
        title = _("{name} invites you to {game}", name=name_in(log, message.sender), game=game_name(log))
        super().__init__(session, title, log.names[message.sender])
        self._letter, self.can_be_live = message, bool(session.host.relay and friend_of(log).key)

    def body(self) -> Content:
        by_link = "" if self.can_be_live else _("You send each other a link after every turn.")
        hints = _("Hints are allowed.") if friend_of(self._letter.log).allows_hints else _("Hints are off.")
        about = sentences(by_link, _("Neither of you can pick the dice."), hints)
        return self.seat_form(None, tag("p", about, "quiet"), _("Accept"))

    def submit(self, name: str) -> None:
        session, log = self.session, self._letter.log
        if session.library.game(log.id):  # Another tab has answered meanwhile.
            session.router.go(OpenGame(log.id))
        else:
            begin_game(session, joining.answer(self._letter, name, session.host.now(), live=self.can_be_live))


class Question(Dialog):
    """With two answers. Closing it gives neither."""

    def __init__(self, title: str, about: str, yes: tuple[str, Callable[[], None]], no: tuple[str, Callable[[], None]]):
        buttons = button_row(button(no[0], Decline()), button(yes[0], Submit(), "button primary"))
        super().__init__(title, [tag("p", about), buttons])
        self._answers: dict[Action, Callable[[], None]] = {Submit(): yes[1], Decline(): no[1]}

    def main_action(self) -> Action | None:
        return Submit()

    def handle(self, action: Action) -> bool:
        if action in self._answers:
            self._answers[action]()
        return action in self._answers
