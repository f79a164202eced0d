"""Every game is registered here, with one `GameSpec` that says what it is and what it can do.

Read `SPECS` when it is needed, and never copy it at import: a game may be added while the program runs.
"""

from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from types import MappingProxyType
from typing import TypeVar, cast

from fritz.games.fritz import FRITZ, short
from fritz.games.fritz.scorepad import SCOREPAD
from fritz.games.fritz.sheet import EXTRA_ROLLS
from fritz.games.protocol import ROLLS_PER_TURN, AnyGame, Seat, State
from fritz.games.yatzy import YATZY
from fritz.values import Value

T = TypeVar("T")

LEVELS = ("beginner", "casual", "strong", "expert")
"""These are the usual levels of a computer player, from the weakest up."""
GAMBLER = "gambler"
"""This level plays for the win in a game whose expert plays for points."""


class GameSpec(Value):
    """A spec says what one game is and what it can do.

    A part from a higher package is named by a path, "package.module:name", which `load` imports. The path is empty
    if the game lacks that part. Only the boards are in the page's first download.
    """

    rules: AnyGame
    board: str
    """This is the path of the game's `Board` class."""
    variants: Mapping[str, Callable[[Seat], State]] = MappingProxyType({})
    """These functions make other starting positions. No game and no other variant may have the same name."""
    scorepad: AnyGame | None = None
    """These are the rules for keeping score of a game with real dice."""
    scorepad_board: str = ""
    """This is the path of the `Board` class for real dice."""
    shared_dice: bool = False
    """True means that both players get the same dice in each round."""
    hidden_turns: bool = False
    """True means that each turn is hidden from the other player until the round is over."""
    most_throws: int = ROLLS_PER_TURN
    """No turn has more throws than this."""
    remote_play: bool = False
    """True means that the game can be played with a friend on another device."""
    levels: tuple[str, ...] = ()
    """These are the computer's levels, from the weakest up. A game without a computer player has none."""
    computer: str = ""
    """This is the path of the computer player."""
    coach: str = ""
    """This is the path of the coach, which gives hints and reviews."""
    editor: str = ""
    """This is the path of the `SheetEditor` class, with which an author sets up a position."""
    picture: str = ""
    """This is the path of the function that draws the sheet into an SVG picture."""
    printed: str = ""
    """This is the path of the `PrintedSheet`, the blank scoresheet for paper."""

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def counts_rounds(self) -> bool:
        """True means that progress is told in rounds, of one turn for each player, and not in single turns."""
        return self.rules.turns_per_round > 1


SPECS = {
    "fritz": GameSpec(
        rules=cast(AnyGame, FRITZ),
        board="fritz.boards.fritz.board:FritzBoard",
        variants={short.NAME: short.start},
        scorepad=cast(AnyGame, SCOREPAD),
        scorepad_board="fritz.boards.fritz.scorepad:ScorepadBoard",
        most_throws=ROLLS_PER_TURN + EXTRA_ROLLS,
        remote_play=True,
        levels=LEVELS,
        computer="fritz.bots.fritz:COMPUTER",
        coach="fritz.coach.fritz:COACH",
        editor="fritz.boards.fritz.editing:FritzEditor",
        picture="fritz.boards.fritz.picture:draw_sheet",
        printed="fritz.site.paper.fritz_sheet:SHEET",
    ),
    "yatzy": GameSpec(
        rules=cast(AnyGame, YATZY),
        board="fritz.boards.yatzy.board:YatzyBoard",
        shared_dice=True,
        hidden_turns=True,
        remote_play=True,
        levels=(*LEVELS, GAMBLER),
        computer="fritz.bots.yatzy:COMPUTER",
        coach="fritz.coach.yatzy:COACH",
        editor="fritz.boards.yatzy.editing:YatzyEditor",
        picture="fritz.boards.yatzy.picture:draw_sheet",
        printed="fritz.site.paper.yatzy_sheet:SHEET",
    ),
}
"""This table holds each game's spec under the name that starts its positions."""


def load(path: str) -> object:
    """Import what a path in a spec names. In the page, await `host.load_code()` first, unless it names a board."""
    module, _, name = path.partition(":")
    return getattr(import_module(module), name)


def game_choices() -> dict[str, GameSpec]:
    """Return all that a player can choose, which is each game and each variant, with the spec of its game."""
    return {choice: spec for name, spec in SPECS.items() for choice in (name, *spec.variants)}


def spec_for(choice: str) -> GameSpec:
    """Return the spec for the name of a game or of a variant. An unknown name raises `KeyError`."""
    return SPECS.get(choice) or game_choices()[choice]


class SpecView(Mapping[str, T]):
    """A view is a read-only table of one part of each spec. It leaves out the games for which `part` gives None."""

    def __init__(
        self, part: Callable[[GameSpec], T | None], specs: Callable[[], Mapping[str, GameSpec]] = lambda: SPECS
    ) -> None:
        self._part, self._specs = part, specs

    def __getitem__(self, name: str) -> T:
        if (part := self._part(self._specs()[name])) is None:
            raise KeyError(name)
        return part

    def __iter__(self) -> Iterator[str]:
        return (name for name, spec in self._specs().items() if self._part(spec) is not None)

    def __len__(self) -> int:
        return sum(1 for _name in self)
