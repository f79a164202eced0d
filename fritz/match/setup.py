"""This module sets up a match from a start position, a player for each seat, a source of dice and a purpose."""

from enum import StrEnum
from functools import cached_property
from typing import TypedDict

from fritz.games import AnyGame, parse_position
from fritz.games.protocol import Order, Seat, State
from fritz.games.registry import SPECS, GameSpec, spec_for
from fritz.match.chance import DiceSource, Real, Seeded, Shared
from fritz.match.seats import Computer, Elsewhere, Here, Player
from fritz.values import Value


class Purpose(StrEnum):
    """The purpose says why a match is played, and so how it is listed and counted."""

    GAME = "game"
    PRACTICE = "practice"
    """A practice game starts from a given position, and counts in no statistics."""
    TABLE = "table"
    """One player plays the dice of a table. A duel that an earlier release stored has a second seat."""
    GUEST = "guest"
    """Another player takes their turn at a table on my device. The game is no part of my statistics."""


_AT_A_TABLE = (Purpose.TABLE, Purpose.GUEST)


class SetupError(ValueError):
    """The parts of a set-up do not go together."""


class Setup(Value):
    """A set-up is all that is settled before a match's first move. One that makes no sense raises `SetupError`."""

    start: str
    """This is the first position, written as `format_position` writes it."""
    players: tuple[Player, ...]
    dice: DiceSource
    purpose: Purpose = Purpose.GAME
    me: Seat = 0
    """This is the seat from whose side this device sees the game."""
    variant: str = ""
    """This is the name of the variant that was chosen. It is empty for the game itself."""

    def __post_init__(self) -> None:
        spec = self.spec
        if isinstance(self.dice, Real) and not (spec.scorepad and self.is_all_here):
            raise SetupError("real dice need a scorepad, and both players at it")
        is_at_table = self.purpose in _AT_A_TABLE
        if is_at_table and not (spec.shared_dice and isinstance(self.dice, Seeded)):
            raise SetupError("only a game in which both get the same dice can be played at a table")
        if len(self.players) != 2 and not (is_at_table and self.players == (Here(),)):
            raise SetupError("a game has two seats, or one at a table for a person here")
        if isinstance(self.dice, Shared) and not (spec.remote_play and self._faces_a_friend):
            raise SetupError("joint dice are for a person here and a person elsewhere, who see each other's turns")
        for player in self.players:
            if isinstance(player, Computer) and player.level not in spec.levels:
                raise SetupError(f"{spec.name} has no computer player of the level {player.level!r}")
        if self.me not in self.seats or parse_position(self.start).mover not in self.seats:
            raise SetupError("there is no such seat")

    @property
    def _faces_a_friend(self) -> bool:
        return self.is_here(self.me) and isinstance(self.players[self.me - 1], Elsewhere)

    @cached_property
    def game_name(self) -> str:
        return self.start.partition(" ")[0]

    @property
    def spec(self) -> GameSpec:
        return SPECS[self.game_name]

    @property
    def choice(self) -> str:
        """This is the name of the variant, or else of the game. An unknown variant counts as its game."""
        return self.variant if self.variant in self.spec.variants else self.game_name

    @cached_property
    def game(self) -> AnyGame:
        """These are the rules that check the moves. With real dice they are the scorepad's."""
        return self.spec.scorepad if self.spec.scorepad and isinstance(self.dice, Real) else self.spec.rules

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def sides(self) -> tuple[Seat, ...]:
        """These are the seats in the order in which they are drawn and listed, with this device's own first."""
        return (self.me, 1 - self.me)[: len(self.players)]

    def is_here(self, seat: Seat) -> bool:
        return seat in self.seats and isinstance(self.players[seat], Here)

    @cached_property
    def is_all_here(self) -> bool:
        return all(isinstance(player, Here) for player in self.players)

    @property
    def has_one_person(self) -> bool:
        """This is True unless two people share the screen. The one person has the seat `me`."""
        return self.is_alone or not self.is_all_here

    @property
    def has_friend(self) -> bool:
        """This is True if a player is on another device."""
        return any(isinstance(player, Elsewhere) for player in self.players)

    @property
    def is_alone(self) -> bool:
        return len(self.players) == 1

    @property
    def table(self) -> str:
        """This is the seed of the table at which the match is played, and is empty for any other match."""
        return self.dice.seed if self.purpose in _AT_A_TABLE and isinstance(self.dice, Seeded) else ""

    @property
    def has_coach(self) -> bool:
        """This is True if the game has a coach and the coach can see the dice, so that it can hint and review."""
        return bool(self.spec.coach) and not isinstance(self.dice, Real)

    @property
    def allows_hints(self) -> bool:
        """This is True if the match has a coach, is not at a table, and any friend elsewhere has agreed to hints."""
        agreed = all(player.allows_hints for player in self.players if isinstance(player, Elsewhere))
        return agreed and self.has_coach and self.purpose not in _AT_A_TABLE

    def first_position(self) -> State:
        order = Order.ALONE if self.is_alone else Order.SWAP if self.is_all_here else Order.FIXED
        return self.game.with_order(parse_position(self.start), order)


class Start(TypedDict):
    """These are the arguments of `Setup` that follow from the choice of a game or a variant."""

    start: str
    variant: str


def opening(choice: str, first: Seat = 0) -> str:
    """Write the first position of a game or a variant."""
    spec = spec_for(choice)
    return spec.rules.format(spec.variants.get(choice, spec.rules.start)(first))


def next_start(setup: Setup, winner: Seat | None) -> str:
    """Write the first position of a rematch. The loser starts, unless the seats fix the order of play."""
    if setup.purpose == Purpose.PRACTICE or (setup.spec.hidden_turns and not setup.is_all_here):
        return setup.start
    return opening(setup.choice, 1 - (parse_position(setup.start).mover if winner is None else winner))


def start_of(choice: str, first: Seat = 0) -> Start:
    """Return the arguments of `Setup` for a game or a variant, and the seat that starts."""
    return Start(start=opening(choice, first), variant="" if choice in SPECS else choice)
