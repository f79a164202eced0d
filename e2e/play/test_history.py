"""Back, Forward and reload, in a real history."""

from playwright.sync_api import expect

from e2e.playing import stored
from tests.support import new_match, played_on


def test_back_forward_and_reload_from_a_dialog_to_the_site_before(visit):
    player = visit(storage=stored(played_on(new_match(), events=9)))
    page, dialog = player.page, player.root.get_by_role("dialog")
    position = player.tap("Continue", "Rules").position
    page.go_back()
    expect(dialog).to_have_count(0)
    assert player.position == position
    page.go_back()
    player.sees("Daily duel")
    page.go_forward()
    page.go_forward()
    expect(dialog).to_contain_text("How to play Fritz")

    player.tap("Close", "Menu", "Resign", "Ada resigns", "Review", "Go through the game", "Next")
    step = player.position
    player.reload()
    assert player.position == step
    player.tap("Summary").sees("Luck and skill")
    player.tap("Back", "Start screen").sees("Daily duel")
    page.wait_for_url(lambda address: "#" not in address)
    page.go_back()
    assert page.url.endswith("licences.html")
