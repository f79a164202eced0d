"""What the first release stored, linked and exported opens as it did there."""

import json
import re
from pathlib import Path

import pytest

from fritz.games import format_position, parse_position
from fritz.games.protocol import Roll
from fritz.match.events import read_event, split_moves
from fritz.record.streak import days_played
from fritz.record.totals import record_of
from fritz.tables.standings import standings
from tests.app.steps import final_standings, import_file, listed, table_on
from tests.support import MemoryStorage

RECORDED = Path(__file__).parents[1] / "data" / "format-1" / "recorded"
DEVICES = {name: json.loads((RECORDED / f"{name}.json").read_bytes()) for name in ("player", "challenger", "friend")}
LINKS, ELEMENTS = (json.loads((RECORDED / f"{name}.json").read_bytes()) for name in ("links", "elements"))
GAMES = [
    pytest.param(one, game, id=f"{name}: {game['what']}") for name, one in DEVICES.items() for game in one["games"]
]


def is_at_a_table(game):
    is_first_try = game["mode"] == "daily" and re.fullmatch(r"daily-[-\d]{10}", game["id"])
    return is_first_try or game["mode"] in ("solo", "reply", "result")


def totals_on(tab, names):
    """Return these players' totals, as they stood when one of them resigned."""
    players = [one for one in standings(table_on(tab)) if one.name in names]
    return {one.name: one.total(min(len(other.turns) for other in players if other.is_over)) for one in players}


def storage_of(device, prefix="fritz:/games/fritz/:"):
    return MemoryStorage({key.removeprefix(prefix): text for key, text in device["storage"].items()})


def check_dice_to_come(tab, expected):
    match = tab.match
    if to_come := expected.get("to_come"):
        for event in split_moves(to_come["events"]):
            move = read_event(match.game, event)
            match = match.play(Roll(move.keep) if isinstance(move, Roll) else move)
            assert match.last_move == move
        assert format_position(match.seen) == to_come["position"]
    if throw := expected.get("next_throw"):
        assert (tab.tap("roll").position, [*tab.match.log.layout.faces]) == (throw["position"], throw["dice"])


def check_layout(tab, expected):
    layout = tab.game.scene().layout
    assert ([*layout.faces], [*layout.held]) == (expected["dice"], expected["held"])


def as_said_today(line, log):
    """The release named the one person at the screen, who is now "you"."""
    if not log.setup.has_one_person or log.setup.is_alone:
        return line
    me, other = (log.names[seat] for seat in log.setup.sides)
    return line.replace(f"{me} leads", "You lead").replace(f"{me} wins", "You win").replace(f"{other} wins", "You lose")


def rivalries(tab):
    return sorted(
        sorted((side.name.casefold(), side.wins, side.best_score, side.fives) for side in one.sides)
        for one in record_of(tab.session.library).rivalries.values()
    )


def recorded_rivalries(device):
    return sorted(
        sorted(zip(map(str.casefold, one["names"]), rows["Wins"], rows["Best score"], fives, strict=True))
        for one in device["record"]["rivalries"]
        for rows in [one["rows"]]
        for fives in [rows.get("Unicorns") or rows["Yatzys"]]
    )


@pytest.mark.parametrize(
    ("device", "game"),
    [one for one in GAMES if not is_at_a_table(one.values[1])],
)
def test_each_game_opens_at_the_bare_address_as_it_stood(open_tab, device, game):
    storage = storage_of(device)
    storage["current"] = game["id"]
    before = dict(storage)
    tab = open_tab(storage=storage)
    assert (tab.position, bool(tab.match.outcome), tab.match.fault) == (game["position"], game["over"], "")
    assert storage == before, "opening rewrites nothing"
    tally = game["tally"] if game["mode"] != "daily" else ""  # A later try is practice now, which has no tally.
    assert all(as_said_today(line, tab.match.log) in tab.text for line in (tally or "", *game["verdict"][:1]))
    if not game["over"]:
        check_layout(tab, game)
        check_dice_to_come(tab, game)


