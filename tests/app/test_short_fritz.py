"""Short Fritz is Fritz from another start, and keeps its name wherever the game goes."""

from fritz.store.links.games import game_link
from tests.app.steps import storage_with
from tests.support import new_match, played_on

SHEET = "---,---,---,---,---,xxx,xxx,---:0:3"
START = f"fritz {SHEET} {SHEET} 1 - 0"


def rows(tab):
    sheet = tab.host.markup.partition("fritz-sheet")[2].partition("Unicorn")[0]
    return [name for name in ("Pair", "Trio", "Quads", "Rainbow", "House") if f">{name}<" in sheet]


def test_the_sheet_leaves_two_rows_out_only_for_the_variant(open_tab, at, embed):
    for tab in (open_tab().start("short").reload(), embed(game=" Short ")):
        assert (tab.position, rows(tab)) == (START, ["Pair", "Trio", "House"])
        assert "Short Fritz" in tab.text
    for tab in (at(START), embed(position=START), embed(game="short", position=START.replace("xxx", "xx-", 2))):
        assert rows(tab) == ["Pair", "Trio", "Quads", "Rainbow", "House"]


def test_rematch_review_try_again_and_link_keep_it(open_tab):
    match = played_on(new_match("short"))
    for address in ("play/abc123", "review/abc123/3", "try/abc123/3", game_link(match)):
        assert rows(open_tab(address, storage_with(match)).wait(1)) == ["Pair", "Trio", "House"], address
    tab = open_tab("play/abc123", storage_with(match)).tap("rematch")
    assert tab.position == f"fritz {SHEET} {SHEET} {2 - match.outcome.winner} - 0"
    assert rows(tab) == ["Pair", "Trio", "House"]


def test_the_record_counts_it_apart(open_tab):
    tab = open_tab("record", storage_with(played_on(new_match("short")), played_on(new_match(id="def456"))))
    assert tab.text.count("Fritz: 1 game") == 2
    assert tab.text.count("Short Fritz: 1 game") == 1
