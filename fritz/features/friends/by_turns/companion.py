"""The friend's side of a game's screen: my link, their turn, and the relay if the game is live."""

from contextlib import suppress

from fritz.boards.common.actions import Skip
from fritz.boards.common.scene import AnyScene, Draft
from fritz.dice import without
from fritz.features.common.companion import Companion, Rematch
from fritz.features.common.labels import game_name
from fritz.features.common.page import Page
from fritz.features.common.routes import OpenGame
from fritz.features.common.sending import LinkDialog, link_to
from fritz.features.friends.by_turns import incoming, joining, views
from fritz.features.friends.by_turns.actions import AskForSeat, ChangeSides, CopyTheirLink, SendLink, ShowLink, Watch
from fritz.features.friends.by_turns.arrivals import ASKS_FIRST, Kind, arrival, shared_events
from fritz.features.friends.by_turns.letters import (
    Letter,
    actor,
    dice_of,
    friend_of,
    my_code,
    their_code,
    whole_turns,
)
from fritz.features.friends.by_turns.live import Hands, Line
from fritz.features.friends.by_turns.playback import Playback
from fritz.gameplay.actions import Speak
from fritz.gameplay.controller import GameController
from fritz.gameplay.live_game import pencilled_move
from fritz.gameplay.views import dock
from fritz.language import _
from fritz.match.events import Resign
from fritz.match.match import Match
from fritz.shell.actions import Action, OpenDialog
from fritz.shell.frame import Notice, copy_by_hand
from fritz.shell.host import Presence
from fritz.shell.html import Content, Html, tag
from fritz.shell.screen import Dialog
from fritz.shell.wording import name_in
from fritz.store.fields import UnreadableError
from fritz.store.library import original_id


