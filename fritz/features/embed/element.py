"""A `GameElement` reads the attributes of one <fritz-game>, and starts afresh when they ask for another game."""

from collections.abc import Mapping
from typing import Protocol

from fritz.authoring.attributes import NAMES, Attributes, BadAttributeError, is_on, read_attributes
from fritz.exercises.exercise import StartAgain
from fritz.features.embed.example_screen import ExampleScreen
from fritz.features.embed.saving import ElementSave
from fritz.features.embed.screen import Detail, ElementScreen, ElementSession, error_card
from fritz.gameplay.actions import Speak
from fritz.language import _
from fritz.shell.actions import Action
from fritz.shell.display import Display
from fritz.shell.host import Host
from fritz.shell.html import Html
from fritz.shell.jobs import between_frames
from fritz.shell.overlay import Notice
from fritz.shell.screen import Handler, Screen
from fritz.store.tips import Tips

CHECK_AFTER_SECONDS = 1.0
"""The search for faults waits this long, so that all the elements of a page are drawn first."""


class ElementHost(Host, Protocol):
    def emit(self, event: str, detail: Detail) -> None: ...


class _NoGame(Screen):
    name = "element"

    def __init__(self, error: BadAttributeError | None) -> None:
        self._error = error

    def view(self) -> Html:
        return error_card(self._error, can_restart=self._error is None)


class GameElement(Handler):
    def __init__(self, host: ElementHost) -> None:
        self._host = host
        self.display = display = Display(host)
        self._session = ElementSession(host, display.overlay, display.jobs, self._emit, Tips())
        self._attributes: Attributes | None = None
        self._game: ElementScreen | ExampleScreen | None = None
        """The game is kept while an error stands in its place, and goes on once that is mended."""
        self._began_readonly = False
        self._warnings: set[tuple[str, str]] = set()
        self._warning: Notice | None = None
        self._events: list[tuple[str, Detail]] = []
        display.handlers.insert(0, self)
        display.drawn.subscribe(self._send_events)
        display.screen_failed.subscribe(lambda: self._show(None))

    def _show(self, game: ElementScreen | ExampleScreen | None) -> None:
        self._game = game
        self.display.set_screen(game or _NoGame(None))

    def _emit(self, event: str, detail: Detail) -> None:
        """Queue an event. It is sent after the next drawing, so that a listener finds what it tells of."""
        self._events.append((event, detail))

    def _send_events(self) -> None:
        while self._events:
            self._host.emit(*self._events.pop(0))

    def configure(self, given: Mapping[str, str]) -> None:
        """Follow the element's attributes, at first and after any of them has changed."""
        overlay, jobs = self._session.overlay, self._session.jobs
        jobs.stop("warnings")
        if overlay.notice and overlay.notice is self._warning:  # It comes back, unless this change has mended it.
            overlay.notice = None
            self._warnings.clear()
        was = self._game
        self._follow(given)
        if was and self._game is was and is_on("readonly", given) and not self._began_readonly:
            return  # A page may lock a game, as when its exercise is solved.
        if not {*given} <= {*NAMES} or (self._attributes and (given.get("goal") or given.get("script"))):
            jobs.start("warnings", lambda: self._warn_of_faults(given))

    def _follow(self, given: Mapping[str, str]) -> None:
        try:
            attributes = self._attributes = read_attributes(given)
        except BadAttributeError as error:
            self._attributes = None
            self._emit("error", {"attribute": error.attribute, "message": str(error)})
            self.display.set_screen(_NoGame(error))
            return
        if self._game and self._game.attributes.scenario == attributes.scenario:
            self._game.resume(attributes)
            if self.display.screen is not self._game:
                self._show(self._game)
        else:
            self._begin(attributes, afresh=False)

    async def _warn_of_faults(self, given: Mapping[str, str]) -> None:
        """Report, once each, the faults that do not stop the game."""
        await self._host.sleep(CHECK_AFTER_SECONDS)
        from fritz.authoring.findings import Severity, search_for_faults

        overlay = self._session.overlay
        for name, message, severity in await between_frames(self._host, search_for_faults(given, quick=True)):
            if severity == Severity.FAULT and (name, message) not in self._warnings:
                self._warnings.add((name, message))
                self._emit("warning", {"attribute": name, "message": message})
                if not overlay.notice:
                    words = _("A warning about the attribute “{attribute}”: {fault}", attribute=name, fault=message)
                    overlay.notice = self._warning = Notice(words)

    def language_changed(self) -> None:
        """Drop all that was said in the earlier language. The game stays as it stands."""
        self._session.overlay.clear()
        self._host.forget_announcements()
        if isinstance(self._game, ElementScreen):
            self._game.controller.commentary.forget_words()

    def reset(self) -> None:
        if self._attributes:
            self._begin(self._attributes, afresh=True)

    def _begin(self, attributes: Attributes, *, afresh: bool) -> None:
        self._began_readonly, key = attributes.readonly, attributes.scenario.storage_key
        if attributes.example:
            self._show(ExampleScreen(self._session, attributes, self._show))
            return
        match = attributes.new_match(self._host.now())
        save = ElementSave(self._host.storage, key, self._session.overlay) if key else None
        if save and (kept := save.read_if_like(match.log)) and not afresh:
            match = kept
        self._show(ElementScreen(self._session, attributes, match, save))
        if save and afresh:
            save.put(match)

    def handle(self, action: Action) -> bool:
        if action == StartAgain():
            self.reset()
            self.display.screen.handle(Speak())
        return action == StartAgain()
