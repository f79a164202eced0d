"""The script embed.js makes one `Element` for each <fritz-game> in a page. They all share one runtime."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from fritz.browser import packs
from fritz.browser.host import BrowserHost
from fritz.language import ENGLISH, Language, speaking, use_language

if TYPE_CHECKING:
    from fritz.features.embed.screen import Detail

STORAGE_PREFIX = "fritz:element:"

_languages = {ENGLISH.code: ENGLISH}
"""Each language is read once, so that the elements which use it share their cached views."""


class Element(BrowserHost):
    def __init__(self, shell: Any, container: Any, dispatch: Any) -> None:
        super().__init__(shell, STORAGE_PREFIX)
        if packs.LATER not in packs.installed:  # It has arrived, and reading the attributes cannot wait for it.
            packs.install(packs.LATER, shell.lateCode.to_bytes())
        from fritz.features.embed.element import GameElement

        self._dispatch, self._language_context = dispatch, speaking(ENGLISH)
        self._element = GameElement(self)
        self._run = self._element.display.jobs.run
        self.attach(self._element.display, container, container)

    def proxy(self, callback: Callable[..., object]) -> Any:
        def in_own_language(*arguments: object) -> object:
            with self._language_context:
                return callback(*arguments)

        return super().proxy(in_own_language)

    def emit(self, event: str, detail: "Detail") -> None:
        self._dispatch(event, json.dumps(detail))

    def speak(self, code: str, file: Any) -> None:
        """Switch to a language. `file` holds the bytes of its catalogue, which English does not need."""
        if code not in _languages:
            _languages[code] = Language.from_bytes(file.to_bytes())
        with self._language_context:
            use_language(_languages[code])
            if self._drawn:
                self._run(self._element.language_changed)

    def configure(self, attributes: str) -> None:
        with self._language_context:
            self._run(lambda: self._element.configure(json.loads(attributes)))

    def reset(self) -> None:
        with self._language_context:
            self._run(self._element.reset)

    def close(self) -> None:
        self.detach()
        # These hold the element's DOM, which should not have to wait for Python's collector.
        self._surface = self._dispatch = None
