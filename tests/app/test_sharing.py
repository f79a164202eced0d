import re

from fritz.session import statistics


def sent(tab, action):
    return tab.tap(action, "sharing.copy").host.clipboard


def test_a_challenge_goes_to_another_device_and_its_result_comes_back(open_tab):
    ada = open_tab().tap("more", "sharing.new").fill(name1="Ada").tap("sharing.start").play_out()
    link = sent(ada, "sharing.challenge")
    assert link.startswith("https://example.org/fritz/#challenge=")
    assert "rests on trust" in ada.text

    fragment = link.partition("#")[2]
    ben = open_tab(fragment)
    assert "Ada challenges you" in ben.text
    ben.fill(name1="Ben").tap("sharing.accept", "roll", "field chance")
    ben = open_tab(fragment, storage=ben.storage)
    assert ben.match.unpassed_entry, "opening it again resumes"
    assert ben.play_out().match.seen.scores[1] == ada.match.seen.scores[0]

    result = sent(ben, "sharing.result").partition("#")[2]
    for _ in range(2):
        back = open_tab(result, storage=ada.storage)
        assert (back.position, back.match.record.names) == (ben.position, ("Ben", "Ada"))
        assert len(back.page.library.saves()) == 2


def test_without_a_public_address_it_is_a_code_to_paste(open_tab):
    tab = open_tab().tap("play", "roll", "menu")
    tab.host.public_url = ""
    code = sent(tab, "sharing.game")
    other = open_tab().tap("more", "sharing.paste").fill(code=code[:-9]).tap("sharing.open_pasted")
    assert "cut short or altered" in other.text
    other.fill(code=code).tap("sharing.open_pasted")
    assert (other.position, other.page.library.saves()) == (tab.position, [])


def test_a_link_from_a_later_version_says_so_and_stays_in_the_address(open_tab):
    tab = open_tab("challenge=2.abc")
    assert ("later version" in tab.text, tab.host.fragment_cleared) == (True, False)


def test_the_daily_duel_has_the_days_dice_and_only_the_first_try_counts(open_tab):
    def first_toss(date):
        tab = open_tab()
        tab.host.date = date
        return tab.tap("more", "daily", "roll").match.record.table

    assert first_toss("2026-05-01T00:00:01") == first_toss("2026-05-01T23:59:59") != first_toss("2026-05-02T00:00:01")
    tab = open_tab().tap("more", "daily").play_out()
    share = sent(tab, "sharing.daily")
    assert re.fullmatch(r"Fritz daily duel, 1 May 2026\nMe \d+, the expert \d+\n[▲▽=]{13}\nhttps://\S+", share)
    first = tab.match.record
    assert tab.tap("close", "home", "more", "daily").match.record.id == first.id
    second = tab.tap("menu", "daily_again").match.record
    assert (second.seed, statistics.counts(first), statistics.counts(second)) == (first.seed, True, False)


def import_file(tab, data):
    tab.host.file = data
    return tab.fill(file="fritz.json")


def test_export_and_import_through_the_record(open_tab):
    home = open_tab().tap("play", "roll", "menu", "ask_resign", "resign 0", "home", "play", "home")
    data = home.tap("menu", "archive.show", "archive.export").host.downloaded
    assert "browsers can clear" in home.text
    tab = open_tab().tap("menu", "archive.show")
    assert "Nothing was changed" in import_file(tab, data.replace(b"resign 1", b"mark 4, mark 4")).text
    assert not tab.storage
    assert "Imported 1 game." in tab.tap("import_the_rest").text
    assert "Imported 1 game. 1 was here already." in import_file(tab, data).text
    assert tab.storage == home.storage
