"""Steps that several of the app's tests take."""

import html
import json
import re

from fritz.store.library import Library
from fritz.store.statistics import standings_of
from fritz.store.tables import stored_table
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


def table_on(tab):
    """Return the table whose standings are on the screen."""
    return stored_table(tab.session.library, tab.screen.removeprefix("table-"))


def final_standings(tab):
    return json.loads(html.unescape(re.search(r'data-standings="([^"]*)"', tab.host.markup)[1]))
