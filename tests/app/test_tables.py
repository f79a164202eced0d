"""A table is made, sent, joined and played on the fake host. The daily duel is the day's table."""

import html
import json
import re
from pathlib import Path

import pytest

from fritz.games import parse_position
from fritz.record.streak import days_played
from fritz.store.links.games import table_link
from fritz.store.statistics import counts
from fritz.tables.rows import Row
from fritz.tables.table import Table
from tests.app.steps import exported, final_standings, import_file, listed, storage_with, table_on
from tests.support import MemoryStorage, a_table, new_match

FRIENDS = a_table("Ada", "Ben")
SAMPLES = json.loads((Path(__file__).parents[1] / "data" / "tables" / "samples.json").read_bytes())
ROUND = ("roll", "field chance", "confirm")


def link_on(tab):
    return re.search(r'data-link="[^"#]*#([^"]*)"', tab.host.markup)[1]


def round_lines(tab):
    """Return each name and total in the round that is shown."""
    lines = re.findall(r'class="place">\d+</span><bdi[^>]*>([^<]*).*?(\d+)</b></li>', tab.host.markup)
    return [(html.unescape(name), int(total)) for name, total in lines]


@pytest.fixture
def cleo(open_tab):
    return open_tab(table_link(FRIENDS)).fill(own_name="Cleo").tap("submit")


@pytest.fixture
def day(open_tab):
    """Open the start screen of a device on which the levels have played 1 May already."""

    def opened(date="2026-05-01T12:00:00", name="Ada"):
        tab = open_tab(storage=MemoryStorage({"table:daily-2026-05-01": SAMPLES["levels"]}))
        tab.session.preferences.change(own_name=name)
        tab.host.date = date
        return tab.reload()

    return opened


def test_a_table_is_sent_before_anybody_plays_and_its_links_bring_the_results(open_tab):
    ada = open_tab("challenge").fill(own_name="Ada")
    assert ada.text.count("rests on trust") == 1
    ben = open_tab(link_on(ada.tap("submit"))).fill(own_name="Ada").tap("submit").play_out()
    assert [name for name, _total in final_standings(ben)] == ["Ada (2)"]
    assert final_standings(ada.follow_link(link_on(ben))) == final_standings(ben)
    ada.press("Enter").play_out()
    assert final_standings(ben.follow_link(link_on(ada))) == final_standings(ada)
    assert len(final_standings(ada)) == 2
    assert "nothing new" in ben.follow_link(link_on(ada)).text


def test_totals_show_at_once_but_no_round_before_i_have_played_it(cleo):
    assert ("Ben" in cleo.tap("roll").text, "hint" in cleo.actions) == (False, False)
    assert ("Ben" in cleo.tap("field chance").text) is False
    lines = round_lines(cleo.tap("confirm"))
    assert sorted(name for name, _total in lines) == ["Ada", "Ben", "Cleo"]
    assert lines == sorted(lines, key=lambda line: -line[1])
    assert ("undo" in cleo.actions, round_lines(cleo.press("Enter"))) == (False, [])
    assert len(final_standings(cleo.tap_first("open_table"))) == 2
    assert (round_lines(cleo), cleo.starting("show_game")) == ([], [])


def test_the_standings_lead_to_each_game_the_deciding_round_and_a_new_table(cleo):
    totals = dict(final_standings(cleo.play_out()))
    assert dict(round_lines(cleo)) == totals
    number = re.search(r"Round (\d+) decided it", cleo.text)[1]
    assert f'aria-label="Round {number}"' in cleo.tap(f"show_round {number}").host.markup
    assert parse_position(cleo.tap("show_game 1").press("End").position).scores[0] == totals["Ben"]
    assert "hint" in cleo.back().tap("practise_dice", "roll").actions
    table = table_on(cleo.follow_link("table/5eed").tap("same_people"))
    assert (table.seed != "5eed", sorted(row.name for row in table.rows)) == (True, ["Ada", "Ben", "Cleo"])


def test_another_player_sees_no_round_early_and_does_not_rename_me(cleo):
    cleo.play_out().tap("take_seat").fill(own_name="Dag").tap("submit", *ROUND).tap_first("open_table")
    assert (round_lines(cleo), "Play as Dag" in cleo.text) == ([], True)
    assert len(final_standings(cleo.press("Enter").play_out())) == 4
    assert cleo.session.settings.own_name == "Cleo"
    assert [save.log.names for save in cleo.session.library.saves() if counts(save.log)] == [("Cleo",)]


def test_closing_an_invitation_leaves_my_settings_and_my_games(open_tab):
    storage = storage_with(new_match(id="mine"))
    storage["settings"] = '{"own_name":"Ada"}'
    tab = open_tab(table_link(FRIENDS), storage)
    assert tab.reload().dialog == "Join the table"
    assert (listed(tab.tap("close")), storage["settings"]) == (["mine"], '{"own_name":"Ada"}')


def test_a_full_table_says_so_to_a_newcomer_and_to_a_link_with_more(open_tab):
    def link(numbers):
        return table_link(Table("5eed", frozenset(Row(f"{number:02}a", f"P{number}") for number in numbers)))

    tab = open_tab(link(range(30)))
    assert ("This table is full. It holds 30 players." in tab.text, "submit" in tab.actions) == (True, False)
    assert "2 more in that link do not fit" in tab.tap("close").follow_link(link(range(28, 32))).text
    assert len(table_on(tab).rows) == 30


