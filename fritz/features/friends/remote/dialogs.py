"""These dialogs invite a friend and answer an invitation. Nothing is contacted before the player agrees in one."""

from collections.abc import Callable
from urllib.parse import urlsplit

from fritz.app.routes import Invite, NewTable, OpenGame
from fritz.app.session import Session
from fritz.boards.registry import labels_for
from fritz.features.common.labels import game_name
from fritz.features.common.new_games import new_log
from fritz.features.friends.naming import NameDialog, Submit
from fritz.features.friends.remote.connection import Connection
from fritz.games.registry import game_choices
from fritz.language import _, conventions, sentences
from fritz.match.chance import Shared
from fritz.match.match import Match, replay
from fritz.match.seats import Elsewhere, Here
from fritz.match.setup import Setup, start_of
from fritz.remote.invitations import Standing, answer, invite
from fritz.remote.records import Invitation
from fritz.remote.relay_address import usable_relay
from fritz.shell.actions import Action
from fritz.shell.html import Content, tag
from fritz.shell.overlay import DIALOG_JOB, Notice
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row, radios
from fritz.shell.wording import UNNAMED_FRIEND, name_in
from fritz.store.fields import UnreadableError


def host_of(relay: str) -> str:
    return urlsplit(relay).hostname or ""


class _WayDialog(NameDialog):
    """The player gives a name, and chooses to play live or by link. Only the site's own relay is preselected."""

    def __init__(self, session: Session, title: str, relay: str | None, sender: str = "") -> None:
        """With `relay` as None the player chooses one, and with "" the game can only be played by link."""
        super().__init__(session, title, sender)
        self.connection, self._given = session.shared(Connection), relay
        self._way = "live" if relay and relay == session.host.relay else "link"
        self._typed, self._problem = session.settings.relay, ""
        self._kind = "" if not self._typed else "public" if self._typed == session.host.suggested_relay else "typed"
        self._typed = self._typed if self._kind == "typed" else ""

    @property
    def _relay(self) -> str:
        chosen = self.session.host.suggested_relay if self._kind == "public" else usable_relay(self._typed)
        return chosen if self._given is None else self._given

    def way_form(self, before: Content, label: str, after: Content = None) -> Content:
        if not self.connection.network.can_encrypt:
            return tag("p", _("This browser encrypts only on a secure page. Open the game at an https:// address."))
        ways = [
            ("live", _card(_("Play live"), _("You see each other’s moves as they are made."))),
            ("link", _card(_("Play by link"), _("You send each other a link after every turn."))),
        ]
        fairness = _(
            "Nobody can pick a die. In a turn that you do not watch live, a determined friend could see its throws "
            "beforehand."
        )
        parts = [
            before,
            radios("way", _("How to play"), ways[self._given == "" :], self._way, "cards ways"),
            self._relay_fields() if self._way == "live" or self._given else None,
            tag("p", self._problem, "problem") if self._problem else None,
            after,
            tag("p", fairness, "quiet"),
        ]
        return self.name_form(parts, label)

    def _relay_fields(self) -> Content:
        relay, suggested = self._relay, self.session.host.suggested_relay
        sees = _(
            "If you play live, your moves go through {host}, encrypted. It can see your internet address and when you "
            "play, but not your name or the game.",
            host=host_of(relay),
        )
        public = _("It is a public test service, and may be down.") if relay == suggested else ""
        about = tag("p", sentences(sees, public), "relay-note") if relay else None
        if self._given:
            return about
        kinds = [("public", host_of(suggested)), ("typed", _("Another relay"))]
        field = tag("input", None, "typed", name="relay", value=self._typed, placeholder="wss://", **_ADDRESS_FIELD)
        typed = tag("label", [tag("b", _("The relay’s address"), "field-name"), field])
        choice = radios("relay_kind", _("Relay"), kinds, self._kind, "segments") if suggested else None
        return [choice, typed if self._kind == "typed" or not suggested else None, about]

    def fill(self, name: str, value: str) -> bool:
        self._problem = ""
        match name:
            case "way":
                self._way = value
            case "relay_kind":
                self._kind = value
            case "relay":
                self._typed = value
        return super().fill(name, value)

    def submit(self, name: str) -> None:
        async def take_seat() -> None:
            try:
                game_id = await self.take_seat(name, relay)
            except UnreadableError as error:
                session.overlay.close()
                session.overlay.tell(Notice(str(error)))
            else:
                session.router.go(OpenGame(game_id))

        session, relay = self.session, self._relay if self._way == "live" else ""
        if self._way == "live" and not relay:
            self._problem = _("Choose a relay. Its address starts with wss://, or with ws:// on this device alone.")
            session.host.announce(self._problem)
        elif self.connection.network.can_encrypt and not session.jobs.is_running(DIALOG_JOB):
            session.preferences.change(relay=relay if relay and self._given is None else session.settings.relay)
            session.jobs.start(DIALOG_JOB, take_seat)

    async def take_seat(self, name: str, relay: str) -> str:
        """Store the game, and return its id."""
        raise NotImplementedError


