"""The friend's side of a game's screen: my link, their turn, and the relay if the game is live."""

from contextlib import suppress

from fritz.app.route import ScreenRoute
from fritz.app.routes import OpenGame, RemoteGame
from fritz.app.screen import PageScreen
from fritz.app.session import Session
from fritz.boards.common.actions import Skip
from fritz.boards.common.scene import AnyScene
from fritz.dice import without
from fritz.features.common.labels import game_name
from fritz.features.common.new_games import begin_game
from fritz.features.common.sending import LinkDialog, link_to
from fritz.features.friends.by_turns import incoming, joining, views
from fritz.features.friends.by_turns.actions import AskForSeat, ChangeSides, CopyTheirLink, SendLink, ShowLink, Watch
from fritz.features.friends.by_turns.live import PendingChoice, RelayLine
from fritz.features.friends.by_turns.merging import ASKS_FIRST, MergeKind, merge_message, shared_events
from fritz.features.friends.by_turns.messages import (
    TurnMessage,
    actor,
    dice_of,
    friend_of,
    my_code,
    their_code,
    whole_turns,
)
from fritz.features.friends.by_turns.playback import Playback
from fritz.features.play.actions import GiveUp, Rematch
from fritz.features.play.screen import Extras, PlayScreen
from fritz.gameplay.actions import Speak
from fritz.gameplay.game_session import pencilled_move
from fritz.gameplay.views import dock
from fritz.language import _
from fritz.match.events import Resign
from fritz.match.match import Match
from fritz.shell.actions import Action, OpenDialog
from fritz.shell.frame import copy_by_hand
from fritz.shell.host import Presence
from fritz.shell.html import Html, tag
from fritz.shell.overlay import Notice
from fritz.shell.screen import Dialog
from fritz.shell.wording import name_in
from fritz.store.fields import UnreadableError
from fritz.store.library import original_id


