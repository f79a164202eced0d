"""What a game is set up from: a start, who sits in each seat, a source of dice and a purpose."""

from enum import StrEnum
from functools import cached_property
from typing import TypedDict

from fritz.games import GAME_CHOICES, GAMES, WITH_REAL_DICE, AnyGame, parse_position
from fritz.games.protocol import Order, Seat, State
from fritz.match.chance import Chance, Real
from fritz.match.joint import Joint
from fritz.match.seats import GAMBLER, LEVELS, Computer, Elsewhere, Here, Player
from fritz.values import Value


class Purpose(StrEnum):
    GAME = "game"
    PRACTICE = "practice"
    """From a given position. It counts in no statistics."""
    DAILY = "daily"
    CHALLENGE = "challenge"
    """One player goes first, alone, and a friend plays the same dice later."""


class SetupError(ValueError):
    """The parts of a set-up do not go together."""


class Setup(Value):
    start: str
    """The first position, in tidy notation."""
    players: tuple[Player, ...]
    dice: Chance
    purpose: Purpose = Purpose.GAME
    me: Seat = 0
    """The seat from whose side this device sees the game."""
    variant: str = ""
    """The name under which `start` was chosen, if that is not the game's usual start."""

    def __post_init__(self) -> None:
        shares_dice = GAMES[self.game_name].turns_per_round > 1
        if isinstance(self.dice, Real) and not (self.game_name in WITH_REAL_DICE and self.is_all_here):
            raise SetupError("real dice need a scorepad, and both players at it")
        if self.purpose in (Purpose.DAILY, Purpose.CHALLENGE) and not shares_dice:
            raise SetupError("only a game in which both get the same dice can be a challenge")
        if len(self.players) not in ((1, 2) if self.purpose == Purpose.CHALLENGE else (2,)):
            raise SetupError("a game has two seats, or one while a challenge is set")
        if isinstance(self.dice, Joint) and (shares_dice or not self._faces_a_friend):
            raise SetupError("joint dice are for a person here and a person elsewhere, who see each other's turns")
        if Computer(GAMBLER) in self.players and not shares_dice:
            raise SetupError("the gambler plays only where both get the same dice")
        if self.me not in self.seats or parse_position(self.start).mover not in self.seats:
            raise SetupError("there is no such seat")

    @property
    def _faces_a_friend(self) -> bool:
        return self.is_here(self.me) and isinstance(self.players[self.me - 1], Elsewhere)

    @cached_property
    def game_name(self) -> str:
        return self.start.partition(" ")[0]

    @property
    def choice(self) -> str:
        """Its key in `GAME_CHOICES`. A variant of a later release is played as its game."""
        return self.variant if self.variant in GAMES[self.game_name].variants else self.game_name

    @cached_property
    def game(self) -> AnyGame:
        return (WITH_REAL_DICE if isinstance(self.dice, Real) else GAMES)[self.game_name]

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def sides(self) -> tuple[Seat, ...]:
        """The seats as they are drawn and listed: mine first."""
        return (self.me, 1 - self.me)[: len(self.players)]

    def is_here(self, seat: Seat) -> bool:
        return seat in self.seats and isinstance(self.players[seat], Here)

    @cached_property
    def is_all_here(self) -> bool:
        return all(isinstance(player, Here) for player in self.players)

    @property
    def has_friend(self) -> bool:
        return any(isinstance(player, Elsewhere) for player in self.players)

    @property
    def is_alone(self) -> bool:
        return len(self.players) == 1

    @property
    def allows_hints(self) -> bool:
        """The coach must see the dice, and a friend elsewhere must have agreed."""
        agreed = all(player.allows_hints for player in self.players if isinstance(player, Elsewhere))
        return agreed and not isinstance(self.dice, Real)

    def first_position(self) -> State:
        order = Order.ALONE if self.is_alone else Order.SWAP if self.is_all_here else Order.FIXED
        return self.game.with_order(parse_position(self.start), order)


class Start(TypedDict):
    start: str
    variant: str


def opening(choice: str, first: Seat = 0) -> str:
    """The first position of a game or a variant."""
    game = GAME_CHOICES[choice]
    return game.format(game.variants.get(choice, game.start)(first))


def levels_for(choice: str) -> tuple[str, ...]:
    """From the weakest up. Where both get the same dice, playing for the win is a level above playing for points."""
    return (*LEVELS, GAMBLER) if GAME_CHOICES[choice].turns_per_round > 1 else LEVELS


def next_start(setup: Setup, winner: Seat | None) -> str:
    """Of a rematch. The loser starts, unless the order of play is set by the seats."""
    if setup.purpose == Purpose.PRACTICE or (setup.game.turns_per_round > 1 and not setup.is_all_here):
        return setup.start
    return opening(setup.choice, 1 - (parse_position(setup.start).mover if winner is None else winner))


def start_of(choice: str, first: Seat = 0) -> Start:
    """The fields of a `Setup` that follow from one of `GAME_CHOICES`."""
    return Start(start=opening(choice, first), variant="" if choice in GAMES else choice)