_ADDRESS_FIELD = {"inputmode": "url", "autocapitalize": "none", "spellcheck": "false", "dir": "ltr"}


def _card(title: str, about: str) -> Content:
    return [tag("b", title), " ", tag("small", about)]


class InviteDialog(_WayDialog):
    def __init__(self, session: Session, link: Invite) -> None:
        super().__init__(session, _("Invite a friend"), session.host.relay or None)
        self._games = [choice for choice, spec in game_choices().items() if spec.remote_play]
        self._choice, self._hints = link.choice if link.choice in self._games else self._games[0], "off"

    def body(self) -> Content:
        games = ((choice, labels_for(choice).game) for choice in self._games)
        hints = ("off", _("Agree on none")), ("on", _("Allowed"))
        game = radios("invited_game", _("Game"), games, self._choice, "segments unlabelled")
        has_tables = game_choices()[self._choice].shared_dice
        table = button(_("Or make a table, for a whole group"), NewTable(), "link-button") if has_tables else None
        return self.way_form([game, table], _("Invite"), radios("hints", _("Hints"), hints, self._hints, "segments"))

    def fill(self, name: str, value: str) -> bool:
        if name == "invited_game" and value in self._games:
            self._choice = value
        elif name == "hints":
            self._hints = value
        return super().fill(name, value)

    async def take_seat(self, name: str, relay: str) -> str:
        setup = Setup(players=(Here(), Elsewhere(self._hints == "on")), dice=Shared(), **start_of(self._choice))
        match = replay(new_log(self.session, setup, (name, UNNAMED_FRIEND)))
        await invite(self.connection.network, self.connection.games, match, relay, again=False)
        return match.log.id


class InviteAgainDialog(_WayDialog):
    def __init__(self, session: Session, match: Match, why: str = "") -> None:
        super().__init__(session, _("Invite again"), session.host.relay or None)
        self._match, self._why = match, why
        self.prefill(match.log.names[match.setup.me])

    def body(self) -> Content:
        about = _("The game goes on from here with new dice, in the browser that answers first.")
        return self.way_form(tag("p", sentences(self._why, about)), _("Invite"))

    async def take_seat(self, name: str, relay: str) -> str:
        await invite(self.connection.network, self.connection.games, self._match, relay, again=True, name=name)
        return self._match.log.id


class AnswerDialog(_WayDialog):
    def __init__(self, session: Session, invitation: Invitation, match: Match, standing: Standing) -> None:
        log, own = match.log, session.host.relay
        self._inviter = name_in(log, invitation.sender)
        title = _("{name} invites you to {game}", name=self._inviter, game=game_name(log))
        super().__init__(
            session, title, own if invitation.relay == own else usable_relay(invitation.relay), invitation.name
        )
        self._invitation, self._match, self._standing = invitation, match, standing
        if standing != Standing.NEW and log.names[log.setup.me] != UNNAMED_FRIEND:
            self.prefill(log.names[log.setup.me])

    def body(self) -> Content:
        log, allows_hints = self._match.log, self._invitation.allows_hints
        lines = [_("Hints are allowed.") if allows_hints else _("You both agree to play without hints.")]
        if self._given:
            lines.insert(0, _("{name} would like to play live.", name=self._inviter))
        if self._standing != Standing.NEW:
            each = (
                _("{name} {n}", name=name_in(log, seat), n=self._match.seen.scores[seat]) for seat in log.setup.sides
            )
            stands = _(
                "Your game goes on with new dice, from turn {n}: {scores}.",
                n=self._match.turns + 1,
                scores=conventions().listed(each),
            )
            trust = _("This browser cannot check who sent it, or moves that it does not hold, so that is on trust.")
            lines[:0] = stands, trust if self._standing == Standing.ON_TRUST else ""
        held = self.connection.games.load(log.id)
        if held and held.seated and held.match.hides_turns and held.seated.has_friend_finished:
            lines.append(_("This round is played again, though {name} may have seen your turn.", name=self._inviter))
        return self.way_form(tag("p", sentences(*lines)), _("Accept"))

    async def take_seat(self, name: str, relay: str) -> str:
        await answer(self.connection.network, self.connection.games, self._invitation, name, relay)
        return self._invitation.game


class OneButtonDialog(Dialog):
    """This dialog says one thing, and offers one thing to do about it."""

    def __init__(self, title: str, sentence: str, label: str, on_press: Callable[[], None]) -> None:
        super().__init__(title, [tag("p", sentence), button_row(button(label, Submit(), "button primary"))])
        self._on_press = on_press

    def main_action(self) -> Action | None:
        return Submit()

    def handle(self, action: Action) -> bool:
        if action == Submit():
            self._on_press()
        return action == Submit()