class RemoteGameScreen(PageScreen):
    """This wraps the usual screen of a game, and hears each action and key before that does."""

    def __init__(self, session: Session, wanted: RemoteGame) -> None:
        self._session, self._play = session, PlayScreen(session, wanted.id, turns_are_final=True)
        self.name, self.game_id, self.made_from = self._play.name, wanted.id, self._play.made_from
        self.controller = self._play.controller
        self._game, self._playback = self.controller.game, Playback(session, self.controller.game)
        self._game.subscribe(lambda _change: self._changed())
        self._line: RelayLine | None = None
        self._presence = Presence.CONNECTING
        self._earlier_codes: list[str] = []
        self._is_rematch_offered = False
        self._codes: dict[tuple[bool, str, str], str] = {}

    def enter(self) -> None:
        self._play.enter()
        session, match = self._session, self._match
        if session.host.relay and friend_of(match.log).is_live and self._has_seat and not match.fault:
            self._line = RelayLine(session.host, match, self._heard, self._presence_changed)
            before = (one for one in session.library.games() if joining.rematch_id(one) == match.log.id)
            self._earlier_codes = [my_code(one, live=True) for one in map(session.library.match, before) if one][:1]
            self._changed()

    def move_to(self, route: ScreenRoute) -> bool:
        return self._play.move_to(route)

    def position_text(self) -> str:
        return self._play.position_text()

    def leave(self) -> None:
        self._play.leave()
        if self._line:
            self._publish()
            self._line.close()

    @property
    def _match(self) -> Match:
        return self._game.match

    @property
    def _has_seat(self) -> bool:
        return dice_of(self._match.log).holds_seat(self._match.setup.me)

    @property
    def _has_message(self) -> bool:
        return self._has_seat or bool(dice_of(self._match.log).asking)

    def _code(self, *, live: bool = False) -> str:
        """Kept, since it is wanted for every drawing and every die that is held."""
        match = self._match
        key = live, match.log.events, repr((match.setup.dice, match.log.names, match.log.hinted))
        if key not in self._codes:
            self._codes = {one: code for one, code in self._codes.items() if one[0] != live}
            self._codes[key] = my_code(match, live=live)
        return self._codes[key]

    @property
    def _link(self) -> str:
        """Mine, while it awaits an answer."""
        match, me = self._match, self._match.setup.me
        if (
            match.fault
            or self._playback.shown
            or (self._presence == Presence.TOGETHER and dice_of(match.log).is_agreed)
        ):
            return ""
        if not self._has_seat:
            is_due = bool(dice_of(match.log).asking)
        elif match.outcome:
            asked_late = dice_of(match.log).seats_asked_again().get(match.turns, ())
            is_due = actor(match, len(match.steps) - 1) == me or 1 - me in asked_late
        else:
            is_due = match.awaited != me
        return link_to(self._session, self._code()) if is_due else ""

    def _changed(self) -> None:
        async def publish() -> None:
            self._publish()

        self._playback.drop()
        if self._line:
            self._session.jobs.start("publish", publish)

    def _publish(self) -> None:
        match = self._match
        choice = PendingChoice(
            original_id(match.log.id), len(match.steps), match.log.layout.held_faces, match.log.pencilled
        )
        if self._line and self._has_seat:
            self._line.send([*self._earlier_codes, self._code(live=True)], choice)

    def _presence_changed(self, presence: Presence) -> None:
        def change() -> None:
            self._presence = presence
            self._session.host.announce(self._presence_words())

        self._session.jobs.run(change)

    def _presence_words(self) -> str:
        return views.presence_words(self._presence, name_in(self._match.log, 1 - self._match.setup.me))

    def _heard(self, messages: list[TurnMessage], choice: PendingChoice | None) -> None:
        def take() -> None:
            for message in messages:
                with suppress(UnreadableError):
                    (self._heard_of_this if message.log.id == self._match.log.id else self._heard_of_another)(message)
            if choice:
                self._show_choice(choice)

        self._session.jobs.run(take)

    def _heard_of_this(self, message: TurnMessage) -> None:
        session = self._session
        self._play.saved.catch_up()
        ours = self._match
        came = merge_message(message, ours)
        if came.match and came.kind in (MergeKind.NEWS, MergeKind.SEAT_LOST):
            if isinstance(session.overlay.dialog, LinkDialog):
                session.overlay.close()  # The friend has what it was for.
            self._playback.finish()
            self._game.receive(came.match)
            if len(came.match.steps) - (known := shared_events(came.match, ours)) > 1:
                self._playback.start(known)
        if came.kind == MergeKind.SEAT_LOST:
            session.overlay.tell(Notice(incoming.remark(message, came)))
        elif came.kind in ASKS_FIRST and not session.overlay.dialog:
            session.overlay.show(incoming.question(session, message, came))

    def _heard_of_another(self, message: TurnMessage) -> None:
        """The game before this one, or its rematch."""
        this = self._match.log.id
        if message.log.id != joining.rematch_id(this) and joining.rematch_id(message.log.id) != this:
            return
        ours = incoming.stored_game(self._session, message)
        if ours is None:
            self._is_rematch_offered = message.is_invitation
        elif (came := merge_message(message, ours)).match and came.kind == MergeKind.NEWS:
            self._session.library.save(came.match)

    def _show_choice(self, choice: PendingChoice) -> None:
        game, match = self._game, self._game.match
        is_current = (choice.game_id, choice.events) == (match.log.id, len(match.steps)) and not self._playback.shown
        if is_current and game.scene().is_watching and without(match.position.dice, choice.held) is not None:
            game.preview(choice.held, pencilled_move(match, choice.pencilled))

    def action_for_key(self, key: str) -> Action | None:
        return (self._action_for_enter() if key == "Enter" else None) or self._play.action_for_key(key)

    def _action_for_enter(self) -> Action | None:
        if self._playback.shown:
            return Skip()
        if self._link:
            return SendLink()
        return Rematch() if self._match.outcome and self._has_seat else None if self._has_seat else CopyTheirLink()

    def handle(self, action: Action) -> bool:
        session = self._session
        if action != Speak():
            self._playback.finish()  # Nothing may be done to a state that is only being shown.
        match action:
            case Watch(known):
                self._playback.start(known)
            case Skip():
                pass
            case SendLink():
                self._link_dialog().send()
            case CopyTheirLink():
                link = link_to(session, their_code(self._match))
                session.overlay.copy(link, copy_by_hand(_("Link"), link))
            case AskForSeat():
                self._game.amend(joining.asking_again(self._match).log)
            case ChangeSides() if not self._has_seat:
                session.library.save(joining.changing_sides(self._match))
            case Rematch() if session.library.game(joining.rematch_id(self._match.log.id)):
                session.router.go(OpenGame(joining.rematch_id(self._match.log.id)))
            case Rematch():
                begin_game(session, joining.rematch(self._match, session.host.now()))
            case GiveUp(seat):
                session.overlay.close()
                self._play.saved.catch_up()
                if not self._match.outcome:
                    self._game.receive(whole_turns(self._match).play(Resign(seat)))
            case _:
                return self._play.handle(action)
        return True

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        return self._link_dialog() if wanted == ShowLink() and self._has_message else self._play.dialog(wanted)

    def _link_dialog(self) -> LinkDialog:
        match = self._match
        line = views.covering_line(self._game.board, self._game.scene(), match)
        return LinkDialog(self._session, game_name(match.log), line, self._code(), line)

    def view(self) -> Html:
        return self._play.view_with(self._playback.shown or self.controller, self._extras(), charted=True)

    def first_view(self) -> Html:
        return self._play.view_with(self.controller, self._extras(), charted=False)

    def _extras(self) -> Extras:
        scene = self.controller.scene()
        offer = _("{name} wants a rematch.", name=scene.called(scene.sides[1])) if self._is_rematch_offered else ""
        return Extras(
            badge=tag("span", self._presence_words(), f"presence {self._presence.value}") if self._line else None,
            dock=self._dock(scene),
            remarks=[*views.seat_remarks(scene, self._match), offer],
            next_step=views.send_ending(link) if (link := self._link) else None,
        )

    def _dock(self, scene: AnyScene) -> Html | None:
        if self._playback.shown or scene.outcome or self._match.fault:
            return None
        if link := self._link:
            return views.waiting_dock(self._game.board, scene, self._match, link)
        if not self._has_seat:
            return views.unseated_dock(self._match)
        return (
            dock(self.controller, scene, tag("p", _("You are watching live."), "watched"))
            if scene.is_watching
            else None
        )
