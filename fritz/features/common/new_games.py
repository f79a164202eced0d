from fritz.app.routes import OpenGame
from fritz.app.session import Session
from fritz.dice import new_seed
from fritz.games import format_position
from fritz.games.protocol import State
from fritz.match.chance import Seeded
from fritz.match.log import Log, new_id
from fritz.match.match import replay
from fritz.match.seats import Computer, Here, Player
from fritz.match.setup import Purpose, Setup
from fritz.shell.wording import DEFAULT_NAMES, LEVEL_NAMES
from fritz.store.settings import Settings


def new_log(session: Session, setup: Setup, names: tuple[str, ...]) -> Log:
    return Log(new_id(), session.host.now(), setup, names)


def names_against(settings: Settings, level: str) -> tuple[str, str]:
    return settings.own_name or DEFAULT_NAMES[0], LEVEL_NAMES[level]


def practice_log(session: Session, position: State, variant: str, level: str, names: tuple[str, str]) -> Log:
    """Set up a practice game against the computer. The player, who is named first, takes the side that is to move."""
    me, other = position.mover, Computer(level)
    players: tuple[Player, Player] = (other, Here()) if me else (Here(), other)
    setup = Setup(format_position(position), players, Seeded(new_seed()), Purpose.PRACTICE, me, variant)
    return new_log(session, setup, names[::-1] if me else names)


def begin_game(session: Session, log: Log) -> None:
    session.library.save(replay(log))
    session.router.go(OpenGame(log.id))
