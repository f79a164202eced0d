"""This screen is the Yatzy sheet, with a column for each player. A tap on a cell offers the scores that it can have."""

from fritz.app.routes import Home, OpenScorepad
from fritz.app.screen import PageScreen, back_button
from fritz.app.session import Session
from fritz.boards.yatzy.words import field_name
from fritz.features.scorepad.names import PadNames
from fritz.gameplay.actions import Undo
from fritz.gameplay.views import undo_button
from fritz.games.yatzy.sheet import BONUS_FROM, LOWER, UPPER, Field, possible_scores
from fritz.language import _, conventions
from fritz.shell.actions import Action, OpenDialog
from fritz.shell.html import Content, Html, classes, tag
from fritz.shell.screen import Dialog
from fritz.shell.widgets import button, button_row, card, icon_button, player_name, table, top_bar
from fritz.shell.wording import called, shown_name
from fritz.store.library import SCOREPAD_KEY
from fritz.store.scorepads import Entry, PadGame, read_pad, write_pad

NAMES_ACROSS = 4
"""More names than this stand upright on a phone."""
GAMES_KEPT = 10


class PickScore(OpenDialog):
    seat: int
    field: Field


class WriteScore(Action):
    seat: int
    field: Field
    points: int | None


class NewPadGame(OpenDialog):
    pass


class ScorepadScreen(PageScreen):
    name = "yatzy-scorepad"

    def __init__(self, session: Session, _route: OpenScorepad) -> None:
        self._session = session
        self._first_names = PadNames([session.settings.own_name], self._start)
        self._catch_up()

    def enter(self) -> None:
        self._session.host.keep_awake(True)
        self._session.jobs.subscribe(self._session.library.changed, lambda _key: self._catch_up())

    def leave(self) -> None:
        self._session.host.keep_awake(False)

    def _catch_up(self) -> None:
        """Read what is stored, which another tab may have written."""
        self._games = read_pad(self._session.library.get(SCOREPAD_KEY))
        self._game = self._games[-1] if self._games else PadGame(())
        self._names, self._sheets = [*map(shown_name, self._game.names)], self._game.sheets

    @property
    def _mover(self) -> int | None:
        """This is the first seat with the fewest entries, or None once all sheets are full."""
        unfinished = (seat for seat, sheet in enumerate(self._sheets) if sheet.free)
        return min(unfinished, key=lambda seat: self._sheets[seat].filled, default=None)

    def action_for_key(self, key: str) -> Action | None:
        return Undo() if key.lower() == "u" else NewPadGame() if key == "Enter" and self._mover is None else None

    def dialog(self, wanted: OpenDialog) -> Dialog | None:
        match wanted:
            case PickScore(seat, field):
                held = self._sheets[seat].entries[field]
                scores = sorted(possible_scores(field))
                choices = (button(n, WriteScore(seat, field, n), pressed=n == held or None) for n in scores)
                rub_out = None if held is None else button_row(button(_("Rub out"), WriteScore(seat, field, None)))
                return Dialog(self._cell_name(seat, field), [tag("div", choices, "scores-to-pick"), rub_out])
        return PadNames(self._game.names, self._start) if wanted == NewPadGame() else None

    def fill(self, name: str, value: str) -> bool:
        return self._first_names.fill(name, value)

    def handle(self, action: Action) -> bool:
        self._catch_up()
        entries = self._game.entries
        match action:
            case WriteScore(seat, field, points) if seat < len(self._names):
                self._write((*entries, Entry(seat, field, points)), seat, field)
            case Undo() if entries:
                self._write(entries[:-1], entries[-1].seat, entries[-1].field)
            case Undo():
                self._store(self._games[:-1])
            case _:
                return self._first_names.handle(action)
        return True

    def _start(self, names: tuple[str, ...]) -> None:
        self._store([*self._games, PadGame(names)][-GAMES_KEPT:])

    def _write(self, entries: tuple[Entry, ...], seat: int, field: Field) -> None:
        self._store([*self._games[:-1], self._game._replace(entries=entries)])
        self._session.host.announce(f"{self._cell_label(seat, field)}. {self._status()}")

    def _store(self, games: list[PadGame]) -> None:
        self._session.overlay.close()
        self._session.library.put(SCOREPAD_KEY, write_pad(games))

    def _cell_name(self, seat: int, field: Field) -> str:
        return _("{name}: {move}", name=called(self._names[seat]), move=field_name(field))

    def _cell_label(self, seat: int, field: Field) -> str:
        points = self._sheets[seat].entries[field]
        return f"{self._cell_name(seat, field)}, {_('free') if points is None else points}"

    def _status(self) -> str:
        if self._mover is not None:
            return _("{name}’s turn.", name=called(self._names[self._mover]))
        best = max(sheet.total for sheet in self._sheets)
        winners = [called(name) for name, sheet in zip(self._names, self._sheets, strict=True) if sheet.total == best]
        if winners[1:]:
            return _("{names} share the win, with {n}.", names=conventions().listed(winners), n=best)
        return _("{name} wins, with {n}.", name=winners[0], n=best) if self._names[1:] else _("That makes {n}.", n=best)

    def view(self) -> Html:
        tools = [undo_button(enabled=True), icon_button("people", _("New game"), NewPadGame())] if self._games else None
        content = self._paper() if self._games else card(self._first_names.title, self._first_names.body())
        return tag("main", [top_bar(_("Yatzy scorepad"), back_button(Home()), tools), content], "yatzy-pad")

    def _paper(self) -> Content:
        sheets, mover = self._sheets, self._mover
        bonuses = (sheet.bonus or (None if sheet.bonus_in_reach else 0) for sheet in sheets)
        rows: list[list[Content]] = [
            *(self._row(field, mover) for field in UPPER),
            [_("Sum"), *(sheet.upper for sheet in sheets)],
            [_("Bonus at {n}", n=BONUS_FROM), *bonuses],
            *(self._row(field, mover) for field in LOWER),
            [_("Total"), *(sheet.total for sheet in sheets)],
        ]
        grid = table([_("Field"), *map(player_name, self._names)], rows, classes(crowded=len(sheets) > NAMES_ACROSS))
        again = button(_("New game"), NewPadGame(), "button primary", main=True) if mover is None else None
        return [tag("div", grid, "paper"), tag("div", [tag("p", self._status()), again], "pad-status")]

    def _row(self, field: Field, mover: int | None) -> list[Content]:
        row: list[Content] = [field_name(field)]
        for seat, points in enumerate(sheet.entries[field] for sheet in self._sheets):
            is_newest = any(entry[:2] == (seat, field) for entry in self._game.entries[-1:])
            style = classes("pad-cell", due=seat == mover and points is None, newest=is_newest)
            row.append(button(points, PickScore(seat, field), style, label=self._cell_label(seat, field)))
        return row
