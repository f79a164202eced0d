"""An element stores one game under its storage key."""

from fritz.language import _
from fritz.match.chance import Seeded
from fritz.match.log import Log
from fritz.match.match import Match
from fritz.shell.actions import Action
from fritz.shell.overlay import Notice, Overlay
from fritz.store.library import Library
from fritz.store.slot import Slot
from fritz.store.storage import Storage
from fritz.store.tips import TIPS_KEY, Tips


class ReplaceSave(Action):
    pass


class ElementSave(Slot):
    def __init__(self, storage: Storage, key: str, overlay: Overlay) -> None:
        super().__init__(Library(storage), key)
        self._overlay, self._has_warned = overlay, False
        self.tips = Tips(Library(storage), f"{key}:{TIPS_KEY}")

    def read_if_like(self, like: Log) -> Match | None:
        """Return the stored game if it has changed since the last look, and was set up in the same way as `like`."""
        match = self.read_if_changed()
        if not match or match.fault or _as_authored(match.log) != _as_authored(like):
            return None
        return match.with_log(match.log._replace(names=like.names))

    def put(self, match: Match) -> None:
        super().put(match)
        self.warn_once()

    def replace_damaged(self, match: Match) -> None:
        self.damage, self._overlay.notice, self._has_warned = "", None, False
        self.put(match)

    def warn_once(self) -> None:
        if self._has_warned or not (self.damage or self._library.is_unsaved(self.key)):
            return
        self._has_warned, full = True, Notice(_("Not saved: storage is full or blocked."))
        words = _("The saved game cannot be opened. {why} It is kept, so this one is not saved.", why=self.damage)
        self._overlay.tell(Notice(words, _("Replace it"), ReplaceSave()) if self.damage else full)


def _as_authored(log: Log) -> str:
    """Return all that the attributes decide about a game, as a text for comparing."""
    setup = log.setup
    fixed = setup.dice.fixed if isinstance(setup.dice, Seeded) else None
    return repr((log.id.partition("-")[2], setup.purpose, setup.start, setup.players, fixed))
