"""A walk through every screen and dialog, for the tests that must hold on all of them."""

from e2e.playing import stored
from tests.support import FULL, changed, fritz_text, new_match, played_on, sheet, yatzy_text

MIDDLE = fritz_text(
    "44455",
    sheet(124, 1, four="xxx", five="x-x", six="xxx", pair="xxx", quads="h--"),
    sheet(36, four="xx-", six="xxx", trio="xxx"),
    rolls=2,
)
YATZY = yatzy_text("23446", "3,-,-,12,-,18,-,-,25,-,40,50,-:2", "-,6,-,-,15,-,18,24,-,30,-,0,-:3", rolls=1)


def history(names=("Ada", "Ben")):
    """Stored games of each kind, and a damaged one."""
    games = [
        played_on(new_match("fritz", id="a", names=names), events=40),
        changed(played_on(new_match("yatzy", id="b", names=names)), accuracy=(60, 70)),
        changed(played_on(new_match("yatzy", id="e", names=names), seed=1), accuracy=(75, 65)),
        played_on(new_match("yatzy", "solo", id="c", names=names)),
    ]
    return stored(*games) | {"game:d": "{broken"}


def dialog(player, *taps):
    player.tap(*taps).root.get_by_role("dialog").wait_for()
    yield taps[-1]
    player.tap("Close")


def every_screen(player):
    """Yields the name of each screen while it shows. The player starts with `history()` in storage."""
    yield "start"
    yield from dialog(player, "Rules")
    yield from dialog(player, "Level")
    yield from dialog(player.pick("A friend, here"), "Names")
    yield from dialog(player.pick("Yatzy Duel", "A friend, elsewhere"), "Invite")
    yield from dialog(player, "Open a code")
    yield from dialog(player, "Menu", "Settings")
    player.tap("Menu", "Your record").sees("Finished games")
    yield "record"
    player.tap("Review").sees("Luck and skill")
    player.root.locator(".working").wait_for(state="detached", timeout=60_000)
    yield "review"
    player.root.locator(".option").first.click()
    yield "review of a mistake"
    player.tap("Back", "Start screen", "Continue")
    yield "resumed"
    yield from dialog(player, "Menu", "All turns")
    yield from dialog(player, "Menu", "Change names")
    player.page.keyboard.press("?")
    yield "keys"
    player.tap("Close")
    yield from dialog(player, "Menu", "Resign")
    player.tap("Menu", "Send this game", "QR code").root.locator(".qr").wait_for()
    yield "link"
    player.tap("Close", "Start screen", "Scorepad")
    yield "scorepad set-up"
    player.tap("Start the scorepad", "Collect on Unicorn")
    yield "scorepad"
    yield from games(player)


def games(player):
    player.go_to(MIDDLE).tap("Die 1", "Mark two 5s", "Collect on 4")
    yield "fritz"
    player.tap("About House").sees("three of one face")
    yield "explanation"
    player.tap("Hint").sees("The figures")
    yield "hint"
    player.go_to(fritz_text("12356", sheet(**FULL | {"house": "---"}), sheet(300, five="xxx", six="xxx")))
    yield "penalty"
    player.go_to(fritz_text("44466", sheet(9, **FULL | {"house": "xx-"}))).tap("Mark House").confirm()
    player.root.locator(".result-chart .chart").wait_for()
    yield "win"
    player.go_to(YATZY).tap("Hint").sees("The figures")
    yield "hint in a duel"
    player.tap("Die 3", "Joker", "Die 5")
    yield "joker"
    player.tap("Turn it to 5").sees("A joker turns one die")
    yield "tip"
    player.tap("Enter 30")
    yield "entered"
    player.tap("Hand over")
    yield "hand-over"
    player.tap("Toss", "Enter 19", "Reveal")
    yield "reveal"
