"""What only a real keyboard shows: layouts, focus, and keys that are held down."""

import pytest
from playwright.sync_api import expect

from e2e.conftest import PLAIN_PHONE
from e2e.playing import DESKTOP, Player, stored
from tests.support import FULL, fritz_text, new_match, sheet, yatzy_text

pytestmark = pytest.mark.xdist_group("keys")

PAD = new_match(fritz_text(mine=sheet(trio="xxx")), "scorepad")


@pytest.fixture(scope="module")
def started(browser, site_url):
    """Starting Python takes longer than all of these tests, so they share one page."""
    with browser.new_context(**PLAIN_PHONE | DESKTOP) as context:
        yield Player(context.new_page()).open(site_url, storage=stored(PAD))


@pytest.fixture
def player(started, watch):
    watch(started.page.context)
    started.page.evaluate("location.hash = ''")
    started.sees("Daily duel")
    return started


def strike(page, key, code, **more):
    page.locator("body").dispatch_event("keydown", {"key": key, "code": code, "bubbles": True, **more})


def test_keys_work_on_other_layouts(player):
    player.go_to(fritz_text())
    strike(player.page, "\N{CYRILLIC SMALL LETTER KA}", "KeyR")
    assert player.position.endswith(" 1")
    strike(player.page, "&", "Digit1")  # French
    strike(player.page, "ě", "Digit2")  # Czech
    assert [held for _, held in player.dice] == [True, True, False, False, False]
    strike(player.page, "p", "KeyR")  # Dvorak, whose letters count as they are
    assert player.position.endswith(" 1")
    strike(player.page, "r", "KeyO")
    assert player.position.endswith(" 2")
    strike(player.page, "?", "Digit7", shiftKey=True)  # Russian
    player.sees("Hold a die")


def test_enter_twice_enters_a_zero_and_escape_held_down_only_cancels(player):
    player.go_to(yatzy_text("12346"))
    keyboard = player.page.keyboard
    player.button("Enter 0 in Yatzy").press("Enter")
    for _ in range(6):
        keyboard.down("Escape")
    keyboard.up("Escape")
    player.sees("Pick a field")
    player.button("Enter 0 in Yatzy").press("Enter")
    keyboard.press("Enter")
    player.sees("entered 0 in Yatzy")


def test_enter_confirms_after_the_scorepads_question(player):
    player.page.evaluate("id => { location.hash = `play/${id}` }", PAD.log.id)
    player.button("Collect on Trio").press("Enter")
    player.sees("Of which face?")
    player.button("5").press("Enter")
    player.page.keyboard.press("Enter")
    player.sees("Ada collected 15.")


def test_enter_goes_to_the_next_field_and_sends_from_the_last(player):
    player.tap("Scorepad")
    first, second = player.root.get_by_role("dialog").get_by_role("textbox").all()
    first.fill("Ada")
    first.press("Enter")
    expect(second).to_be_focused()
    player.page.keyboard.type("Ben\n")
    player.sees("Ada starts, and Ben keeps score.")


def test_enter_holds_a_die_that_tab_has_reached_and_confirms_after_a_click(player):
    position = fritz_text("12344", sheet(**FULL | {"four": "-xx"}), sheet(**FULL))
    player.go_to(position)
    player.button("Die 1").focus()
    for key in ("Tab", "Enter"):
        player.page.keyboard.press(key)
    assert (player.position, [held for _, held in player.dice]) == (position, [False, True, False, False, False])
    player.tap("Die 3").page.keyboard.press("Enter")
    assert player.position != position


def test_level_puts_the_focus_on_the_levels_and_a_composition_keeps_its_keys(player):
    player.pick("The computer").tap("Level")
    expect(player.page.get_by_role("radio", name="The rabbit")).to_be_focused()
    player.page.keyboard.press("Escape")
    player.pick("A friend, here").tap("Names")
    field = player.page.locator("[name=name1]")
    for key in ("Enter", "Escape"):
        field.dispatch_event("keydown", {"key": key, "keyCode": 229, "bubbles": True})
        expect(field).to_be_focused()
    player.page.keyboard.press("Escape")


def test_the_focus_stays_in_the_dice_while_a_joker_is_typed(player):
    player.go_to(yatzy_text("12346"))
    player.page.keyboard.type("j5")
    expect(player.button("Die 5")).to_be_focused()