def test_names_stay_text_on_the_screen_and_in_what_is_shared(open_tab):
    name = '<img a="">&amp;'
    tab = open_tab(table_link(a_table(name, "Ben\n1. Eve 999"))).tap("close", "send_table", "copy")
    assert ("<img" in tab.host.markup, name in dict(final_standings(tab))) == (False, True)
    assert (name in tab.host.clipboard, len(tab.host.clipboard.splitlines())) == (True, 4)


def test_when_the_system_refuses_to_share_the_link_is_offered_to_copy(open_tab):
    tab = open_tab(table_link(FRIENDS)).tap("close")
    tab.host.can_share, tab.host.allows_sharing = True, False
    assert "Copy it instead" in tab.tap("send_table", "share").text
    assert tab.tap("copy").host.clipboard.endswith(table_link(FRIENDS))


def test_a_table_goes_with_its_last_game_and_comes_back_with_it(cleo):
    cleo.tap(*ROUND, "home").tap_first("delete")
    assert "table:5eed" not in cleo.storage
    assert len(round_lines(cleo.tap("undelete").tap_first("open"))) == 3


def test_the_levels_play_the_same_rows_on_every_device(open_tab):
    tab = open_tab().tap("daily").tap_first("open_table").wait(120)
    assert {row for row in table_on(tab).rows if row.is_level} == {
        Row(*row) for row in json.loads(SAMPLES["levels"])["rows"]
    }


def test_the_daily_duel_has_medals_and_a_text_without_dice_or_fields(day):
    tab = day(name="").tap("daily").play_out()
    assert (len(final_standings(tab)), tab.text.count("not beaten")) == (5, 4)
    text = tab.tap("send_table").fill(own_name="Ada").tap("submit", "copy").host.clipboard
    total = dict(final_standings(tab))["Ada"]
    assert re.fullmatch(rf"Fritz daily duel, 1.May.2026\n\W?Ada\W? {total}\n[🟩🟨⬜]{{13}}\nhttps://\S+", text)
    assert f"{total} points, 0 medals" in tab.tap("close", "home").text
    assert tab.tap("daily").screen == "table-daily-2026-05-01"
    assert "Ada" in dict(final_standings(day(name="Ben").follow_link(text.partition("#")[2])))


def test_a_medal_is_won_for_each_level_that_is_beaten(day):
    rows = json.loads(SAMPLES["levels"])["rows"]
    best = dict(final_standings(day().follow_link("table/daily-2026-05-01")))
    name, total = max(best.items(), key=lambda item: item[1])
    tab, moves = day(), next(row[2] for row in rows if row[1] == name)
    own = {"version": 1, "rows": [*rows, ["00a", "Ada", moves]], "own": [["2026-05-01T08:00:00", "mine", "00a"]]}
    tab.storage["table:daily-2026-05-01"] = json.dumps(own)
    assert f"{total} points, 3 medals" in tab.reload().text
    assert "🏅🏅🏅\n" in tab.tap("daily", "send_table", "copy").host.clipboard


def test_deleting_the_daily_duel_gives_no_second_try(day):
    tab = day().tap("daily", *ROUND, "home").tap_first("delete")
    assert tab.reload().tap("daily").match.turns == 1


def test_of_two_tries_on_two_devices_the_earlier_counts(day):
    noon, night = day().tap("daily").play_out(), day("2026-05-01T22:00:00").tap("daily", *ROUND, "roll", "roll")
    total = dict(final_standings(noon))["Ada"]
    for source, target in ((noon, night), (night, noon)):
        assert f"{total} points" in import_file(target, exported(source)).follow_link("").text
        assert dict(final_standings(target.tap("daily")))["Ada"] == total


def test_neither_a_past_day_nor_a_friends_result_counts_for_the_streak(day):
    tab = day("2026-05-02T08:00:00").follow_link(table_link(a_table("Ben", seed="daily-2026-05-01"))).tap("close")
    assert "does not count for your streak" in tab.text
    tab.tap("take_seat", "submit", *ROUND)
    assert not days_played(tab.session.library)
    assert len(days_played(tab.tap("home", "daily", *ROUND).session.library)) == 1


def test_a_day_to_come_cannot_be_opened(day):
    assert "not stored" in day().follow_link("table/daily-2026-05-02").text


@pytest.mark.parametrize(
    ("cause", "damage"),
    [
        ("do not go together", lambda file: file["games"][0].update(seats=[{"kind": "elsewhere"}])),
        (
            "do not go together",
            lambda file: file["games"][0].update(purpose="challenge", seats=[{"kind": "elsewhere"}]),
        ),
        ("“seed”", lambda file: file["games"][0]["dice"].update(seed="0123")),
        ("“rows”", lambda file: file["other"].update({"table:5eed": '{"version":1,"rows":[["00a","Ada","MM"]]}'})),
        ("later version", lambda file: file["other"].update({"table:5eed": '{"version":2}'})),
    ],
)
def test_an_import_names_what_is_wrong_with_a_table(cleo, open_tab, cause, damage):
    file = json.loads(exported(cleo.tap(*ROUND)))
    damage(file)
    tab = import_file(open_tab(), json.dumps(file).encode())
    assert (cause in tab.text, listed(tab), "table:5eed" in tab.storage) == (True, [], False)


def test_the_samples_open_whole(open_tab):
    assert final_standings(open_tab(SAMPLES["link"])) == SAMPLES["standings"]
    tab = open_tab("table/5eed", MemoryStorage(SAMPLES["storage"]))
    assert (final_standings(tab), tab.press("Enter").position) == (SAMPLES["standings"], SAMPLES["position"])
    assert "Total 50 22" in tab.follow_link("scorepad").text
