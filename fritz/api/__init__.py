"""Scripts play Fritz and Yatzy Duel through this module. Positions and moves are text, and the players are 1 and 2.

A bot is a function from a `View` to one of its moves:

>>> def hasty(view):
...     return view.moves[-1]
>>> game, players = Game("yatzy", seed="demo"), {1: hasty, 2: computer("expert")}
>>> while not game.over:
...     game.play(players[game.view.mover](game.view))
>>> game.winner
2
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from fritz.api import contests
from fritz.api.contests import MAX_TURNS, Player, Result, SeededGame
from fritz.bots.player import check_move, choose
from fritz.bots.stored import disk_cache
from fritz.bots.work import finish
from fritz.coach.hints import expert_options, gambles_for
from fritz.dice import Dice, new_seed, write_faces
from fritz.games import GAMES, AnyGame, game_named, parse_position
from fritz.games.protocol import IllegalMoveError, Move, NotationError, Roll, SheetData, State
from fritz.games.refusals import Reason
from fritz.games.registry import LEVELS
from fritz.games.text import quoted

__all__ = [
    "LEVELS", "Advice", "Bot", "Game", "IllegalMoveError", "NotationError", "Result", "SheetData", "View", "advise",
    "arena", "computer",
]  # fmt: skip

_bot_cache = cache(disk_cache)


class View(NamedTuple):
    """A view holds all that the player to move may know."""

    position: str
    mover: int
    dice: tuple[int, ...]
    rolls: int
    scores: tuple[int, int]
    moves: tuple[str, ...]
    """These are the legal moves, with throws first and those that end the turn last."""

    @property
    def sheets(self) -> tuple[SheetData, SheetData]:
        """These are the sheets of players 1 and 2, so the mover's is `sheets[mover - 1]`."""
        position = parse_position(self.position)
        return GAMES[position.game].sheet_data(position, 0), GAMES[position.game].sheet_data(position, 1)


Bot = Callable[[View], str]


class Advice(NamedTuple):
    """A piece of advice is a move with its value, its loss against the best move, and the plan behind it."""

    move: str
    value: float
    """This is the mover's chance of winning from 0 to 1, or the expected final total if the aim is points."""
    loss: float
    reason: str


class Game:
    """This is one game of `fritz` or `yatzy` in progress. The same seed and moves always give the same dice."""

    def __init__(
        self, name: str, seed: str | int | None = None, first: int | None = None, position: str | None = None
    ) -> None:
        if first not in (None, 1, 2):
            raise ValueError(f"the first player must be 1 or 2, not {first!r}")
        game = game_named(name)
        start = game.start((first or 1) - 1) if position is None else _start(game, position)
        if first not in (None, start.mover + 1):
            raise ValueError(f"the first player is {first}, but the position has player {start.mover + 1} to move")
        self._seeded = SeededGame(game, new_seed() if seed is None else _seed(seed), start.mover, start)

    def __str__(self) -> str:
        """Draw both sheets and the dice, as the player to move sees them."""
        view, sheets = self.view, self.view.sheets
        rows = {name: [_drawn(sheet.rows[name]) for sheet in sheets] for name in sheets[0].rows}
        rows["score"] = [*map(str, view.scores)]
        rows["in hand"] = [_in_hand(sheet) for sheet in sheets]
        table = [
            f"{name:13}{one:>15}{other:>15}" for name, (one, other) in {"": ("Player 1", "Player 2"), **rows}.items()
        ]
        dice = f"has {write_faces(view.dice)} after throw {view.rolls}" if view.dice else "is to throw"
        result = f"Player {self.winner} has won." if self.winner else "It is a draw."
        return "\n".join([*table, result if self.over else f"Player {view.mover} {dice}."])

    @property
    def view(self) -> View:
        return _view(self._seeded.view)

    @property
    def over(self) -> bool:
        return self._seeded.game.outcome(self._seeded.position) is not None

    @property
    def winner(self) -> int | None:
        """The winner is 1 or 2. It is None while the game goes on, and after a draw."""
        outcome = self._seeded.game.outcome(self._seeded.position)
        return None if outcome is None or outcome.winner is None else outcome.winner + 1

    def play(self, move: str) -> None:
        """Make a move. A bad one raises `NotationError` or `IllegalMoveError`, and changes nothing."""
        self._seeded.play(_read_move(self._seeded.game, move))


