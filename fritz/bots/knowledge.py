"""The data that the computer players and the coach think with, and the turns that they have solved."""

from collections.abc import Callable
from typing import TypeVar, cast

from fritz.bots import datafile, duel_network, fritz_turn, network, yatzy_table, yatzy_turn
from fritz.bots.datafile import DataError
from fritz.bots.duel_breadth import Breadth
from fritz.bots.duel_plan import Plan
from fritz.bots.duel_search import Search
from fritz.bots.turn import Position, Turn, known_position
from fritz.bots.work import Work
from fritz.games import GAMES
from fritz.games.fritz import rules as fritz
from fritz.games.fritz.sheet import Sheet as FritzSheet
from fritz.games.protocol import IllegalMoveError, S, State
from fritz.games.refusals import Reason
from fritz.games.yatzy import rules as yatzy
from fritz.games.yatzy.sheet import Sheet as YatzySheet
from fritz.match.seats import GAMBLER

K = TypeVar("K")
V = TypeVar("V")
Loaded = TypeVar("Loaded", network.Network, duel_network.DuelNetwork, yatzy_table.PointsToCome)
TurnKey = tuple[FritzSheet, FritzSheet] | tuple[int | None, ...]

FILES = (network.FILE, duel_network.FILE, *yatzy_table.FILES.values())
FILES_KEPT = 3
TURNS_KEPT = 6
SEARCHES_KEPT = 2


class Knowledge:
    """Holds the few files and turns that were used last. Given `read`, it fetches each file itself when needed."""

    def __init__(self, read: Callable[[str], bytes] | None = None, files_kept: int = FILES_KEPT) -> None:
        self._read, self._files_kept = read, files_kept
        self._files: dict[str, bytes | network.Network | duel_network.DuelNetwork | yatzy_table.PointsToCome] = {}
        """Each is compressed until its first use."""
        self._turns: dict[TurnKey, fritz_turn.FritzTurn | yatzy_turn.YatzyTurn] = {}
        self._searches: dict[tuple[YatzySheet, YatzySheet, Breadth], Search] = {}

    def missing(self, view: State, level: str = "expert") -> list[str]:
        """The files of assets/data that must be added before this level thinks about this position."""
        if self._read or GAMES[view.game].outcome(view):
            return []
        for_wins = level == GAMBLER and isinstance(view, yatzy.Position)
        needed = [name for name in (_file_for(view), duel_network.FILE if for_wins else None) if name]
        for name in filter(self._files.__contains__, needed):
            # Or adding the others could push it out.
            _keep(self._files, name, self._files[name], self._files_kept)
        return [name for name in needed if name not in self._files]

    def add(self, name: str, data: bytes) -> None:
        """Take in a file. One that is damaged or of another version raises `DataError` and changes nothing."""
        if name not in FILES:
            raise DataError(f"{name} is not one of Fritz's data files")
        _keep(self._files, name, datafile.checked_body(name, data), self._files_kept)

    def turn(self, view: S) -> Work[Turn[S]]:
        """The mover's turn as the expert sees it, solved for this view."""
        if GAMES[view.game].outcome(view):
            raise IllegalMoveError(Reason.GAME_OVER)
        position = known_position(view)
        key = turn_key(position)
        kept = self._turns.get(key)
        if kept is None or not _covers(kept, position):
            kept = yield from self._expert_turn(position)
        _keep(self._turns, key, kept, TURNS_KEPT)
        turn = cast(Turn[S], kept)
        yield from turn.solve(view)
        return turn

    def search(self, view: yatzy.Position, breadth: Breadth) -> Work[Search]:
        """The mover's round as the gambler sees it."""
        key = (view.mine, view.sheets[1 - view.mover], breadth)
        search = self._searches.get(key)
        if search is None:
            mine, theirs = (yield from self._plan(key[0])), (yield from self._plan(key[1]))
            judge = yield from self._loaded(duel_network.FILE, duel_network.load)
            search = Search(mine, theirs, judge.chance, breadth)
        if dropped := _keep(self._searches, key, search, SEARCHES_KEPT):
            dropped.forget()
        return search

    def _plan(self, sheet: YatzySheet) -> Work[Plan]:
        turn = yield from self.turn(yatzy.Position((sheet, sheet)))
        assert isinstance(turn, yatzy_turn.YatzyTurn)
        plan = Plan(sheet, turn)
        yield from plan.prepare()
        return plan

    def _expert_turn(self, view: Position) -> Work[fritz_turn.FritzTurn | yatzy_turn.YatzyTurn]:
        name = _file_for(view)
        if isinstance(view, fritz.Position):
            return (yield from fritz_turn.expert_turn(view, (yield from self._loaded(network.FILE, network.load))))
        table = (yield from self._loaded(name, lambda numbers: yatzy_table.load(numbers, view.round))) if name else None
        return (yield from yatzy_turn.expert_turn(view.mine, table))

    def _loaded(self, name: str, load: Callable[[datafile.Numbers], Work[Loaded]]) -> Work[Loaded]:
        if name not in self._files:
            if not self._read:
                raise DataError(f"{name} has not been loaded")
            self.add(name, self._read(name))
        held = self._files[name]
        loaded = (yield from load((yield from datafile.read(held)))) if isinstance(held, bytes) else cast(Loaded, held)
        _keep(self._files, name, loaded, self._files_kept)
        return loaded


def turn_key(view: Position) -> TurnKey:
    """What stays the same all through a turn, and tells it from any other."""
    if isinstance(view, fritz.Position):
        return view.mine._replace(extra_rolls=0), view.theirs
    return view.mine.entries


def _covers(turn: fritz_turn.FritzTurn | yatzy_turn.YatzyTurn, view: Position) -> bool:
    """A turn of Yatzy Duel that was solved after a joker has no values for the time before it."""
    if isinstance(turn, yatzy_turn.YatzyTurn) and isinstance(view, yatzy.Position):
        return turn.sheet.jokers >= view.mine.jokers
    return True


def _file_for(view: State) -> str | None:
    return yatzy_table.FILES.get(view.round) if isinstance(view, yatzy.Position) else network.FILE


def _keep(held: dict[K, V], key: K, value: V, most: int) -> V | None:
    """Gives what had to make room."""
    held.pop(key, None)
    held[key] = value
    return held.pop(next(iter(held))) if len(held) > most else None
