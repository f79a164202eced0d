"""Read the attributes of a <fritz-game> into the game that they ask for."""

from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple, TypeVar

from fritz.dice import DICE_COUNT, Dice, new_seed, read_faces
from fritz.exercises.example import Example, play_example
from fritz.exercises.excerpt import split_names
from fritz.exercises.goals import BEST, SOLUTION, Goal, Mistake, parse_choice, parse_goal, parse_mistakes
from fritz.exercises.judging import Problem
from fritz.exercises.solutions import check_solution, solution_as_goal
from fritz.games import GAME_CHOICES, GAMES, AnyGame, format_position, parse_position
from fritz.games.fritz import rules as fritz
from fritz.games.fritz import short
from fritz.games.fritz.sheet import Standing
from fritz.games.protocol import NotationError, State
from fritz.games.registry import SPECS
from fritz.games.text import quoted, read_number, tidy
from fritz.match.chance import Seeded
from fritz.match.events import split_moves
from fritz.match.log import Log, new_id
from fritz.match.match import Match, replay
from fritz.match.seats import MAX_NAME, Computer, Here, Player, Recorded, clean_name
from fritz.match.setup import Purpose, Setup, opening
from fritz.shell.wording import DEFAULT_NAMES, LEVEL_NAMES
from fritz.store.settings import CHOICES

T = TypeVar("T")

NAMES = (
    "game", "position", "names", "dice", "opponent", "script", "turns", "example",
    "goal", "task", "right", "wrong", "mistakes", "solution", "hide-choices", "readonly", "compact", "theme",
    "storage-key",
)  # fmt: skip
MAX_VALUE = 10_000
MAX_EXAMPLE = 50_000
MAX_TURNS = 999


class BadAttributeError(ValueError):
    """An attribute's value cannot be used. The message tells the author why."""

    def __init__(self, attribute: str, fault: str) -> None:
        super().__init__(fault)
        self.attribute = attribute


class HopelessError(BadAttributeError):
    """The goal is well written, but no move in this position can meet it."""


class Scenario(NamedTuple):
    """A scenario holds the attributes that decide the game. A change to any of them starts the game afresh."""

    position: str
    variant: str
    dice: tuple[Dice, ...]
    opponent: str
    script: str
    goal: Goal
    turns: int
    storage_key: str
    exercise: str
    """This hash of the goal ends a game's id, so that a stored game is not judged against another goal."""
    example: tuple[str, ...] = ()
    """The example's moves are listed without captions, so that a new caption does not restart it."""

    def second_player(self) -> Player:
        if self.script:
            return Recorded(self.script, self.opponent or Recorded.level)
        return Computer(self.opponent) if self.opponent else Here()


class Attributes(NamedTuple):
    scenario: Scenario
    names: tuple[str, str]
    readonly: bool
    task: str
    problem: Problem
    hides_choices: bool
    example: Example = ()

    def new_match(self, date: str = "") -> Match:
        scenario = self.scenario
        players, dice = (Here(), scenario.second_player()), Seeded(new_seed(), scenario.dice)
        setup = Setup(scenario.position, players, dice, Purpose.PRACTICE, variant=scenario.variant)
        return replay(Log(f"{new_id()}-{scenario.exercise}", date, setup, self.names))


