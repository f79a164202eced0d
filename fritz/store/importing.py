"""An import first checks a whole export, and then merges it into the library."""

from collections import defaultdict
from collections.abc import Generator
from typing import NamedTuple

from fritz.language import _
from fritz.match.log import Log
from fritz.match.merge import continues, merge
from fritz.store import backup
from fritz.store.archive import GAME_KEY, RESULT_KEY
from fritz.store.fields import LaterVersionError, UnreadableError
from fritz.store.library import RECENT_GAMES, SCOREPAD_KEY, TABLE_KEY, Library, as_copy, original_id, read_stored
from fritz.store.packing import packed, unpacked
from fritz.store.restore import restore
from fritz.store.saves import Save, read_log, read_save, save_of, write_save
from fritz.store.scorepads import merged_pads
from fritz.store.settings import SETTINGS_KEY, merged_settings
from fritz.store.storage import StorageError
from fritz.store.tables import read_table, stored_table, write_table


class Checked(NamedTuple):
    """This is the part of a file that can be imported."""

    saves: list[Save]
    other: dict[str, str]
    faults: list[str]
    """Each sentence names something that cannot be read, and the reason."""


class Imported(NamedTuple):
    new_games: int
    known_games: int
    left_out: int
    """There was no room for this many games or other texts."""


def check_file(data: bytes, library: Library) -> Generator[float, None, Checked]:
    """Replay each game that is new here, and yield the share done. Nothing is stored."""
    (games, other), checked = backup.contents(data), Checked([], {}, [])
    for number, fields in enumerate(games, start=1):
        try:
            checked.saves.append(_checked_save(backup.without_seat(read_log(fields)), library))
        except LaterVersionError:
            raise backup.later_file() from None
        except UnreadableError as error:
            checked.faults.append(_("Game {number} in that file cannot be read. {why}", number=number, why=str(error)))
        yield number / len(games)
    for key in filter(backup.is_exported, other):
        try:
            _merged_text(library, key, other[key])
            checked.other[key] = other[key]
        except UnreadableError as error:
            checked.faults.append(_("“{key}” in that file cannot be read. {why}", key=key[:40], why=str(error)))
        yield 1.0
    return checked


def _checked_save(log: Log, library: Library) -> Save:
    here = library.game(log.id)
    if isinstance(here, Save) and (here.log.setup, here.log.events) == (log.setup, log.events):
        return Save(log, here.summary)
    if (match := restore(log)).fault:
        raise UnreadableError(match.fault)
    return save_of(match)


def _merged_text(library: Library, key: str, text: str) -> str | None:
    """Return what to store for a text that is no game, or None if this device's own text stays."""
    if key.startswith(GAME_KEY) and isinstance(read_stored(key.removeprefix(GAME_KEY), unpacked(text)), Save):
        raise UnreadableError(_("It is a saved game, and belongs in the list of games."))
    if key.startswith(TABLE_KEY):
        seed = key.removeprefix(TABLE_KEY)
        return packed(write_table(stored_table(library, seed).merged(read_table(seed, text))))
    if key.startswith(RESULT_KEY):
        return None if library.game(read_save(text).log.id) else packed(text)
    if key == SCOREPAD_KEY:
        return merged_pads(library.get(key), text)
    if (ours := library.get(key)) is None:
        return text
    return merged_settings(ours, text) if key == SETTINGS_KEY else None


def store_file(checked: Checked, library: Library) -> Generator[float, None, Imported]:
    """Store what fits: the unfinished games first, and then the newest. Each is merged just before it is stored."""
    new_games = known_games = left_out = 0
    library.refresh(None)  # Another tab may have played, and this one not heard of it yet.
    copies = defaultdict(set)
    for game_id in library.ids():
        copies[original_id(game_id)].add(game_id)
    for key, text in checked.other.items():
        try:
            if merged := _merged_text(library, key, text):
                library.archive.set(key, merged)
        except StorageError:
            left_out += 1
        yield 0.0
    saves = sorted(checked.saves, key=lambda save: (not save.summary.over, save.log.date), reverse=True)
    recent = RECENT_GAMES + sum(not save.summary.over for save in saves)
    for number, theirs in enumerate(saves):
        ids = copies[original_id(theirs.log.id)]
        here, save = _merged_or_copied(theirs, ids, library)
        try:
            if not here and number >= recent:
                library.archive.add(save.log.entry, write_save(save))
            elif save != here:
                library.archive.set(GAME_KEY + save.log.id, write_save(save))
        except StorageError:
            left_out += 1
        else:
            ids.add(save.log.id)
            library.archive.remove(RESULT_KEY + save.log.entry)
            is_new = not here or save.log.events != here.log.events
            new_games, known_games = new_games + is_new, known_games + (not is_new)
        yield number / len(saves)
    library.refresh(None)
    return Imported(new_games, known_games, left_out)


def _merged_or_copied(theirs: Save, ids: set[str], library: Library) -> tuple[Save | None, Save]:
    """Return the copy here that agrees with an imported game, and the two merged. With none, it gets a free id."""
    copies = [save for save in map(library.game, sorted(ids)) if isinstance(save, Save)]
    merges = [(here, log) for here in copies if (log := _merged(here, theirs))]
    if not merges:
        log = theirs.log
        while library.game(log.id):
            log = as_copy(log)
        return None, theirs._replace(log=log)
    here, log = min(merges, key=lambda pair: (pair[0].log.events != pair[1].events, pair[0].log.id != theirs.log.id))
    return here, here._replace(log=log) if log.events == here.log.events else save_of(restore(log))


def _merged(here: Save, theirs: Save) -> Log | None:
    """A game that was resigned stays so, even if an unfinished copy has got further."""
    for ended, other in ((here, theirs), (theirs, here)):
        before = ended.log.events.rpartition("resign")[0].removesuffix(";")
        if ended.summary.resigned and not other.summary.over and continues(other.log.events, before):
            logs = (save.log._replace(events=ended.log.events, layout=ended.log.layout) for save in (here, theirs))
            return merge(*logs)
    return merge(here.log, theirs.log)
