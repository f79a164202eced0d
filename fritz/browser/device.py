from collections.abc import Awaitable, Callable
from typing import Any

import js
from pyodide.ffi import JsException

from fritz.browser.host import BrowserHost
from fritz.shell.device import IncomingExport, Installing


class BrowserDevice:
    def __init__(self, host: BrowserHost) -> None:
        self._host, self._shell, self._agent = host, host.shell, str(js.navigator.userAgent)

    @property
    def installing(self) -> Installing:
        agent = self._agent
        if self._shell.singleFile:
            return Installing.IMPOSSIBLE
        if js.matchMedia("(display-mode: standalone)").matches or getattr(js.navigator, "standalone", False):
            return Installing.DONE
        if self._shell.canInstall():
            return Installing.BUTTON
        # An iPad calls itself a Mac, but no Mac has a touch screen.
        if "iPhone" in agent or "iPad" in agent or ("Macintosh" in agent and js.navigator.maxTouchPoints > 1):
            return Installing.HOME_SCREEN
        if "Firefox/" in agent and "Android" not in agent:
            return Installing.IMPOSSIBLE
        return Installing.DOCK if "Macintosh" in agent and "Chrome/" not in agent else Installing.MENU

    @property
    def prompts_to_persist(self) -> bool:
        return "Firefox/" in self._agent  # No feature tells it: the others decide by themselves.

    async def is_persistent(self) -> bool:
        return await _storage_says("persisted")

    async def persist(self) -> bool:
        return await _storage_says("persist")

    def install(self) -> None:
        self._shell.install()

    def paste(self) -> Awaitable[str]:
        can_read = hasattr(getattr(js.navigator, "clipboard", None), "readText")
        return _text_or_nothing(js.navigator.clipboard.readText() if can_read else None)

    def send_export(self, export: Callable[[], bytes]) -> bool:
        return bool(self._shell.sendExport(self._host.proxy(lambda: export().decode())))

    async def fetch_export(self, ticket: str, most_bytes: int) -> IncomingExport | None:
        found = await self._shell.receiveExport(ticket, most_bytes)
        return IncomingExport(found.sender, bytes(found.bytes.to_bytes())) if found else None


async def _storage_says(question: str) -> bool:
    try:
        return bool(await getattr(js.navigator.storage, question)())
    except (AttributeError, JsException):
        return False  # No secure context, or storage is blocked.


async def _text_or_nothing(reading: Any) -> str:
    try:
        return "" if reading is None else str(await reading)
    except JsException:
        return ""
