"""A game's spec names its `ComputerPlayer`, and `BotCache` caches what those players load and work out."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Generic, Protocol, TypeVar, cast

from fritz.bots import datafile
from fritz.bots.datafile import DataError
from fritz.bots.levels import WeakerLevels
from fritz.bots.solver import Choice, TurnSolver
from fritz.bots.work import Work
from fritz.dice import Dice
from fritz.games import GAMES
from fritz.games.protocol import IllegalMoveError, Move, NotationError, S, State
from fritz.games.refusals import Reason
from fritz.games.registry import SPECS, load
from fritz.values import Value

FILES_KEPT = 3
SOLVERS_KEPT = 6
SEARCHES_KEPT = 2


class _Search(Protocol):
    def clear(self) -> None: ...


K = TypeVar("K")
V = TypeVar("V")
SearchT = TypeVar("SearchT", bound=_Search)


class Gambler(Value, Generic[S]):
    """A gambler plays for the win, in a game whose expert plays for points."""

    best_move: Callable[[S, "BotCache", Sequence[Dice]], Work[Move]]
    winning_chances: Callable[[S, "BotCache", Sequence[Dice], Iterable[Move]], Work[list[Choice]]]
    has_opponent: Callable[[S], bool]


class ComputerPlayer(Value, Generic[S]):
    """This is all that the shared code needs to know to play one game."""

    values_are_chances: bool
    """True means that the expert's values are winning chances from 0 to 1, and False that they are final totals."""
    expert_solver: Callable[[S, "BotCache"], Work[TurnSolver[S]]]
    turn_key: Callable[[S], Hashable]
    """This returns a cache key that stays the same all through a turn."""
    files_needed: Callable[[S, str], list[str]] = lambda view, level: []
    """This says which files of assets/data a level needs for a position."""
    weaker_levels: WeakerLevels[S] | None = None
    gambler: Gambler[S] | None = None
    baselines: Mapping[str, Callable[[S], Work[Move]]] = MappingProxyType({})
    """These are simple players, by name, against which `fritz arena` can measure the levels."""


def computer_for(game: str) -> ComputerPlayer[State]:
    """Return the computer player of a game, or raise `NotationError` if it has none."""
    if not SPECS[game].computer:
        raise NotationError(f"{game} has no computer player")
    return cast(ComputerPlayer[State], load(SPECS[game].computer))


_decoded: dict[bytes, object] = {}
"""Each screen has a cache of its own, and they share what the latest files decode to, since decoding is slow."""


class BotCache:
    """This caches the data files, solved turns and searches that were used last.

    If `read` is given, files are read when needed. Otherwise the caller must `add` those that are `missing`.
    """

    def __init__(self, read: Callable[[str], bytes] | None = None, files_kept: int = FILES_KEPT) -> None:
        self._read, self._files_kept = read, files_kept
        self._files: dict[str, object] = {}  # Each is compressed bytes until its first use.
        self._solvers: dict[Hashable, TurnSolver[State]] = {}
        self._searches: dict[Hashable, _Search] = {}

    def missing(self, view: State, level: str = "expert") -> list[str]:
        """Return the files of assets/data that must be added before this level can think about this position."""
        if self._read or GAMES[view.game].outcome(view):
            return []
        needed = computer_for(view.game).files_needed(view, level)
        for name in filter(self._files.__contains__, needed):
            # Mark it as just used, or adding the others could push it out.
            _keep(self._files, name, self._files[name], self._files_kept)
        return [name for name in needed if name not in self._files]

    def add(self, name: str, data: bytes) -> None:
        """Add a data file. One that is damaged or of another version raises `DataError` and changes nothing."""
        _keep(self._files, name, datafile.checked_body(name, data), self._files_kept)

    def solver(self, view: S) -> Work[TurnSolver[S]]:
        """Return the expert's solver for the mover's turn, ready to answer for this view."""
        if GAMES[view.game].outcome(view):
            raise IllegalMoveError(Reason.GAME_OVER)
        computer = computer_for(view.game)
        key = view.game, computer.turn_key(view)
        solver = self._solvers.get(key)
        if solver is None or not solver.covers(view):
            solver = yield from computer.expert_solver(view, self)
        _keep(self._solvers, key, solver, SOLVERS_KEPT)
        yield from solver.solve(view)
        return cast(TurnSolver[S], solver)

    def search(self, key: Hashable, make: Callable[[], Work[SearchT]]) -> Work[SearchT]:
        """Return the cached search for this key, or make it. A search that leaves the cache is cleared."""
        search = self._searches.get(key) or (yield from make())
        if dropped := _keep(self._searches, key, search, SEARCHES_KEPT):
            dropped.clear()
        return cast(SearchT, search)

    def file(self, name: str, decode: Callable[[datafile.Numbers], Work[V]]) -> Work[V]:
        """Return what `decode` makes of the numbers in a data file. It is called only on the file's first use."""
        if name not in self._files:
            if not self._read:
                raise DataError(f"{name} has not been loaded")
            self.add(name, self._read(name))
        held = self._files[name]
        if isinstance(body := held, bytes):
            held = _decoded.get(body) or (yield from decode((yield from datafile.read(body))))
            _keep(_decoded, body, held, FILES_KEPT)
        _keep(self._files, name, held, self._files_kept)
        return cast(V, held)


def _keep(cache: dict[K, V], key: K, value: V, most: int) -> V | None:
    """Store a value as the newest in a cache, and return the oldest if that had to make room."""
    cache.pop(key, None)
    cache[key] = value
    return cache.pop(next(iter(cache))) if len(cache) > most else None
