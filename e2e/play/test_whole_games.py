"""From the first roll to the win, at phone size, through the visible controls alone."""

import re

import pytest
from playwright.sync_api import expect

from e2e.play.quick_player import QuickPlayer
from e2e.playing import DESKTOP, at
from fritz.games import GAMES, parse_position
from tests.support import FULL, fritz_text, sheet

each_game = pytest.mark.parametrize("game", ["Fritz", "Yatzy Duel"])


@each_game
def test_two_people_with_a_reload_in_the_middle_and_a_rematch(visit, game):
    player = visit(seed=1, kind=QuickPlayer).start(game, names=("Ada", "Ben")).play(40)
    while not player.dice:
        player.play(1)
    player.tap("Die 2")
    before = player.position, player.dice
    for _ in range(2):
        player.reload()
        assert (player.position, player.dice) == before

    final = parse_position(player.play().position)
    winner = GAMES[final.game].outcome(final).winner
    player.sees(f"{('Ada', 'Ben')[winner]} wins")
    player.sees(f"{('Ada', 'Ben')[winner]} leads 1–0 in games")
    assert parse_position(player.tap("Rematch").position) == GAMES[final.game].start(1 - winner)


@each_game
def test_against_the_computer_through_to_the_review(visit, game):
    player = visit(seed=2, kind=QuickPlayer).pick(game)
    player.tap("Play").play(1).tap("Hint").root.locator(".hints .option").first.wait_for()
    player.tap("Hint").play().sees("Played with hints")
    player.tap("Review").sees("Luck and skill")
    expect(player.page.get_by_text("Working through the game")).to_have_count(0, timeout=120_000)
    expect(player.page.get_by_role("img", name=re.compile("^You went from"))).to_be_visible()
    expect(player.page.get_by_role("row", name=re.compile(r"^Accuracy \d+ \d+"))).to_be_visible()

    player.tap("Go through the game", "Next mistake")
    player.sees("Better: ")
    costly = player.position
    assert player.tap("Try it again").position == costly
    player.sees("You chose")


@each_game
def test_by_keyboard_alone_and_by_the_live_region_alone(visit, game):
    """The player here sees nothing: what to press next comes from what was last said."""
    player = visit(seed=3, **DESKTOP)
    keys = player.page.keyboard
    expect(player.button("Play")).to_be_visible()
    while not player.page.evaluate("document.activeElement.name === 'game'"):
        keys.press("Tab")
    for key in [*["ArrowLeft"] * (game != "Fritz"), "Tab", "ArrowRight", "Enter"]:
        keys.press(key)
    while not player.page.evaluate("document.activeElement.name === 'name2'"):
        keys.press("Tab")
    keys.press("Enter")
    if game == "Fritz":  # One roll to a turn would take long to fill a whole sheet.
        late = FULL | {"five": "-xx", "pair": "x--", "trio": "xx-"}
        player.go_to(fritz_text("-", sheet(**late), sheet(**late | {"five": "xx-"})))
    keys.press("s")
    throws = 0
    while not re.search(r" wins\.|A draw\.", said := player.spoken):
        if re.search(r"to (roll|toss)\.$|^Over to", said):
            keys.press("r")
            throws += 1
            assert re.search(r"(rolled|tossed)( [1-6]){5}\. 2 (rolls|tosses) left", player.spoken)
        else:
            keys.press("Enter" if said.startswith("Pencilled in") or re.fullmatch(r".* entered [^.]*\.", said) else "n")
        assert throws < 400
    assert throws >= (26 if game != "Fritz" else 4)
    assert player.is_over


def test_the_scorepad_checks_each_turn_and_keeps_the_screen_awake(visit):
    player = visit()
    player.page.evaluate("() => { navigator.wakeLock.request = async (kind) => void (globalThis.locked = kind) }")
    player.tap("Scorepad").fill(name1="Ada", name2="Ben").tap("Start the scorepad")
    player.sees("Ada starts, and Ben keeps score")
    assert player.page.evaluate("locked") == "screen"
    player.tap("Mark three 6s", "Mark Trio").sees("No five dice could give all of that")
    player.tap("Mark Pair").confirm()
    player.tap("Cross off an extra roll of Ben")
    assert player.position == fritz_text("-", sheet(six="--x", pair="x--"), sheet(0, 2)).replace(" 1 -", " 2 -")
    assert player.tap("Undo", "Undo").position == fritz_text()


def test_ten_rematches_leave_the_memory_level(visit):
    player = visit(at(fritz_text("44466", sheet(9, **FULL | {"house": "xx-"}))), kind=QuickPlayer)
    devtools, counts = player.page.context.new_cdp_session(player.page), []
    for _ in range(10):
        player.tap("Mark House").confirm()
        expect(player.tap("Try again").button("Extra roll")).to_be_enabled()
        devtools.send("HeapProfiler.collectGarbage")
        counts.append(devtools.send("Memory.getDOMCounters"))
    # A drawing just after a collection leaves garbage in one count, so each end takes the least of three.
    for kind in ("jsEventListeners", "nodes"):
        assert min(count[kind] for count in counts[-3:]) <= 1.1 * min(count[kind] for count in counts[:3])


def test_a_request_to_close_goes_one_screen_back(visit):
    """A phone makes that request with Back, and a keyboard with Escape."""
    player = visit().tap("Menu", "Your record")
    player.sees("Finished games")
    player.page.keyboard.press("Escape")
    player.tap("Play", "Roll").page.keyboard.press("Escape")
    assert player.dice, "in a game, Escape only cancels"