def computer(level: str = "expert") -> Bot:
    """Return one of the page's opponents as a bot, which can play either game."""
    if level not in LEVELS:
        raise ValueError(f"the level must be one of {', '.join(LEVELS)}, not {level!r}")

    def bot(view: View) -> str:
        position = parse_position(view.position)
        return GAMES[position.game].format_move(finish(choose(position, level, _bot_cache(), noise="")))

    return bot


def advise(position: str, most: int = 3, aim: str | None = None) -> list[Advice]:
    """Return the best moves, best first: the expert's, or the gambler's if the aim in Yatzy Duel is "wins".

    A finished game raises `IllegalMoveError`.
    """
    view, bot_cache = parse_position(position), _bot_cache()
    found = gambles_for(view, aim, bot_cache, most) or finish(expert_options(view, bot_cache, most))
    return [Advice(GAMES[view.game].format_move(one.move), one.value, one.loss, one.reason) for one in found]


def arena(
    name: str,
    first: Bot | str,
    second: Bot | str,
    games: int = 100,
    seed: str | int = 1,
    max_turns: int = MAX_TURNS,
    progress: Callable[[int], None] | None = None,
    position: str | None = None,
) -> Result:
    """Play two bots, or built-in players given by name, against each other. `progress` gets each count of games."""
    if games < 1 or max_turns < 1:
        raise ValueError("games and max_turns must be at least 1")
    game, played = game_named(name), []
    start = None if position is None else _start(game, position)
    if start and game.outcome(start):
        raise IllegalMoveError(Reason.GAME_OVER)
    seed, players = _seed(seed), [_player(game, first, "A"), _player(game, second, "B")]
    try:
        for one in contests.play_games(game, players, _bot_cache(), games, seed, max_turns, start):
            played.append(one)
            if progress:
                progress(len(played))
    except BaseException as error:
        error.add_note(f"That was game {len(played) + 1}. The same arena with the seed {seed!r} repeats it.")
        raise
    return contests.tally(game.name, played)


def _seed(seed: str | int) -> str:
    if any("\ud800" <= sign <= "\udfff" for sign in str(seed)):
        raise NotationError("the seed must be text, but it has a byte that is not UTF-8")
    return str(seed)


def _drawn(row: tuple[float, ...] | int | None) -> str:
    return " ".join(".hx"[int(2 * box)] for box in row) if isinstance(row, tuple) else "." if row is None else str(row)


def _in_hand(sheet: SheetData) -> str:
    counts = {"extra roll": sheet.extra_rolls, "joker": sheet.jokers}
    return ", ".join(f"{count} {name}{'s' * (count > 1)}" for name, count in counts.items() if count) or "nothing"


def _start(game: AnyGame, text: str) -> State:
    position = parse_position(text)
    if position.game != game.name:
        raise NotationError(f"that is a position of {position.game}, not of {game.name}")
    return position


def _player(game: AnyGame, bot: Bot | str, side: str) -> Player:
    if isinstance(bot, str):
        known = contests.built_in_players(game, _bot_cache())
        if bot not in known:
            raise NotationError(f"the players of {game.name} are {', '.join(known)}; there is no {quoted(bot)}")
        return known[bot]

    def checked(position: State, noise: str, tosses: Sequence[Dice] = ()) -> Move:
        done = "gave no move"
        try:
            text = bot(_view(position))
            done = f"played {text!r}"
            check_move(position, move := _read_move(game, text))
        except BaseException as error:
            error.add_note(f"Bot {side}, {getattr(bot, '__name__', bot)}, {done} at {game.format(position)}")
            raise
        return move

    return checked


def _read_move(game: AnyGame, text: str) -> Move:
    if not isinstance(text, str):
        raise NotationError(f"a move is text, like 'keep 446', not {type(text).__name__}")
    move = game.parse_move(text)
    if isinstance(move, Roll) and move.faces:
        raise NotationError("a move says which dice to keep, like 'keep 446', and not what falls")
    return move


def _view(position: State) -> View:
    game = GAMES[position.game]
    moves = tuple(map(game.format_move, game.legal_moves(position)))
    return View(game.format(position), position.mover + 1, position.dice, position.rolls, position.scores, moves)