@pytest.mark.parametrize(("device", "game"), [one for one in GAMES if is_at_a_table(one.values[1])])
def test_each_challenge_and_daily_duel_opens_as_a_table(open_tab, device, game):
    storage = storage_of(device)
    storage["current"] = game["id"]
    tab, then = open_tab(storage=storage), parse_position(game["position"])
    if game["over"]:
        names = game["names"][: 1 if game["mode"] == "solo" else 2]
        totals = totals_on(tab, names)
        assert [totals[name] for name in names] == [*then.scores][: len(names)]
        assert storage[f"game:{game['id']}"] == storage_of(device)[f"game:{game['id']}"]
    else:
        assert tab.match.position.sheets[0] == then.sheets[0]
        if then.mover == 0 and then.dice:
            check_layout(tab, game)
        assert game["names"][0] in dict(final_standings(tab.play_out()))


@pytest.mark.parametrize("name", DEVICES)
def test_the_record_is_the_same_from_storage_and_from_the_export(open_tab, name):
    device, export = DEVICES[name], (RECORDED / f"{name}-export.json").read_bytes()
    stored = open_tab(storage=storage_of(device))
    for tab in (stored, import_file(open_tab(), export)):
        assert rivalries(tab) == recorded_rivalries(device)
        assert {*listed(tab)} == {*device["unfinished"], *device["record"]["finished"]}
        assert tab.session.settings == stored.session.settings
    assert "Imported 0 games." in import_file(stored, export).text


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link["what"])
def test_each_link_opens(open_tab, link):
    tab = open_tab(link["fragment"])
    if link["kind"] == "game":
        assert (tab.position, tab.press("End").position) == (link["position"], link["last_position"])
        return
    totals = totals_on(tab, link["names"])
    assert totals == dict(zip(link["names"][: len(totals)], parse_position(link["last_position"]).scores, strict=False))
    assert any(row.is_hinted for row in table_on(tab).rows) == link["hints"]
    if link["kind"] == "challenge":
        assert [*tab.fill(own_name="Cleo").tap("submit", "roll").match.log.layout.faces] == link["next_throw"]["dice"]


def test_old_links_add_nothing_on_the_devices_that_have_their_games(open_tab):
    for link in (link for link in LINKS if link["kind"] != "game"):
        device = next(one for one in DEVICES.values() if link["made_from"] in (game["id"] for game in one["games"]))
        tab = open_tab(link["fragment"], storage_of(device))
        names = [row.name for row in table_on(tab).rows]
        assert ("nothing new" in tab.text, len(names)) == (True, len({*names}))


@pytest.mark.parametrize("element", ELEMENTS["elements"], ids=lambda element: element["attributes"]["storage-key"])
def test_each_element_goes_on_where_it_stood(embed, element):
    game = embed(storage=storage_of(ELEMENTS, "fritz:element:"), **element["attributes"])
    assert game.host.events[0] == ("ready", {"position": element["position"], "solved": element["solved"]})
    check_dice_to_come(game, element)


def test_with_storage_full_an_old_save_stays_as_it_is_until_there_is_room(open_tab):
    storage = storage_of(DEVICES["player"])
    storage["current"] = next(game["id"] for game in DEVICES["player"]["games"] if game["next_throw"])
    before, storage.room = dict(storage), 0
    tab = open_tab(storage=storage).tap("roll")
    assert (storage, "Not saved" in tab.text) == (before, True)
    storage.room = 10**7
    assert tab.tap("die 0").position == open_tab(storage=storage).position


def test_a_friends_result_adds_no_day_to_my_streak(open_tab):
    result = next(link for link in LINKS if link["kind"] == "result")
    assert not days_played(open_tab(result["fragment"]).session.library)
    key = f"game:{next(game['id'] for game in DEVICES['challenger']['games'] if game['mode'] == 'result')}"
    library = open_tab(storage=MemoryStorage({key: storage_of(DEVICES["challenger"])[key]})).session.library
    assert (len(library.saves()), days_played(library)) == (1, {})
