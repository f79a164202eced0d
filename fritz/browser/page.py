"""Starts the page, and gives it the rest of the tab: storage, the address, files and the screen lock."""

from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from fritz.app.host import LoadError
from fritz.app.page import Page
from fritz.browser.host import BrowserHost
from fritz.browser.storage import WebStorage
from fritz.session.library import CURRENT_KEY, StorageError

PREFETCH_AFTER_SECONDS = 1


class TabHost(BrowserHost):
    def __init__(self, shell: Any) -> None:
        super().__init__(shell)
        self.storage = WebStorage("localStorage", shell.prefix)
        self._tab_storage = WebStorage("sessionStorage", shell.prefix)
        self.public_url: str = shell.publicUrl
        self.single_file: bool = shell.singleFile
        self.can_share = hasattr(js.navigator, "share")

    def current_game(self) -> str:
        """This tab's own game, or in a new tab the one last on any screen."""
        own = self._tab_storage.get(CURRENT_KEY)
        return (self.storage.get(CURRENT_KEY) or "") if own is None else own

    def set_current_game(self, game_id: str) -> None:
        for storage in (self._tab_storage, self.storage):
            with suppress(StorageError):
                storage.set(CURRENT_KEY, game_id)

    def clear_fragment(self) -> None:
        js.history.replaceState(None, "", js.location.href.partition("#")[0])

    def set_theme(self, theme: str) -> None:
        js.document.documentElement.dataset.theme = theme

    def keep_awake(self, wanted: bool) -> None:
        self.shell.dom.keepAwake(wanted)

    def apply_update(self) -> None:
        self.shell.applyUpdate()

    def share(self, text: str) -> None:
        self.shell.dom.share(text)

    def download(self, name: str, data: bytes) -> None:
        self.shell.dom.download(name, to_js(data))

    async def chosen_file(self, most_bytes: int) -> bytes:
        return bytes((await self._surface.chosenFile(most_bytes)).to_bytes())

    async def qr_modules(self, text: str) -> list[list[bool]]:
        try:
            modules: list[list[bool]] = (await self.shell.script("qr")).encode(text).data.to_py()
        except JsException as error:
            raise LoadError("qr") from error
        return modules

    async def prefetch(self) -> None:
        """Fetch the late code while the player looks around. If that fails, whatever needs it will say so."""
        await self.sleep(PREFETCH_AFTER_SECONDS)
        with suppress(LoadError):
            await self.load_code()


def _fragment() -> str:
    """The address's fragment, decoded as a form value is: that never fails, and reads `+` as a space."""
    return str(js.URLSearchParams.new("f=" + js.location.hash[1:].replace("&", "%26")).get("f"))


def _start_form() -> dict[str, str]:
    form = js.document.getElementById("start")
    return dict(js.Object.fromEntries(js.FormData.new(form)).to_py()) if form else {}


def start() -> None:
    shell = js.fritzShell
    host = TabHost(shell)
    page = Page(host)

    def storage_changed(event: Any) -> None:
        cleared = not isinstance(event.key, str)
        if cleared or event.key.startswith(shell.prefix):
            page.safely(lambda: page.storage_changed(None if cleared else event.key.removeprefix(shell.prefix)))

    host.attach(page, js.document.getElementById("app"), js.document)
    js.addEventListener("storage", host.proxy(storage_changed))
    js.addEventListener("hashchange", host.proxy(lambda _: page.safely(lambda: page.open_fragment(_fragment()))))
    page.safely(lambda: page.start(_fragment(), _start_form(), shell.earlyAction))
    js.document.dispatchEvent(js.Event.new("fritz-ready"))
    js.performance.mark("fritz-ready")
    shell.watch(host.proxy(lambda news: page.safely(lambda: page.site_changed(news))))
    host.spawn(host.prefetch())
