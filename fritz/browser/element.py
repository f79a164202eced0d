"""The Python side of one <fritz-game>. embed.js makes one of these for each element, all in one runtime."""

import json
from typing import Any

from fritz.browser import packs
from fritz.browser.host import BrowserHost
from fritz.features.embed.app import ElementApp
from fritz.features.embed.screen import Detail

STORAGE_PREFIX = "fritz:element:"


class Element(BrowserHost):
    def __init__(self, shell: Any, container: Any, dispatch: Any) -> None:
        super().__init__(shell, STORAGE_PREFIX)
        if packs.LATER not in packs.installed:  # It has arrived, and reading the attributes cannot wait for it.
            packs.install(packs.LATER, shell.lateCode.to_bytes())
        self._dispatch = dispatch
        self._app = ElementApp(self)
        self.attach(self._app, container, container)

    def emit(self, event: str, detail: Detail) -> None:
        self._dispatch(event, json.dumps(detail))

    def configure(self, attributes: str) -> None:
        self._app.safely(lambda: self._app.configure(json.loads(attributes)))

    def reset(self) -> None:
        self._app.safely(self._app.reset)

    def close(self) -> None:
        self.detach()
        # These hold the element's DOM, which should not have to wait for Python's collector.
        self._surface = self._dispatch = None
