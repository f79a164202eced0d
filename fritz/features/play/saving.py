"""Keep a game on the screen and its save in step."""

from fritz.app.routes import OpenGame
from fritz.app.session import Session
from fritz.features.common.grading import Grader
from fritz.gameplay.controller import GameController
from fritz.gameplay.game_session import Change, GameOptions
from fritz.language import _
from fritz.match.log import new_id
from fritz.store.days import note_day
from fritz.store.fields import UnreadableError
from fritz.store.library import GAME_KEY, Damaged
from fritz.store.slot import Slot
from fritz.store.tips import Tips


class SavedGame:
    """A `SavedGame` opens a stored game, saves every change, and gives way to another tab that has moved first."""

    def __init__(self, session: Session, game_id: str) -> None:
        """Open the game, or raise `UnreadableError`."""
        self._session, self._id = session, game_id
        self._slot = Slot(session.library, GAME_KEY + game_id)
        if isinstance(stored := session.library.game(game_id), Damaged):
            raise UnreadableError(_("That game cannot be opened. {why} It is kept as it is.", why=stored.why))
        if not (match := self._slot.read_if_changed()):
            raise UnreadableError(_("That game is not stored in this browser."))
        self._stored = match.log
        self.controller = GameController(session, match, GameOptions(Tips(session.library)))
        self._game = self.controller.game
        self._game.changing.subscribe(self.catch_up)
        self._game.changed.subscribe(self._save)

    def start(self) -> None:
        """Follow what other tabs store, until the screen is left, and have a finished game graded."""
        self._session.jobs.subscribe(self._session.library.changed, lambda _key: self.catch_up())
        self._game.subscribe_to_moves(lambda _change: self._grade())
        self._grade()

    def catch_up(self) -> None:
        """Take over the stored game, if somebody else has changed it."""
        if (match := self._slot.read_if_changed(self._game.match)) and not self._slot.damage:
            self._stored = match.log
            self._game.receive(match)

    def _save(self, change: Change) -> None:
        session, match = self._session, change.after
        if match.log == self._stored:
            return
        self._stored = match.log
        self._slot.put(match)
        if match.turns > change.before.turns and match.log.counts_for_streak:
            note_day(session.library, session.host.now(), session.host.zone())
        if self._slot.damage:
            # Something that we cannot read has taken the game's place. It stays, and play goes on beside it.
            session.library.save(copy := match.with_log(match.log._replace(id=new_id())))
            session.router.go(OpenGame(copy.log.id))

    def _grade(self) -> None:
        if self._game.match.outcome:
            self._session.shared(Grader).grade(self._id)