class FriendCompanion(Companion):
    def __init__(self, page: Page) -> None:
        self._page = page
        self._line: Line | None = None
        self._presence = Presence.CONNECTING
        self._earlier_codes: list[str] = []
        self._is_rematch_offered = False
        self._codes: dict[tuple[bool, str, str], str] = {}

    def attach(self, controller: GameController) -> None:
        self._controller, self._game, self._playback = controller, controller.game, Playback(controller.game)

    def enter(self) -> None:
        page, match = self._page, self._match
        if page.host.relay and friend_of(match.log).is_live and self._has_seat and not match.fault:
            self._line = Line(page.host, match, self._heard, self._presence_changed)
            before = (one for one in page.library.games() if joining.rematch_id(one) == match.log.id)
            self._earlier_codes = [my_code(one, live=True) for one in map(page.library.match, before) if one][:1]
            self.changed()

    def leave(self) -> None:
        if self._line:
            self._publish()
            self._line.close()

    @property
    def _match(self) -> Match:
        return self._playback.whole or self._game.match

    @property
    def _has_seat(self) -> bool:
        return dice_of(self._match.log).holds_seat(self._match.setup.me)

    @property
    def _has_letter(self) -> bool:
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
            or self._playback.whole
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
        return link_to(self._page, self._code()) if is_due else ""

    # Changes

    def settled(self, match: Match) -> Match:
        """The link is in sight as soon as my turn ends, so from then on the turn is final."""
        if isinstance(resignation := match.last_move, Resign) and match.log.final < len(match.steps):
            return whole_turns(match.until(len(match.steps) - 1)).play(resignation).made_final()
        is_over = match.outcome or match.mover != match.setup.me
        return match.made_final() if is_over and match.log.final < len(match.steps) else match

    def changed(self) -> None:
        async def publish() -> None:
            self._publish()

        self._playback.drop()
        if self._line:
            self._page.jobs.start("publish", publish)

    def _publish(self) -> None:
        match = self._match
        hands = Hands(original_id(match.log.id), len(match.steps), match.log.layout.held_faces, match.log.pencilled)
        if self._line and self._has_seat:
            self._line.send([*self._earlier_codes, self._code(live=True)], hands)

    def _presence_changed(self, presence: Presence) -> None:
        def change() -> None:
            self._presence = presence
            self._page.host.announce(self._presence_words())

        self._page.safely(change)

    def _presence_words(self) -> str:
        return views.presence_words(self._presence, name_in(self._match.log, 1 - self._match.setup.me))

    def _heard(self, letters: list[Letter], hands: Hands | None) -> None:
        def take() -> None:
            for letter in letters:
                with suppress(UnreadableError):
                    (self._heard_of_this if letter.log.id == self._match.log.id else self._heard_of_another)(letter)
            if hands:
                self._show_hands(hands)

        self._page.safely(take)

    def _heard_of_this(self, letter: Letter) -> None:
        page = self._page
        page.screen.storage_changed()
        ours = self._match
        came = arrival(letter, ours)
        if came.match and came.kind in (Kind.NEWS, Kind.SEAT_LOST):
            if isinstance(page.dialog, LinkDialog):
                page.show(None)  # The friend has what it was for.
            self._playback.finish()
            self._game.take(came.match)
            if len(came.match.steps) - (known := shared_events(came.match, ours)) > 1:
                self._playback.start(known)
        if came.kind == Kind.SEAT_LOST:
            page.tell(Notice(incoming.remark(letter, came)))
        elif came.kind in ASKS_FIRST and not page.dialog:
            page.show(incoming.question(page, letter, came))

    def _heard_of_another(self, letter: Letter) -> None:
        """The game before this one, or its rematch."""
        this = self._match.log.id
        if letter.log.id != joining.rematch_id(this) and joining.rematch_id(letter.log.id) != this:
            return
        ours = incoming.stored_game(self._page, letter)
        if ours is None:
            self._is_rematch_offered = letter.is_invitation
        elif (came := arrival(letter, ours)).match and came.kind == Kind.NEWS:
            self._page.library.save(came.match)

    def _show_hands(self, hands: Hands) -> None:
        game, match = self._game, self._game.match
        is_current = (hands.game_id, hands.events) == (match.log.id, len(match.steps)) and not self._playback.whole
        if is_current and game.scene().is_watching and without(match.position.dice, hands.held) is not None:
            layout, pencil = match.log.layout.holding(hands.held), pencilled_move(match, hands.pencilled)
            if (layout, pencil) != (match.log.layout, game.draft.pencil):
                game.match, game.draft, game.fresh = match.laid_out(layout), Draft(pencil), False

    # Actions

    def action_for_key(self, key: str) -> Action | None:
        if key != "Enter":
            return None
        if self._playback.whole:
            return Skip()
        if self._link:
            return SendLink()
        return Rematch() if self._match.outcome and self._has_seat else None if self._has_seat else CopyTheirLink()

    def handle(self, action: Action) -> bool:
        page = self._page
        if action != Speak():
            self._playback.finish()  # Nothing may be done to a state that is only being shown.
        match action:
            case Watch(known):
                self._playback.start(known)
            case Skip():
                pass
            case SendLink():
                self._link_dialog().send_at_once()
            case CopyTheirLink():
                link = link_to(page, their_code(self._match))
                page.copy(link, lambda: page.show(copy_by_hand(_("Link"), link)))
            case AskForSeat():
                self._game.take(joining.asking_again(self._match))
            case ChangeSides() if not self._has_seat:
                page.library.save(joining.changing_sides(self._match))
                page.screen.storage_changed()
            case Rematch() if page.library.game(joining.rematch_id(self._match.log.id)):
                page.go(OpenGame(joining.rematch_id(self._match.log.id)))
            case Rematch():
                page.begin(joining.rematch(self._match, page.host.now()))
            case _:
                return False
        return True

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        return self._link_dialog() if wanted == ShowLink() and self._has_letter else None

    def _link_dialog(self) -> LinkDialog:
        match = self._match
        line = views.message(self._game.board, self._game.scene(), match)
        return LinkDialog(self._page, game_name(match.log), line, self._code(), line)

    # Drawing

    def badge(self) -> Content:
        return tag("span", self._presence_words(), f"presence {self._presence.value}") if self._line else None

    def dock(self, scene: AnyScene) -> Html | None:
        if self._playback.whole or scene.outcome or self._match.fault:
            return None
        if link := self._link:
            return views.waiting_dock(self._game.board, scene, self._match, link)
        if not self._has_seat:
            return views.unseated_dock(self._match)
        return (
            dock(self._controller, scene, tag("p", _("You are watching live."), "watched"))
            if scene.is_watching
            else None
        )

    def remarks(self, scene: AnyScene) -> list[str]:
        offer = _("{name} wants a rematch.", name=scene.called(scene.sides[1])) if self._is_rematch_offered else ""
        return [*views.seat_remarks(scene, self._match), offer]

    def next_step(self) -> Html | None:
        return views.send_ending(link) if (link := self._link) else None
