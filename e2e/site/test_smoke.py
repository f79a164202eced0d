"""The test that a deploy waits for. FRITZ_BUILT_SITE names the folder to play, which may have a fork's own settings."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.element.steps import live
from e2e.harness import open_game, read_folder, serving
from e2e.site.steps import play_and_roll, position, wait_until_offline

pytestmark = [pytest.mark.full, pytest.mark.context(service_workers="allow", locale="en-GB")]


@pytest.fixture
def built(request):
    return read_folder(Path(os.environ.get("FRITZ_BUILT_SITE") or request.getfixturevalue("site")))


def test_the_site_is_stored_plays_keeps_its_game_and_serves_the_element(page, built):
    with serving(built) as server:
        wait_until_offline(open_game(page, server.url))
        thrown = play_and_roll(page)
        page.reload()
        expect(page.locator("[data-position]")).to_be_visible(timeout=60_000)
        assert position(page) == thrown
        page.goto(f"{server.url}embed.html#dice=12223")
        live(page).tap("Roll", "Hint").sees("Your chance of winning")
