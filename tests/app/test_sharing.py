import re

from fritz.store import statistics
from tests.app.steps import import_file


def sent(tab, action):
    return tab.tap_first(action).tap("copy").host.clipboard


def test_a_challenge_goes_to_another_device_and_its_result_comes_back(open_tab):
    ada = open_tab().start_other("new_challenge").fill(own_name="Ada").tap("submit").play_out()
    link = sent(ada, "send_result")
    assert link.startswith("https://example.org/fritz/#challenge=")
    assert "rests on trust" in ada.text

    fragment = link.partition("#")[2]
    ben = open_tab(fragment)
    assert "Ada challenges you" in ben.text
    ben.fill(own_name="Ben").tap("submit", "roll", "field chance")
    ben = open_tab(fragment, storage=ben.storage)
    assert ben.match.unconfirmed_turn_end, "opening it again resumes"
    assert ben.play_out().match.seen.scores[1] == ada.match.seen.scores[0]

    result = sent(ben, "send_result").partition("#")[2]
    for _ in range(2):
        back = open_tab(result, storage=ada.storage)
        assert (back.position, back.match.log.names) == (ben.position, ("Ben", "Ada"))
        assert len(back.session.library.saves()) == 2


def test_without_a_public_address_it_is_a_code_to_paste(open_tab):
    tab = open_tab().start().tap("roll", "menu")
    tab.host.public_url = ""
    code = sent(tab, "send_game")
    other = open_tab().start_other("paste_code").fill(code=code[:-9]).tap("submit")
    assert "cut short or altered" in other.text
    other.fill(code=code).tap("submit")
    assert (other.position, other.session.library.saves()) == (tab.position, [])


def test_a_link_from_a_later_version_says_so_and_stays_in_the_address(open_tab):
    tab = open_tab("challenge=2.abc")
    assert ("later version" in tab.text, tab.address) == (True, "challenge=2.abc")


def test_the_daily_duel_has_the_days_dice_and_only_the_first_try_counts(open_tab):
    def first_toss(date):
        tab = open_tab()
        tab.host.date = date
        return tab.start_other("daily").tap("roll").match.log.layout.faces

    assert first_toss("2026-05-01T00:00:01") == first_toss("2026-05-01T23:59:59") != first_toss("2026-05-02T00:00:01")
    tab = open_tab().start_other("daily").play_out()
    share = sent(tab, "send_result")
    assert re.fullmatch(r"Fritz daily duel, 1 May 2026\nMe \d+, the expert \d+\n[▲▽=]{13}\nhttps://\S+", share)
    first = tab.match.log
    assert tab.tap("close", "home", "daily").match.log.id == first.id
    second = tab.tap("menu", "same_dice_again").match.log
    assert (second.setup.dice, statistics.counts(first), statistics.counts(second)) == (first.setup.dice, True, False)


def test_export_and_import_through_the_record(open_tab):
    home = open_tab().start().tap("roll", "menu", "ask_resign", "resign 0", "home").start().tap("home")
    data = home.tap("menu", "history", "export").host.downloaded
    assert "browsers can clear" in home.text
    tab = open_tab().tap("menu", "history")
    assert "Nothing was changed" in import_file(tab, data.replace(b"resign 1", b"mark 4, mark 4")).text
    assert not tab.session.library.games()
    assert "Imported 1 game." in tab.tap("import_the_rest").text
    assert "Imported 1 game. 1 was here already." in import_file(tab, data).text
    assert tab.storage == {key: text for key, text in home.storage.items() if key != "last"}
