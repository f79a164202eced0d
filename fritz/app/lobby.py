"""The start screen: its form, and the games that can be resumed."""

from fritz.app.screen import Screen
from fritz.games import GAMES
from fritz.games.protocol import Seat
from fritz.session.record import Mode, Record, daily_id
from fritz.session.saves import Save
from fritz.ui import menus as menu_views
from fritz.ui import phrases
from fritz.ui.html import Html
from fritz.ui.start import Form, site_news, start_screen
from fritz.words import menus


class Lobby(Screen):
    name = "start"
    _starter: Seat | None = None
    """None until somebody picks. Then the last loser is offered (F9)."""
    _problem = ""

    def take_over(self, fields: dict[str, str]) -> None:
        """Carry on from the form as it was filled in before Python started."""
        self.page.settings = self.page.settings.with_values(fields)
        self._starter = 1 if fields.get("starter") == "1" else None

    def _draft(self, mode: Mode) -> tuple[Form, Record]:
        """The form for a game in this mode, and the record that it would begin."""
        chosen = self.page.settings
        if mode == Mode.SCOREPAD:
            chosen = chosen._replace(game="fritz", opponent="friend")
        level = chosen.level if mode == Mode.COMPUTER else ""
        game, names = GAMES[chosen.game], Form(chosen).names
        tally = self.page.standings.tally(self.page.new_record(mode, names, game.start(0), level=level))
        starter = (tally.last_loser or 0) if self._starter is None else self._starter
        # Against the computer, a person plays each Yatzy Duel round first and can then watch its turn.
        first = 0 if level and chosen.game == "yatzy" else starter
        form = Form(chosen, starter, self._problem or phrases.tally(tally, names))
        return form, self.page.new_record(mode, names, game.start(first), level=level)

    @property
    def _mode(self) -> Mode:
        return Mode.COMPUTER if self.page.settings.opponent == "computer" else Mode.TOGETHER

    def view(self) -> Html:
        page = self.page
        news, learn = site_news(page.site_news), not page.host.single_file
        if page.is_reading:
            return start_screen(Form(page.settings, self._starter or 0, self._problem), news=news, learn=learn)
        form, _ = self._draft(self._mode)
        return start_screen(form, page.standings.unfinished(), page.library.damaged(), news, learn)

    def _begin(self, mode: Mode) -> None:
        _, record = self._draft(mode)
        if not record.level and record.names[0].casefold() == record.names[1].casefold():
            self._problem = menus.SAME_NAMES
            self.page.host.announce(self._problem)
            return
        self.page.save_settings()
        self.page.begin(record)

    def on_field_changed(self, subject: str) -> None:
        self._problem = ""
        if subject.startswith("starter "):
            self._starter = int(subject.endswith("1"))
        else:
            self.page.on_field_changed(subject)

    def on_play(self, _: str) -> None:
        self._begin(self._mode)

    def on_scorepad(self, _: str) -> None:
        self.page.dialog = lambda: menu_views.scorepad_dialog(self._draft(Mode.SCOREPAD)[0])

    def on_start_scorepad(self, _: str) -> None:
        self._begin(Mode.SCOREPAD)

    def on_daily(self, _: str) -> None:
        page = self.page
        now = page.host.now()
        today = daily_id(now[:10])
        if isinstance(page.library.game(today), Save):
            page.open_game(today)
            return
        names = page.settings.name1 or menus.DEFAULT_NAMES[0], menus.LEVEL_NAMES["expert"]
        record = page.new_record(Mode.DAILY, names, GAMES["yatzy"].start(0), date=now, seed=today, level="expert")
        # A damaged first try keeps its place, so this one is a second.
        page.begin(record if page.library.game_text(today) else record._replace(id=today))

    def on_menu(self, _: str) -> None:
        self.page.show(menu_views.main_menu(self.page.host.single_file))

    def on_more(self, _: str) -> None:
        self.page.show(menu_views.more_ways())

    def on_update(self, _: str) -> None:
        self.page.save_settings()
        self.page.host.apply_update()
