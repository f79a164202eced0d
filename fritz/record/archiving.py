"""This module moves older finished games into the archive, keeps its totals up to date, and makes room in it."""

import zlib
from collections.abc import Generator
from contextlib import suppress

from fritz.match.chance import Need
from fritz.record.totals import Totals, archived_totals, counted
from fritz.store.archive import GAME_KEY, OLD_KEY, RESULT_KEY, id_of
from fritz.store.library import RECENT_GAMES, SEAT_KEY, TABLE_KEY, TOTALS_KEY, Library, read_stored
from fritz.store.packing import packed
from fritz.store.saves import Save, write_save
from fritz.store.statistics import finished_entries, need_of, standings_of
from fritz.store.storage import StorageError

SPARE_CHARACTERS = 200_000
"""Storage is nearly full when it has no room for this many, which is about 500 archived games."""
TOTALS_VERSION = 1
"""Raise this when the record is worked out in a new way, so that stored totals are made anew."""


def tidy(library: Library) -> Generator[float, None, None]:
    """Archive all but the latest finished games, and add them to the totals. Yield the share done."""
    yield from (0.0 for _step in library.reading())
    _sound_totals(library)  # A game that has left the archive must be missed before it returns.
    for place, save in enumerate(standings_of(library).finished):
        if (place >= RECENT_GAMES or save.log.id in library.archive.entries) and need_of(save) != Need.SEND:
            _archive(library, save)
            yield 0.0
    totals, keys = _sound_totals(library), _archived_keys(library)
    record, later = totals.record, [entry for entry in keys if entry > totals.through]
    for number, entry in enumerate(later):
        stored = read_stored(id_of(entry), library.get(keys[entry]) or "")
        record = counted(record, stored) if isinstance(stored, Save) else record
        yield number / len(later)
    totals = Totals(record, max(keys, default=""), _stamp([*keys]))
    if totals != archived_totals(library):
        library.put(TOTALS_KEY, totals.to_json())
        library.refresh(None)


def _archive(library: Library, save: Save) -> None:
    key = GAME_KEY + save.log.id
    text = library.get(key) or ""
    if read_stored(save.log.id, text) == save and not library.is_unsaved(key):  # No tab has changed it meanwhile.
        with suppress(StorageError):
            library.archive.add(save.log.entry, text)
            for other in (TABLE_KEY + save.log.setup.table, *_seat_keys(library, save)):
                library.archive.pack(other)


def _seat_keys(library: Library, save: Save) -> list[str]:
    return library.names(f"{SEAT_KEY}{save.log.id}:") if save.log.setup.has_friend else []


def _archived_keys(library: Library) -> dict[str, str]:
    """Return the key of each archived game, or of its result if it was deleted, by its entry and oldest first."""
    results = {key.removeprefix(RESULT_KEY): key for key in library.names(RESULT_KEY)}
    games = {entry: OLD_KEY + entry for entry in library.archive.entries.values()}
    return dict(sorted((results | games).items()))


def _stamp(entries: list[str]) -> int:
    return zlib.crc32("".join(entries).encode(errors="replace"), TOTALS_VERSION) if entries else 0


def _sound_totals(library: Library) -> Totals:
    """Return the stored totals if their games are still the archive's oldest. Otherwise return empty ones."""
    totals = archived_totals(library)
    if totals.stamp == _stamp([entry for entry in _archived_keys(library) if entry <= totals.through]):
        return totals
    if totals.stamp >= 0:  # They are still shown until new ones are ready.
        library.put(TOTALS_KEY, totals._replace(stamp=-1).to_json())
    return Totals()


def is_nearly_full(library: Library) -> bool:
    """Try to store a long text, since browsers do not say how much room is left."""
    try:
        library.archive.set("spare", "x" * SPARE_CHARACTERS)
    except StorageError:
        return True
    library.archive.remove("spare")
    return False


def oldest_half(library: Library) -> list[str]:
    entries = finished_entries(library)
    return entries[(len(entries) + 1) // 2 :]


def delete_keeping_results(library: Library, entries: list[str]) -> Generator[float, None, None]:
    """Delete finished games, but keep of each what the record needs. Yield the share done."""
    for number, entry in enumerate(entries):
        if isinstance(save := library.game(id_of(entry)), Save) and save.summary.over:
            for key in (GAME_KEY + save.log.id, *_seat_keys(library, save)):
                library.archive.remove(key)
            result = save._replace(log=save.log._replace(events=save.log.events.partition(";")[0]))
            library.archive.set(RESULT_KEY + entry, packed(write_save(result)))
        yield number / len(entries)
    library.refresh(None)
