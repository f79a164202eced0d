"""An element stores one game under its storage key."""

from fritz.language import _
from fritz.match.chance import Seeded
from fritz.match.log import Log
from fritz.match.match import Match
from fritz.shell.actions import Action
from fritz.shell.overlay import Notice
from fritz.store.library import Library
from fritz.store.slot import Slot
from fritz.store.storage import Storage


class ReplaceSave(Action):
    pass


class ElementSave(Slot):
    def __init__(self, storage: Storage, key: str) -> None:
        self._own = Library(storage)
        super().__init__(self._own, key)

    def read_if_like(self, like: Log) -> Match | None:
        """Return the stored game if it has changed since the last look, and was set up in the same way as `like`."""
        match = self.read_if_changed()
        if not match or match.fault or _as_authored(match.log) != _as_authored(like):
            return None
        return match.with_log(match.log._replace(names=like.names))

    def warning(self) -> Notice | None:
        if self.damage:
            words = _("The saved game cannot be opened. {why} It is kept, so this one is not saved.", why=self.damage)
            return Notice(words, _("Replace it"), ReplaceSave())
        return Notice(_("Not saved: storage is full or blocked.")) if self._own.is_unsaved(self.key) else None


def _as_authored(log: Log) -> str:
    """Return all that the attributes decide about a game, as a text for comparing."""
    setup = log.setup
    fixed = setup.dice.fixed if isinstance(setup.dice, Seeded) else None
    return repr((log.id.partition("-")[2], setup.purpose, setup.start, setup.variant, setup.players, fixed))
