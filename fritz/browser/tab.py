"""Start the page, and connect it to the browser tab's storage, address, files and screen lock."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import JsException, to_js

from fritz.app.kept_screen import kept_screen
from fritz.app.page import Page
from fritz.app.routes import Home
from fritz.browser import packs
from fritz.browser.host import BrowserHost
from fritz.browser.storage import WebStorage
from fritz.language import ENGLISH, Language, conventions, use_language
from fritz.shell.host import LoadError, NewHome
from fritz.signals import Signal

if TYPE_CHECKING:
    from fritz.remote.network import Network
    from fritz.shell.device import Device

PREFETCH_AFTER_SECONDS = 1


class TabHistory:
    def __init__(self, dom: Any) -> None:
        self._dom = dom

    def present(self) -> tuple[list[str], str]:
        """Return the trail that the present history entry holds, if any, and the entry's address."""
        trail, address = self._dom.readEntry().to_py()
        return trail, address

    @property
    def would_skip_a_push(self) -> bool:
        return bool(self._dom.wouldSkipAPush())

    def push(self, trail: list[str], address: str) -> bool:
        return bool(self._dom.writeEntry("pushState", to_js(trail), address))

    def replace(self, trail: list[str], address: str) -> bool:
        return bool(self._dom.writeEntry("replaceState", to_js(trail), address))

    def go_back(self, entries: int) -> None:
        js.history.go(-entries)


class TabHost(BrowserHost):
    def __init__(self, shell: Any) -> None:
        super().__init__(shell, shell.prefix)
        self.tab_storage = WebStorage("sessionStorage", shell.prefix)
        self.history = TabHistory(shell.dom)
        self.public_url: str = shell.publicUrl
        self.site_name: str = shell.siteName
        self.single_file: bool = shell.singleFile
        self.relay: str = shell.relay
        self.site_news = ""
        self.suggested_relay: str = shell.suggestedRelay
        self.visibility_changed: Signal[()] = Signal()
        self._title_news = ""
        self.can_share = hasattr(js.navigator, "share")
        self.after_drawing: Callable[[], None] | None = None
        """Nothing is drawn until this callback is set, so the screen that came with the page stays."""

    def draw(self, markup: str) -> None:
        if self.after_drawing:
            super().draw(markup)
            self.after_drawing()

    @property
    def site_url(self) -> str:
        return str(js.URL.new(".", self.public_url or js.location.href).href)

    @property
    def has_late_code(self) -> bool:
        return packs.LATER in packs.installed

    @property
    def device(self) -> "Device":
        from fritz.browser.device import BrowserDevice

        return BrowserDevice(self)

    @property
    def network(self) -> "Network":
        from fritz.browser.network import BrowserNetwork

        return BrowserNetwork(self)

    @property
    def language_names(self) -> dict[str, str]:
        return dict(self.shell.languageNames.to_py())

    async def set_language(self, setting: str) -> None:
        code = self.shell.languageFor(setting)
        use_language(ENGLISH if code == ENGLISH.code else Language.from_bytes(await self.load(f"language/{code}.json")))
        self.shell.showLanguage(code)

    def set_theme(self, theme: str) -> None:
        js.document.documentElement.dataset.theme = theme

    def set_title_news(self, news: str) -> None:
        title, self._title_news = js.document.title.removeprefix(self._title_news), news and f"{news} · "
        js.document.title = self._title_news + title

    def keep_awake(self, wanted: bool) -> None:
        self.shell.dom.keepAwake(wanted)

    def apply_update(self) -> None:
        self.shell.applyUpdate()

    def share(self, text: str) -> Awaitable[bool]:
        shared: Awaitable[bool] = self.shell.dom.share(text)
        return shared

    def download(self, name: str, data: bytes) -> None:
        self.shell.dom.download(name, to_js(data), "image/svg+xml" if name.endswith(".svg") else "application/json")

    async def define_element(self) -> None:
        from fritz.browser.element import Element

        try:
            await self.shell.dom.defineElement(self.proxy(Element))
        except JsException as error:
            raise LoadError("embed.js") from error

    def new_home(self) -> NewHome:
        found = self.shell.newHome()
        return NewHome(found.address, found.link)

    async def download_from_site(self, path: str) -> bool:
        return bool(await self.shell.dom.downloadFromSite(path))

    async def chosen_file(self, most_bytes: int) -> bytes:
        return bytes((await self._surface.chosenFile(most_bytes)).to_bytes())

    async def qr_modules(self, text: str) -> list[list[bool]]:
        try:
            modules: list[list[bool]] = (await self.shell.script("qr")).encode(text).data.to_py()
        except JsException as error:
            raise LoadError("qr") from error
        return modules


def start() -> None:
    shell = js.fritzShell
    if shell.languageFile:
        use_language(Language.from_bytes(shell.languageFile.to_bytes()))
    host = TabHost(shell)
    page = Page(host)
    session = page.session

    def storage_changed(event: Any) -> None:
        cleared = not isinstance(event.key, str)
        if cleared or event.key.startswith(shell.prefix):
            page.storage_changed(None if cleared else event.key.removeprefix(shell.prefix))

    def site_changed(news: str) -> None:
        host.site_news = news
        page.site_changed()

    def is_loading() -> bool:
        # A kept start screen lists the stored games, which must not vanish while a long history is read.
        is_listing = shell.showsKeptScreen and session.is_reading_library and session.router.route == Home()
        return session.router.is_loading or is_listing

    async def prefetch() -> None:
        await host.sleep(PREFETCH_AFTER_SECONDS)
        conventions().listed(map(conventions().number, (1, 2)))  # `Intl` is slow the first time, and a tap would wait.
        await page.prefetch()

    def ready() -> None:
        for code in shell.earlyTaps.to_py():
            page.display.tap(code)
        host.after_drawing = shell.keepScreens(host.proxy(lambda: to_js(kept_screen(session))))
        page.display.draw()
        js.document.dispatchEvent(js.Event.new("fritz-ready"))
        js.performance.mark("fritz-ready")
        shell.watch(host.proxy(site_changed))
        host.spawn(prefetch())

    async def ready_once_loaded() -> None:
        while is_loading():
            await host.sleep(0)
        ready()

    host.attach(page.display, js.document.getElementById("app"), js.document)
    js.addEventListener("storage", host.proxy(storage_changed))
    js.addEventListener("popstate", host.proxy(lambda _event: page.arrived(*host.history.present())))
    js.document.addEventListener("visibilitychange", host.proxy(lambda _event: page.visibility_changed()))
    page.start(*host.history.present(), shell.earlyFields.to_py())
    if is_loading():
        host.spawn(ready_once_loaded())
    else:
        ready()
