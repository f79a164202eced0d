"""A `Channel` through assets/js/relay.js, which is loaded when the first one opens."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException, create_proxy

from fritz.browser.host import BrowserHost
from fritz.shell.host import LONGEST_CHANNEL_TEXT, Presence

RETRY_SECONDS = 3


class RelayChannel:
    def __init__(
        self,
        host: BrowserHost,
        key: str,
        seat: int,
        on_text: Callable[[str], None],
        on_presence: Callable[[Presence], None],
    ) -> None:
        self._host = host
        self._unsent: str | None = None
        self._channel: Any = None
        self._proxies = [create_proxy(on_text), create_proxy(lambda name: on_presence(Presence(name)))]
        self._stop_opening = host.spawn(self._open(key, seat))

    async def _open(self, key: str, seat: int) -> None:
        shell = self._host.shell
        while True:
            try:
                script = await shell.script("relay")
                break
            except JsException:
                await self._host.sleep(RETRY_SECONDS)
        self._channel = script.openChannel(shell.relay, key, seat, shell.script, *self._proxies)
        if self._unsent is not None:
            self._channel.send(self._unsent)

    def send(self, text: str) -> None:
        if len(text) > LONGEST_CHANNEL_TEXT:
            raise ValueError(f"A text can have {LONGEST_CHANNEL_TEXT} characters, and this has {len(text)}.")
        if self._channel is None:
            self._unsent = text
        else:
            self._channel.send(text)

    def close(self) -> None:
        self._stop_opening()
        if self._channel is not None:
            self._channel.close()
        while self._proxies:
            self._proxies.pop().destroy()
