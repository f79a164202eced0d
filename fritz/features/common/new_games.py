from fritz.app.routes import OpenGame
from fritz.app.session import Session
from fritz.match.log import Log, new_id
from fritz.match.match import replay
from fritz.match.setup import Setup
from fritz.shell.wording import DEFAULT_NAMES, LEVEL_NAMES
from fritz.store.settings import Settings


def new_log(session: Session, setup: Setup, names: tuple[str, ...]) -> Log:
    return Log(new_id(), session.host.now(), setup, names)


def names_against(settings: Settings, level: str) -> tuple[str, str]:
    return settings.own_name or DEFAULT_NAMES[0], LEVEL_NAMES[level]


def begin_game(session: Session, log: Log) -> None:
    session.library.save(replay(log))
    session.router.go(OpenGame(log.id))
