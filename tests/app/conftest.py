import random

import pytest

from fritz.coach import review, verdicts
from fritz.language import current_language
from tests.app.fake_tab import Element, Tab
from tests.app.steps import storage_with


@pytest.fixture
def open_tab(monkeypatch):
    monkeypatch.setattr("os.urandom", random.Random(1).randbytes)
    tabs = []

    def open_tab(*arguments, kind=Tab, **options):
        tabs.append(kind(*arguments, **options))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.host.shut()


@pytest.fixture
def at(open_tab):
    """Opens a practice game at a position."""
    return lambda position: open_tab(f"position={position}")


@pytest.fixture
def playing(open_tab):
    """Opens the first of these stored games."""
    return lambda *matches: open_tab(f"play/{matches[0].log.id}", storage_with(*matches))


@pytest.fixture
def second_tab(open_tab):
    """Opens the bare address in another tab of the same browser."""
    return lambda tab: open_tab(storage=tab.storage)


@pytest.fixture
def embed(open_tab):
    return lambda **attributes: open_tab(kind=Element, **attributes)


_COACHED = {}


@pytest.fixture(autouse=True)
def coach_with_a_memory(monkeypatch):
    """Many tests grade the same few games, so each step is worked out once for each language."""

    def remembering(work):
        def remembered(*arguments):
            key = work, current_language(), *arguments[:-1]  # The last argument is the computer's cache.
            if key not in _COACHED:
                _COACHED[key] = yield from work(*arguments)
            yield
            return _COACHED[key]

        return remembered

    monkeypatch.setattr(review, "assess", remembering(review.assess))
    monkeypatch.setattr(verdicts, "judge", remembering(verdicts.judge))
