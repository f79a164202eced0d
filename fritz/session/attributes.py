"""The attributes of a <fritz-game>, read into the game that they ask for."""

from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple, TypeVar

from fritz.dice import DICE_COUNT, Dice, new_seed, read_faces
from fritz.games import GAMES, AnyGame, format_position, game_named, parse_position
from fritz.games.protocol import NotationError, State
from fritz.games.text import quoted, read_number, tidy
from fritz.match.seats import LEVELS
from fritz.session.goals import Goal, is_hopeless, parse_choice, parse_goal
from fritz.session.match import Match, replay
from fritz.session.record import MAX_NAME, Mode, Record, clean_name, new_id, split_moves
from fritz.session.settings import CHOICES
from fritz.words import menus

T = TypeVar("T")

MAX_VALUE = 10_000
MAX_TURNS = 999


class BadAttributeError(ValueError):
    """An author's mistake. The message says what is wrong with the attribute."""

    def __init__(self, attribute: str, fault: str) -> None:
        super().__init__(fault)
        self.attribute = attribute


class Plot(NamedTuple):
    """What is played. A change to any of it starts the game afresh."""

    position: str
    dice: tuple[Dice, ...]
    opponent: str
    script: str
    goal: Goal
    turns: int
    storage_key: str
    exercise: str
    """Ends a game's id, so that a stored game is not judged against another goal."""


class Attributes(NamedTuple):
    plot: Plot
    names: tuple[str, str]
    readonly: bool
    task: str
    right: str
    wrong: str

    def new_match(self, date: str = "") -> Match:
        plot = self.plot
        record = Record(f"{new_id()}-{plot.exercise}", date, Mode.PRACTICE, self.names, plot.position, new_seed())
        return replay(record._replace(level=plot.opponent, script=plot.script, fixed_dice=plot.dice))


def read_attributes(given: Mapping[str, str]) -> Attributes:
    """A blank attribute reads as a missing one, but for `readonly`."""

    def read(name: str, parse: Callable[[str], T], default: T) -> T:
        if len(text := given.get(name, "")) > MAX_VALUE:
            raise BadAttributeError(name, f"it is longer than {MAX_VALUE:,} characters")
        try:
            return parse(text) if (text := clean_name(text)) else default
        except NotationError as error:
            raise BadAttributeError(name, str(error)) from None

    named = read("game", game_named, None)
    position = read("position", lambda text: _position(text, named), (named or GAMES["fritz"]).start(0))
    game = GAMES[position.game]
    plot = Plot(
        position=format_position(position),
        dice=read("dice", lambda text: _dice(text, position), ()),
        opponent=read("opponent", lambda text: _one_of(LEVELS, text), ""),
        script=read("script", lambda text: _script(text, game), ""),
        goal=read("goal", lambda text: parse_goal(text, game), ()),
        turns=read("turns", lambda text: read_number(text, "it", MAX_TURNS, least=1), 0),
        storage_key=read("storage-key", str, ""),
        exercise=sha256("".join(read("goal", str.lower, "").split()).encode()).hexdigest()[:8],
    )
    read("theme", lambda text: _one_of(CHOICES["theme"], text), "")  # The style sheet applies it.
    usual = menus.DEFAULT_NAMES[0], menus.LEVEL_NAMES.get(plot.opponent, menus.DEFAULT_NAMES[1])
    names = read("names", lambda text: _names(text, usual), usual)
    task, right, wrong = (read(name, str, "") for name in ("task", "right", "wrong"))
    attributes = Attributes(plot, names, "readonly" in given, task, right, wrong)
    if plot.goal and is_hopeless(plot.goal, plot.turns, attributes.new_match()):
        raise BadAttributeError("goal", "no move in this position meets it")
    return attributes


def _position(text: str, game: AnyGame | None) -> State:
    position = parse_position(text)
    if game and game.name != position.game:
        raise NotationError(f"it is a position of {position.game}, but the game attribute says {game.name}")
    return position


def _one_of(choices: Sequence[str], text: str) -> str:
    if tidy(text) not in choices:
        raise NotationError(f"it must be {', '.join(choices[:-1])} or {choices[-1]}, not {quoted(text)}")
    return tidy(text)


def _dice(text: str, position: State) -> tuple[Dice, ...]:
    groups = text.replace(",", " ").replace(";", " ; ").split()
    for group in groups:
        if group != ";" and not read_faces(group):
            raise NotationError(f"each throw is one to five faces from 1 to 6, not {quoted(group)}")
    if not position.dice and len(groups) >= DICE_COUNT and all(len(group) == 1 for group in groups):
        raise NotationError("the faces of one throw stand together, with no spaces, like '66621 45'")
    return tuple(read_faces(group) or () for group in groups)


def _script(text: str, game: AnyGame) -> str:
    return ";".join(game.format_move(parse_choice(choice, game)) for choice in split_moves(text))


def _names(text: str, usual: tuple[str, str]) -> tuple[str, str]:
    first, _, second = (part.strip() for part in text.partition(","))
    if "," in second:
        raise NotationError(f"it must be two names with one comma between them, not {quoted(text)}")
    if max(len(first), len(second)) > MAX_NAME:
        raise NotationError(f"a name can have {MAX_NAME} characters at most")
    return first or usual[0], second or usual[1]
