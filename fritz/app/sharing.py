"""Sending and opening challenges, results and games."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from fritz.app.base import Handler
from fritz.app.reviewing import Reviews
from fritz.games import GAMES
from fritz.session import links
from fritz.session.links import Kind
from fritz.session.match import Match
from fritz.session.record import Mode, new_id
from fritz.session.saves import Save, UnreadableError
from fritz.ui import sharing as views
from fritz.ui.sharing import Parcel
from fritz.ui.widgets import Notice
from fritz.words import menus, sharing

if TYPE_CHECKING:
    from fritz.app.page import Page


class Sharing(Handler):
    def __init__(self, page: "Page") -> None:
        self.page = page
        self._parcel = Parcel("", "", "", "")
        self._challenge: Match | None = None

    # Sending

    def _offer(self, parcel: Parcel) -> None:
        self._parcel = parcel
        self.page.dialog = lambda: views.parcel_dialog(self._parcel, self.page.host.can_share)

    def _offer_link(self, title: str, help_text: str, make: Callable[[Match], str]) -> None:
        if not (match := self.page.screen.match):
            return
        address, fragment = self.page.host.public_url, make(match)
        if address:
            self._offer(Parcel(title, help_text, sharing.LINK, f"{address}#{fragment}"))
        else:
            self._offer(Parcel(title, f"{help_text} {sharing.NO_ADDRESS}", sharing.CODE, fragment))

    def on_challenge(self, _: str) -> None:
        self._offer_link(sharing.CHALLENGE_TITLE, sharing.CHALLENGE_HELP, links.challenge_link)

    def on_result(self, _: str) -> None:
        self._offer_link(sharing.RESULT_TITLE, sharing.RESULT_HELP, links.result_link)

    def on_game(self, _: str) -> None:
        self._offer_link(sharing.GAME_TITLE, sharing.GAME_HELP, links.game_link)

    def on_daily(self, _: str) -> None:
        if match := self.page.screen.match:
            text = f"{views.daily_result(match)}\n{self.page.host.public_url}".strip()
            self._offer(Parcel(sharing.DAILY_TITLE, sharing.DAILY_HELP, sharing.RESULT, text))

    def on_copy(self, _: str) -> None:
        self.page.copy(self._parcel.text, lambda: self.page.tell(Notice(menus.COPY_BY_HAND)))

    def on_share(self, _: str) -> None:
        self.page.host.share(self._parcel.text)

    def on_qr(self, _: str) -> None:
        parcel = self._parcel

        async def draw() -> None:
            code = views.qr_code(await self.page.host.qr_modules(parcel.text))
            if self._parcel is parcel:
                self._parcel = parcel._replace(qr=code)

        self.page.spawn(draw)

    # Setting a challenge

    def on_new(self, _: str) -> None:
        self.page.dialog = lambda: views.new_challenge_dialog(self.page.settings.name1)

    def on_start(self, _: str) -> None:
        name = self.page.settings.name1 or menus.DEFAULT_NAMES[0]
        self.page.save_settings()
        self.page.begin(self.page.new_record(Mode.SOLO, (name, name), GAMES["yatzy"].start(0)))

    # Receiving

    def on_paste(self, problem: str) -> None:
        self.page.typed["code"] = self.page.typed.get("code", "") if problem else ""
        self.page.dialog = lambda: views.paste_dialog(self.page.typed["code"], problem)

    def on_open_pasted(self, _: str) -> None:
        try:
            self._open(self.page.typed.get("code", ""))
        except UnreadableError as error:
            self.on_paste(str(error))
            self.page.host.announce(str(error))

    def on_open(self, fragment: str) -> None:
        try:
            self._open(fragment)
        except UnreadableError as error:
            self.page.tell(Notice(str(error)))

    def _open(self, text: str) -> None:
        kind, match = links.read_link(text)
        if kind == Kind.GAME:
            self.page.part("reviewing", Reviews).look_through(match)
        elif kind == Kind.RESULT:
            self._take_result(match)
        elif reply := self._reply_to(match):
            self.page.open_game(reply.record.id)
        else:
            self._challenge = match
            if self.page.settings.name1 == match.record.names[0]:  # The sender's own device, and somebody else's go.
                self.page.settings = self.page.settings._replace(name1="")
            self.page.dialog = lambda: views.invitation_dialog(match, self.page.settings.name1)

    def _reply_to(self, challenge: Match) -> Save | None:
        script, seed = ";".join(challenge.choices(0)), challenge.record.seed
        replies = (save for save in self.page.library.saves() if save.record.mode == Mode.REPLY)
        return next((save for save in replies if (save.record.seed, save.record.script) == (seed, script)), None)

    def on_accept(self, _: str) -> None:
        page, challenge = self.page, self._challenge
        if challenge is None:
            return
        if reply := self._reply_to(challenge):
            page.open_game(reply.record.id)
            return
        page.save_settings()
        name = page.settings.name1 or menus.DEFAULT_NAMES[1]
        page.begin(links.reply_record(challenge, new_id(), page.host.now(), name))

    def _take_result(self, result: Match) -> None:
        # A link never replaces a stored game, whatever id it claims.
        if self.page.library.game_text(result.record.id) is None:
            self.page.library.save(result)
        self.page.open_game(result.record.id)
