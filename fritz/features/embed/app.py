"""A <fritz-game>: it reads its attributes, and starts afresh when they ask for another game."""

from collections.abc import Mapping
from typing import Protocol

from fritz.features.embed import views
from fritz.features.embed.attributes import NAMES, Attributes, BadAttributeError, read_attributes
from fritz.features.embed.saving import ElementSave
from fritz.features.embed.screen import ConfiguredScreen, Detail, ElementScreen
from fritz.features.embed.views import StartAgain
from fritz.gameplay.actions import Speak
from fritz.shell.actions import Action
from fritz.shell.app import App
from fritz.shell.frame import Notice
from fritz.shell.host import Host
from fritz.shell.html import Html
from fritz.shell.jobs import between_frames
from fritz.shell.screen import Screen
from fritz.store.library import Library
from fritz.store.tips import TIPS_KEY, Tips

CHECK_AFTER_SECONDS = 1.0
"""So that all the elements of a page are drawn first."""


class ElementHost(Host, Protocol):
    def emit(self, event: str, detail: Detail) -> None: ...


class _NoGame(Screen):
    name = "element"

    def __init__(self, mistake: BadAttributeError | None) -> None:
        self._mistake = mistake

    def view(self) -> Html:
        return views.mistake(self._mistake, can_restart=self._mistake is None)


class ElementApp(App):
    host: ElementHost

    def __init__(self, host: ElementHost) -> None:
        super().__init__(host)
        self._attributes: Attributes | None = None
        self._unstored_tips, self._began_readonly = self.tips, False
        self._warnings: set[tuple[str, str]] = set()
        self._warning: Notice | None = None
        self._events: list[tuple[str, Detail]] = []

    def draw(self) -> None:
        """Events follow the drawing, so that a listener finds what they tell of."""
        super().draw()
        while self._events:
            self.host.emit(*self._events.pop(0))

    def _emit(self, event: str, detail: Detail) -> None:
        self._events.append((event, detail))

    def abandon_screen(self) -> None:
        self.set_screen(_NoGame(None))

    def configure(self, given: Mapping[str, str]) -> None:
        self.jobs.stop("warnings")
        if self.notice and self.notice is self._warning:  # It comes back, unless this change has mended the fault.
            self.notice = None
            self._warnings.clear()
        was = self.screen
        self._follow(given)
        if self.screen is was and "readonly" in given and not self._began_readonly:
            return  # A page may lock a game, as when its exercise is solved.
        if not {*given} <= {*NAMES} or (self._attributes and (given.get("goal") or given.get("script"))):
            self.jobs.start("warnings", lambda: self._warn_of_faults(given))

    def _follow(self, given: Mapping[str, str]) -> None:
        playing = self.screen if isinstance(self.screen, ConfiguredScreen) else None
        try:
            attributes = self._attributes = read_attributes(given)
        except BadAttributeError as mistake:
            self._attributes = None
            self._emit("error", {"attribute": mistake.attribute, "message": str(mistake)})
            if playing:
                playing.pause(mistake)
            else:
                self.set_screen(_NoGame(mistake))
            return
        if playing and playing.attributes.scenario == attributes.scenario:
            playing.resume(attributes)
        else:
            self._begin(attributes, afresh=False)

    async def _warn_of_faults(self, given: Mapping[str, str]) -> None:
        """A page that has such a fault goes on playing. Each is told once."""
        await self.host.sleep(CHECK_AFTER_SECONDS)
        from fritz.features.embed.findings import Kind, finding

        for attribute, message, kind in await between_frames(self.host, finding(given, quick=True)):
            if kind == Kind.FAULT and (attribute, message) not in self._warnings:
                self._warnings.add((attribute, message))
                self._emit("warning", {"attribute": attribute, "message": message})
                if not self.notice:
                    self.notice = self._warning = views.warning(attribute, message)

    def language_changed(self) -> None:
        """The game stays as it stands. What was said about it in passing goes."""
        self.show(None)
        self.notice = None
        self.host.forget_announcements()
        if isinstance(self.screen, ConfiguredScreen):
            self.screen.forget_words()

    def reset(self) -> None:
        if self._attributes:
            self._begin(self._attributes, afresh=True)

    def _begin(self, attributes: Attributes, *, afresh: bool) -> None:
        self._began_readonly = attributes.readonly
        if attributes.example:
            from fritz.features.embed.example_screen import ExampleScreen

            self.set_screen(ExampleScreen(self, attributes, self._emit))
            return
        key, match = attributes.scenario.storage_key, attributes.new_match(self.host.now())
        save = ElementSave(self.host.storage, key) if key else None
        self.tips = Tips(Library(self.host.storage), f"{key}:{TIPS_KEY}") if key else self._unstored_tips
        kept = save.news_like(match.log) if save else None
        screen = ElementScreen(self, attributes, kept if kept and not afresh else match, save, self._emit)
        self.set_screen(screen)
        if afresh:
            screen.store(match)

    def handle(self, action: Action) -> bool:
        if action != StartAgain():
            return super().handle(action)
        self.reset()
        self.screen.handle(Speak())
        return True
