"""This is the `Network` of a real browser. Its JavaScript is fetched when it is first needed."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, to_js

from fritz.browser.host import BrowserHost

RETRY_SECONDS = 3


class BrowserNetwork:
    def __init__(self, host: BrowserHost) -> None:
        self._host = host
        self.can_encrypt = hasattr(js.crypto, "subtle")

    async def new_keys(self) -> tuple[str, str]:
        private_key, public_key = await (await self._host.script("ciphers")).newKeys()
        return private_key, public_key

    async def agree(self, private_key: str, public_key: str) -> str:
        return str(await (await self._host.script("ciphers")).agree(private_key, public_key))

    async def encrypt(self, secret: str, label: str, plain: bytes) -> bytes:
        return bytes((await (await self._host.script("ciphers")).encrypt(secret, label, to_js(plain))).to_bytes())

    async def decrypt(self, secret: str, label: str, encrypted: bytes) -> bytes:
        return bytes((await (await self._host.script("ciphers")).decrypt(secret, label, to_js(encrypted))).to_bytes())

    def open_room(
        self, relay: str, room: str, on_text: Callable[[str, bool], None], on_connected: Callable[[bool], None]
    ) -> "RelayRoom":
        return RelayRoom(self._host, relay, room, [create_proxy(on_text), create_proxy(on_connected)])

    def show(self, game_id: str) -> None:
        self._host.shell.dom.showGame(game_id)

    async def is_shown(self, game_id: str) -> bool:
        return bool(await self._host.shell.dom.isGameShown(game_id))


class RelayRoom:
    def __init__(self, host: BrowserHost, relay: str, room: str, listeners: list[Any]) -> None:
        self._host, self._listeners = host, listeners
        self._room: Any = None
        self._stop_opening = host.spawn(self._open(relay, room))

    async def _open(self, relay: str, room: str) -> None:
        shell = self._host.shell
        while self._room is None:
            try:
                self._room = (await shell.script("relay")).openRoom(relay, room, shell.script, *self._listeners)
            except JsException:
                await self._host.sleep(RETRY_SECONDS)

    def publish(self, topic: str, text: str) -> None:
        if self._room is not None:
            self._room.publish(topic, text)

    def close(self) -> None:
        self._stop_opening()
        if self._room is not None:
            self._room.close()
        while self._listeners:
            self._listeners.pop().destroy()
