"""Steps that several of the app's tests take."""

from fritz.store.library import Library
from fritz.store.statistics import standings_of
from tests.support import MemoryStorage


def storage_with(*matches):
    storage = MemoryStorage()
    for match in matches:
        Library(storage).save(match)
    return storage


def import_file(tab, data):
    if tab.screen != "record":
        tab.follow_link("record")
    tab.host.file = data
    return tab.fill(file="fritz.json")


def exported(tab):
    return tab.follow_link("record").tap("export").host.downloaded


def copied_link(tab, action):
    """The fragment of what a dialog sends."""
    return tab.tap_first(action).tap("copy").host.clipboard.partition("#")[2]


def listed(tab):
    """The ids on the start screen and in the record, without leaving a trace in this tab."""
    standings = standings_of(tab.session.library)
    return [save.log.id for save in (*standings.unfinished, *standings.finished)]
