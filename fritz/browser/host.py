import asyncio
import traceback
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from fritz.browser import packs
from fritz.browser.intl import IntlConventions
from fritz.browser.storage import WebStorage
from fritz.language import use_conventions
from fritz.shell.display import Display
from fritz.shell.host import CancelTask, LoadError


class BrowserHost:
    def __init__(self, shell: Any, prefix: str) -> None:
        packs.finish_starting()
        use_conventions(IntlConventions)
        self.shell = shell
        self.storage = WebStorage("localStorage", prefix)
        self._surface: Any = None
        self._proxies: list[Any] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._drawn = ""

    def attach(self, display: Display, container: Any, keyboard: Any) -> None:
        """Let a display draw into `container`, and give it the keys that reach `keyboard`."""
        callbacks = (self.proxy(callback) for callback in (display.tap, display.press, display.fill_field))
        self._surface = self.shell.dom.mount(container, keyboard, *callbacks)

    def detach(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._surface.unmount()
        while self._proxies:
            self._proxies.pop().destroy()

    def proxy(self, callback: Callable[..., object]) -> Any:
        """Wrap a callback so that JavaScript can call it. `detach` frees the wrapper."""
        self._proxies.append(create_proxy(callback))
        return self._proxies[-1]

    def draw(self, markup: str) -> None:
        if markup != self._drawn:
            self._drawn = markup
            self._surface.draw(markup)

    def announce(self, text: str) -> None:
        self._surface.announce(text)

    def forget_announcements(self) -> None:
        self._surface.forgetAnnouncements()

    def guard_double_tap(self) -> None:
        self._surface.guardDoubleTap()

    def play_sound(self, name: str) -> None:
        async def play() -> None:
            with suppress(JsException):  # Silence is no reason to stop a game.
                (await self.shell.script("sound")).play(name)

        self.spawn(play())

    def report(self, error: BaseException) -> None:
        js.console.error("".join(traceback.format_exception(error)))

    def spawn(self, work: Coroutine[None, None, None]) -> CancelTask:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task.cancel

    def now(self) -> str:
        utc = js.Date.new()
        local = js.Date.new(utc.getTime() - utc.getTimezoneOffset() * 60_000)
        return str(local.toISOString())[:19]

    def zone(self) -> int:
        return -int(js.Date.new().getTimezoneOffset())

    def copy(self, text: str) -> Awaitable[bool]:
        copied: Awaitable[bool] = self.shell.dom.copy(text)
        return copied

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def load(self, name: str) -> bytes:
        try:
            return bytes((await self.shell.load(name)).to_bytes())
        except JsException as error:
            raise LoadError(name) from error

    async def script(self, name: str) -> Any:
        """Return one of the JavaScript modules that are fetched on demand."""
        try:
            return await self.shell.script(name)
        except JsException as error:
            raise LoadError(name) from error

    async def load_code(self) -> None:
        if packs.LATER not in packs.installed:
            packs.install(packs.LATER, await self.load("later.zip"))
