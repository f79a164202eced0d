"""One game on a screen: the dice, moves and undo. What is particular to a game is in a subclass."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from fritz.app.base import App, Handler
from fritz.app.host import Cancel
from fritz.app.opponent import play_away_turn
from fritz.dice import DICE_COUNT, ascending
from fritz.games.protocol import IllegalMoveError, Roll
from fritz.games.refusals import Reason
from fritz.session import layout
from fritz.session.match import Match, PassOn, Resign
from fritz.session.record import Mode
from fritz.session.turns import latest_turns
from fritz.ui import dock, pencil, phrases, status
from fritz.ui.html import Html
from fritz.ui.log import log
from fritz.ui.scene import Desk, Pencil, Scene, scene_of
from fritz.ui.widgets import Dialog
from fritz.words import play

if TYPE_CHECKING:
    from fritz.app.thinker import Thinker

Keeper = Callable[[Match], Match]
"""Is told each change, and returns the match that stands: this one, unless another tab got there first."""

KEYS = {"r": "roll", "x": "extra", "j": "joker", "n": "next", "u": "undo", "h": "hint", "s": "speak"}
KEYS |= {"enter": "confirm", "escape": "cancel"} | {str(place + 1): f"die {place}" for place in range(DICE_COUNT)}


class Table(Handler):
    def __init__(self, app: App, match: Match, keep: Keeper) -> None:
        self.app, self.match, self._keep = app, match, keep
        self.desk = Desk()
        self.readonly = False
        self.hurry = False
        """The rest of the opponent's turn is played without pauses."""
        self.advice: Html | None = None
        self._thinker: Thinker | None = None
        self._cancel: Cancel | None = None
        self._closed = False

    def scene(self) -> Scene:
        return scene_of(self.match, self.desk._replace(settling=self.app.settling), readonly=self.readonly)

    def action_for_key(self, key: str) -> str:
        return KEYS.get(key.lower(), "")

    # Work in the background: the opponent's turn, or the coach. There is one at a time.

    def wake(self) -> None:
        """Drop the work in hand, and let the opponent play if it is their turn."""
        self._work(None)
        scene = self.scene()
        if scene.away_is_playing and not scene.readonly:
            self._work(lambda: play_away_turn(self))
        else:
            self.hurry = False

    def close(self) -> None:
        self._closed = True
        self._work(None)

    def _work(self, work: Callable[[], Awaitable[None]] | None) -> None:
        async def unless_closed() -> None:
            if work and not self._closed:
                await work()

        if self._cancel:
            self._cancel()
        self._cancel = self.app.spawn(unless_closed) if work else None

    async def thinker(self) -> "Thinker":
        await self.app.host.load_code()
        from fritz.app.thinker import Thinker

        self._thinker = self._thinker or Thinker(self.app.host)
        return self._thinker

    # Changing the match

    def commit(self, match: Match) -> bool:
        """Tells whether the change stands."""
        standing = self._keep(match)
        if standing is match:
            self.match = match
        else:
            self.follow(standing)
        return standing is match

    def follow(self, match: Match) -> None:
        """Take over a match that has moved on elsewhere."""
        moved = match.record.events != self.match.record.events
        self.match = match
        if moved:
            self._swept(fresh=True)
            self.app.host.announce(status.announcement(self.scene()))

    def _swept(self, *, fresh: bool) -> None:
        self.desk, self.advice = Desk(fresh=fresh), None
        self.app.settle()
        self.wake()

    def submit(self, move: object) -> None:
        """Play a person's choice, past the tutor if one was asked for."""
        if self.app.settings.tutor == "off" or not self.match.view.dice:
            self.play(move)
            return

        async def check() -> None:
            thinker = await self.thinker()
            from fritz.app.coaching import check_with_tutor

            await check_with_tutor(self, thinker, move)

        self._work(check)

    def play(self, move: object) -> None:
        try:
            match = self.match.play(move)
        except IllegalMoveError as refusal:
            self.say(str(refusal))
            return
        if self.commit(self.laid_out(match)):
            self._swept(fresh=True)
            scene = self.scene()
            self.app.host.announce(status.announcement(scene))
            if self.app.settings.sound == "on":
                self.app.host.play_sound(_sound(scene))

    def laid_out(self, match: Match) -> Match:
        """The match after a move, with the dice lying as the player expects."""
        if self.app.settings.sorting == "off" or not isinstance(match.last_move, Roll):
            return match
        table, held = layout.in_order(match.record.table, match.record.held)
        return match.with_record(table=table, held=held)

    def say(self, note: str) -> None:
        self.desk = self.desk._replace(note=note)
        self.app.host.announce(note)

    def pencil_in(self, move: Pencil | None) -> None:
        self.desk = Desk(pencil=move or None)
        offer = play.SPOKEN_PENCIL.format(offer=phrases.offer(self.match.view, move)) if move else ""
        self.app.host.announce(offer or play.SPOKEN_RUBBED_OUT)

    def hold(self, held: tuple[int, ...]) -> None:
        self.desk = Desk()
        if self.commit(self.match.with_record(held=held)):
            faces = phrases.faces(self.match.record.table[place] for place in held)
            self.app.host.announce(play.SPOKEN_HOLDING.format(faces=faces) if held else play.SPOKEN_HOLDING_NONE)

    def set_up(self, move: object) -> None:
        """Lay a move ready, so that one more tap makes it."""
        if isinstance(move, Roll):
            self.hold(layout.places_of(move.keep, self.match.record.table, self.match.record.held))
        elif isinstance(move, Pencil):
            self.pencil_in(move)

    def ready_moves(self) -> list[Pencil]:
        """What the key for "next" steps through."""
        raise NotImplementedError

    @property
    def can_choose(self) -> bool:
        scene = self.scene()
        return scene.takes_input and (scene.dice_in_play or scene.mode == Mode.SCOREPAD)

    @property
    def can_undo(self) -> bool:
        scene = self.scene()
        if scene.readonly:
            return False
        return self.match.can_undo or (self.can_choose and (self.desk.pencil is not None or self._holds_changed()))

    def _kept_places(self) -> tuple[int, ...]:
        move, record = self.match.last_move, self.match.record
        return layout.places_of(move.keep, record.table, record.held) if isinstance(move, Roll) else ()

    def _holds_changed(self) -> bool:
        return self.match.record.held != self._kept_places()

    # Actions

    def on_roll(self, _: str) -> None:
        if dock.can_roll(self.scene()):
            self._throw()
        elif self.can_choose and self.match.view.dice:
            all_held = len(self.match.record.held) == DICE_COUNT
            self.say((Reason.NOTHING_TO_THROW if all_held else Reason.NO_ROLLS_LEFT).value)

    def _throw(self) -> None:
        scene = self.scene()
        self.submit(Roll(ascending(scene.table[place] for place in scene.held)))

    def on_die(self, place: str) -> None:
        if self.can_choose and self.match.view.dice:
            self.hold(tuple(sorted(set(self.match.record.held) ^ {int(place)})))

    def on_choose(self, text: str) -> None:
        move = self.match.read_move(text)
        if self.can_choose and isinstance(move, Pencil) and move in self.ready_moves():
            self.pencil_in(None if move == self.desk.pencil else move)

    def on_follow(self, text: str) -> None:
        """Lay ready what the coach advises."""
        if self.can_choose:
            self.app.dialog = self.advice = None
            self.set_up(self.match.read_move(text))

    def on_next(self, _: str) -> None:
        if self.can_choose and (moves := self.ready_moves()):
            index = moves.index(self.desk.pencil) + 1 if self.desk.pencil in moves else 0
            self.pencil_in(moves[index % len(moves)])

    def on_confirm(self, _: str) -> None:
        scene = self.scene()
        if scene.takes_input and self.match.unpassed_entry:
            self.play(PassOn())
        elif self.can_choose and (move := pencil.ready_move(scene)):
            self.submit(move)

    def on_cancel(self, _: str) -> None:
        self.advice = None
        if self.can_choose:
            self.desk = Desk()

    def on_undo(self, _: str) -> None:
        if not self.can_undo:
            return
        if self.can_choose and self.desk.pencil:
            self.pencil_in(None)
        elif not self.match.can_undo:
            self.hold(self._kept_places())
        elif self.commit(self.match.undo()):
            self._swept(fresh=False)
            self.app.host.announce(f"{play.SPOKEN_UNDONE} {status.spoken_state(self.scene())}")

    def on_skip(self, _: str) -> None:
        self.hurry = True
        self.wake()

    def on_resign(self, seat: str) -> None:
        self.app.dialog = None
        self.play(Resign(int(seat)))

    def on_speak(self, _: str) -> None:
        self.app.host.announce(status.spoken_state(self.scene()))

    def on_log(self, _: str) -> None:
        self.app.show(Dialog(play.LOG, log(latest_turns(self.match), self.match.record.names, self.match.game)))

    def on_hint(self, _: str) -> None:
        async def advise() -> None:
            thinker = await self.thinker()
            from fritz.app.coaching import give_hint

            await give_hint(self, thinker)

        self.app.dialog = None
        if self.advice:
            self.advice = None
        elif self.can_choose and self.match.view.dice:
            self._work(advise)

    def on_anyway(self, text: str) -> None:
        self.app.dialog = None
        if self.can_choose:
            self.play(self.match.read_move(text))


def _sound(scene: Scene) -> str:
    if scene.outcome:
        return "win"
    if status.big_moment(scene):
        return "flourish"
    return "roll" if isinstance(scene.last_move, Roll) else "pen"