def read_attributes(given: Mapping[str, str]) -> Attributes:
    """Raise `BadAttributeError` at the first fault. Blank means missing, except in a flag such as `readonly`."""

    def read(name: str, parse: Callable[[str], T], default: T) -> T:
        if len(text := given.get(name, "")) > MAX_VALUE:
            raise BadAttributeError(name, f"it is longer than {MAX_VALUE:,} characters")
        try:
            return parse(text) if (text := clean_name(text)) else default
        except NotationError as error:
            raise BadAttributeError(name, str(error)) from None

    named = read("game", lambda text: _one_of([*GAME_CHOICES], text), "")
    start = parse_position(opening(named or "fritz"))
    position = read("position", lambda text: _position(text, GAME_CHOICES.get(named)), start)
    game = GAMES[position.game]
    goal: Goal = read("goal", lambda text: parse_goal(text, game), ())
    solution = read("solution", lambda text: _script(text, game), "")
    asked = solution if goal == SOLUTION else "".join(read("goal", str.lower, "").split())
    scenario = Scenario(
        position=format_position(position),
        variant=variant_at(named, position),
        dice=read("dice", lambda text: _dice(text, position), ()),
        opponent=read("opponent", lambda text: _one_of(SPECS[game.name].levels, text), ""),
        script=read("script", lambda text: _script(text, game), ""),
        goal=goal,
        turns=read("turns", lambda text: read_number(text, "it", MAX_TURNS, least=1), 0),
        storage_key=read("storage-key", str, ""),
        exercise=sha256(asked.encode()).hexdigest()[:8],
    )
    read("theme", lambda text: _one_of(CHOICES["theme"], text), "")  # The style sheet applies it.
    usual = DEFAULT_NAMES[0], LEVEL_NAMES.get(scenario.opponent, DEFAULT_NAMES[1])
    names = read("names", lambda text: _names(text, usual), usual)
    task, right, wrong = (read(name, str, "") for name in ("task", "right", "wrong"))
    mistakes: tuple[Mistake, ...] = read("mistakes", lambda text: parse_mistakes(text, game), ())
    problem = Problem(scenario.goal, scenario.turns, mistakes, solution, right, wrong)
    attributes = Attributes(scenario, names, is_on("readonly", given), task, problem, is_on("hide-choices", given))
    if goal and Problem(goal, scenario.turns).is_hopeless(attributes.new_match()):
        raise HopelessError("goal", "no move in this position meets it")
    return _with_example(_with_solution(attributes), given.get("example", ""))


def is_on(flag: str, given: Mapping[str, str]) -> bool:
    """Tell whether a flag is set. React 18 and many templates write "false" for one that is not."""
    return given.get(flag, "false").lower() != "false"


def variant_at(choice: str, position: State) -> str:
    """Return the chosen variant if the position can come up in it, and otherwise ""."""
    if choice != short.NAME or not isinstance(position, fritz.Position):
        return ""
    return choice if all(position.standing(target, 0) == Standing.CLOSED for target in short.LEFT_OUT) else ""


def _with_solution(attributes: Attributes) -> Attributes:
    problem = attributes.problem
    if (problem.mistakes or problem.solution) and not problem.goal:
        raise BadAttributeError("mistakes" if problem.mistakes else "solution", "it needs a goal")
    if problem.solution and problem.goal == BEST:
        raise BadAttributeError("solution", "it does not go with the goal 'best', where the coach shows its own move")
    if problem.goal == SOLUTION and not problem.solution:
        raise HopelessError("goal", "'solution' needs the reader's moves in the solution attribute")
    if problem.solution:
        try:
            if problem.goal == SOLUTION:
                problem = problem._replace(goal=solution_as_goal(problem.solution, attributes.new_match()))
            check_solution(problem, attributes.new_match())
        except NotationError as error:
            raise BadAttributeError("solution", str(error)) from None
    return attributes._replace(problem=problem)


def _with_example(attributes: Attributes, text: str) -> Attributes:
    if len(text) > MAX_EXAMPLE:
        raise BadAttributeError("example", f"it is longer than {MAX_EXAMPLE:,} characters")
    if not (text := clean_name(text)):
        return attributes
    scenario = attributes.scenario
    for name, is_given in (("goal", scenario.goal), ("script", scenario.script), ("turns", scenario.turns)):
        if is_given:
            raise BadAttributeError(name, "it does not go with an example, which has all its moves already")
    try:
        example = play_example(text, attributes.new_match())
    except NotationError as error:
        raise BadAttributeError("example", str(error)) from None
    moves = tuple(split_moves(example[-1].match.log.events))
    return attributes._replace(scenario=scenario._replace(example=moves), example=example)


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
    first, second, *more = split_names(text)
    if more:
        raise NotationError(f"it must be two names with one comma between them (in a name, \\,), not {quoted(text)}")
    if max(len(first), len(second)) > MAX_NAME:
        raise NotationError(f"a name can have {MAX_NAME} characters at most")
    return first or usual[0], second or usual[1]
