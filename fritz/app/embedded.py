"""A game in a <fritz-game>: set up by attributes, perhaps judged against a goal, and reported in events."""

from collections.abc import Mapping
from typing import Protocol

from fritz.app.base import App, Handler
from fritz.app.host import Host
from fritz.app.table import Table
from fritz.app.tables import table_for
from fritz.dice import write_faces
from fritz.games import format_position
from fritz.games.protocol import IllegalMoveError
from fritz.session.attributes import Attributes, BadAttributeError, Plot, read_attributes
from fritz.session.goals import Verdict, judge
from fritz.session.library import Storage, StorageError
from fritz.session.match import Match
from fritz.session.shelf import Shelf
from fritz.ui import embedded
from fritz.ui.frame import frame
from fritz.ui.html import Html
from fritz.ui.widgets import Notice
from fritz.words import element, menus

Detail = dict[str, str | int | None]


class ElementHost(Host, Protocol):
    @property
    def storage(self) -> Storage: ...

    def emit(self, event: str, detail: Detail) -> None: ...


class Embedded(App):
    host: ElementHost

    def __init__(self, host: ElementHost) -> None:
        super().__init__(host)
        self.attributes: Attributes | None = None
        self.mistake: BadAttributeError | None = None
        self.verdict: Verdict | None = None
        self._table: Table | None = None
        self._plot: Plot | None = None
        self._shelf: Shelf | None = None
        self._warned = False
        self._events: list[tuple[str, Detail]] = []

    @property
    def table(self) -> Table | None:
        return self._table

    def handlers(self) -> list[Handler]:
        return [self, self._table] if self._table else [self]

    def action_for_key(self, key: str) -> str:
        """A key that would do nothing here is the host page's."""
        action, table, attributes = super().action_for_key(key), self._table, self.attributes
        if not (table and attributes) or (action == "hint" and attributes.plot.goal):
            return ""
        if action == "cancel":
            return action if table.desk.pencil or table.desk.asking or table.advice else ""
        return action if not table.readonly or action == "speak" or (action == "undo" and self._can_undo()) else ""

    def view(self) -> Html:
        table, attributes = self._table, self.attributes
        if table and attributes and not self.mistake:
            screen = embedded.live_game(
                table.scene(), attributes, self.verdict, table.advice, can_undo=self._can_undo()
            )
        else:
            screen = embedded.mistake(self.mistake, can_restart=attributes is not None)
        return frame("element", screen, self.dialog() if self.dialog else None, self.notice)

    def draw(self) -> None:
        """Events follow the drawing, so that a listener finds what they tell of."""
        super().draw()
        while self._events:
            self.host.emit(*self._events.pop(0))

    def abandon_screen(self) -> None:
        if self._table:
            self._table.close()
        self._table = self.dialog = self.notice = None

    # Setting up

    def configure(self, given: Mapping[str, str]) -> None:
        """Take the element's attributes. The game goes on, unless they ask for another."""
        self.mistake = self.attributes = None
        try:
            attributes = self.attributes = read_attributes(given)
        except BadAttributeError as mistake:
            self._refuse(mistake)
            if self._table:  # It waits, so that mending a slip loses no game.
                self._table.readonly, self.dialog = True, None
                self._table.wake()
            return
        earlier, self._plot = self._plot, attributes.plot
        if self._table and earlier == attributes.plot:
            self._table.match = self._table.match.with_record(names=attributes.names)
            self._assess(self._table.match)
            self._table.wake()
            return
        key, fresh = attributes.plot.storage_key, attributes.new_match(self.host.now())
        self._shelf = Shelf(self.host.storage, key) if key else None
        self._begin((self._shelf and self._shelf.news(fresh.record)) or fresh)

    def reset(self) -> None:
        if self.attributes:
            match = self.attributes.new_match(self.host.now())
            if self._shelf:
                self._shelf.news(match.record)  # Only to find out whether it may be written over.
            self._begin(match)
            self._store(match)

    def _begin(self, match: Match) -> None:
        self.abandon_screen()
        self.mistake, self._warned = None, False
        self._table = table_for(self, match, self._keep)
        self._assess(match)
        self._queue("ready", match, solved=self.verdict == Verdict.RIGHT)
        self._warn_of_damage()
        self._table.wake()

    def _refuse(self, mistake: BadAttributeError) -> None:
        self.mistake = mistake
        self._events.append(("error", {"attribute": mistake.attribute, "message": str(mistake)}))

    # Following the game

    def _keep(self, match: Match) -> Match:
        assert self._table
        earlier, was = self._table.match, self.verdict
        elsewhere = self._shelf.news(match.record) if self._shelf else None
        if elsewhere and elsewhere.record._replace(table=(), held=()) != earlier.record._replace(table=(), held=()):
            match = elsewhere  # Another tab has moved first.
        else:
            self._store(match)
        if match.record.events != earlier.record.events:
            self._queue("move", match)
        self._assess(match)
        if match.outcome and not earlier.outcome:
            self._queue("over", match, winner=None if match.outcome.winner is None else match.outcome.winner + 1)
        if self.verdict and self.verdict != was:
            self._give_verdict(match, self.verdict)
        return match

    def _assess(self, match: Match) -> None:
        """Decide whether play goes on."""
        assert self._table
        assert self.attributes
        self.verdict = judge(self.attributes.plot.goal, self.attributes.plot.turns, match)
        if not self.verdict and (fault := _fault_in_script(match)):
            self._refuse(BadAttributeError("script", fault))
        self._table.readonly = bool(self.attributes.readonly or self.verdict or self.mistake)

    def _give_verdict(self, match: Match, verdict: Verdict) -> None:
        assert self.attributes
        words = f"{element.VERDICTS[verdict.value]} {embedded.remark(self.attributes, verdict)}".strip()

        async def speak_after_the_move() -> None:
            self.host.announce(words)

        self.spawn(speak_after_the_move)
        if verdict == Verdict.RIGHT:
            self._queue("solved", match)

    def _queue(self, event: str, match: Match, **more: int | None) -> None:
        self._events.append((event, {"position": format_position(match.seen), **more}))

    def _can_undo(self) -> bool:
        if not self._table or not self.attributes or self.attributes.readonly or self.mistake:
            return False
        return self._table.match.can_undo if self.verdict else self._table.can_undo

    # Storage

    def _store(self, match: Match) -> None:
        try:
            if self._shelf:
                self._shelf.put(match)
        except StorageError:
            self._warn(Notice(menus.NOT_SAVED))
        self._warn_of_damage()

    def _warn_of_damage(self) -> None:
        if self._shelf and self._shelf.damage:
            self._warn(Notice(element.SAVE_DAMAGED.format(why=self._shelf.damage), element.REPLACE_SAVE, "replace"))

    def _warn(self, notice: Notice) -> None:
        if not self._warned:
            self._warned = True
            self.tell(notice)

    # Actions

    def on_menu(self, _: str) -> None:
        self.show(embedded.menu(readonly=bool(self.attributes and self.attributes.readonly)))

    def on_undo(self, subject: str) -> None:
        if self._table and self._can_undo():
            self._table.readonly = False  # The move that stopped play can be taken back too.
            self._table.on_undo(subject)

    def on_restart(self, subject: str) -> None:
        """Asks first if a real game would be lost."""
        match = self._table.match if self._table else None
        if match and match.steps and not match.outcome and self.attributes and not self.attributes.plot.goal:
            self.show(embedded.restart_dialog())
        else:
            self.on_rematch(subject)

    def on_rematch(self, _: str) -> None:
        self.reset()
        self.settle()
        if self._table:
            self._table.on_speak("")

    def on_replace(self, _: str) -> None:
        if self._shelf and self._table:
            self._shelf.damage, self.notice, self._warned = "", None, False
            self._store(self._table.match)


def _fault_in_script(match: Match) -> str:
    """Why the opponent cannot make their next scripted choice. That shows only when its dice are on the table."""
    if not match.record.is_away(match.mover) or match.outcome:
        return ""
    move = match.next_from(match.record.script)
    try:
        if move is not None:
            match.play(move)
    except IllegalMoveError as refusal:
        dice = write_faces(match.position.dice)
        return element.SCRIPT_REFUSED.format(move=match.move_text(move), dice=dice, why=refusal)
    return ""
