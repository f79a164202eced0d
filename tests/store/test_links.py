import json
import random
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fritz.match.events import PassOn
from fritz.store.fields import LaterVersionError, UnreadableError
from fritz.store.links import games as links
from fritz.store.links.codes import read_code, write_code
from fritz.store.links.kinds import VERSIONS
from fritz.store.old_duels import linked_duel
from fritz.store.saves import format1, log_fields
from fritz.store.tables import row_name
from fritz.tables.rows import Row, moves_of, replayed
from fritz.tables.standings import standings
from fritz.tables.table import Table
from tests.mangling import JSON_VALUES, mangled, with_one_field_changed
from tests.support import a_table, new_match, played, played_on

SAMPLES = json.loads((Path(__file__).parents[1] / "data" / "format-1" / "links.json").read_text())
TABLE = a_table("Ada", "Ben")
LINK = links.table_link(TABLE)
OLD_LINKS = {sample["link"].partition("=")[0]: sample["link"] for sample in SAMPLES}


def read_link(text):
    code = read_code(text)
    return {"game": links.linked_match, "table": links.linked_table}.get(code.kind, linked_duel)(code)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["link"].partition("=")[0])
def test_links_of_format_1_open_whole(sample):
    opened = read_link(sample["link"])
    if isinstance(opened, Table):
        found = {one.name: one.total() for one in standings(opened)}
    else:
        found = dict(zip(opened.log.names, opened.seen.scores, strict=True))
    assert found == dict(zip(sample["names"], sample["scores"], strict=True))


def test_no_link_of_today_passes_through_the_reader_of_an_old_format(monkeypatch):
    monkeypatch.delattr(format1, "upgraded")
    assert read_link(links.game_link(played_on(new_match("yatzy", "solo")))).outcome


@pytest.mark.parametrize(("players", "most"), [(4, 600), (30, 3200)])
def test_a_tables_link_stays_short_with_every_toss_and_the_worst_names(players, most):
    chance, rows = random.Random(players), []
    for number in range(players):
        name = row_name("".join(chr(chance.randrange(0x1F300, 0x1F5FF)) for _ in range(200)))
        rows.append(Row(f"{number:02}{chance.randbytes(3).hex()}", name, moves_of(with_every_toss(chance))))
    link = links.table_link(table := Table(SEED, frozenset(rows)))
    assert (len(link) <= most, max(map(len, re.findall(r"\w+", link))), read_link(link)) == (True, 250, table)


SEED = "0123456789abcdef01234567"


def with_every_toss(chance):
    match = replayed(SEED, "")
    while not match.outcome:
        moves = [PassOn()] if match.unconfirmed_turn_end else match.game.legal_moves(match.position)
        match = match.play(chance.choice([move for move in moves if type(move) is type(moves[0])]))
    return match


@pytest.mark.parametrize(
    "row",
    [
        ["00a", "Ada", "MM"],
        ["00a", "Ada", "aaaM"],
        ["00a", "Ada", "a"],
        ["00a", "Ada", "77M"],
        ["00a", "Ada", "ABCDEFGHIJKLMA"],
        ["expert", "Ada", "M"],
        ["", "Ada", "M"],
        ["<b>", "Ada", "M"],
    ],
)
def test_one_row_that_cannot_be_replayed_refuses_the_link(row):
    assert len(read_link(write_code("table", [SEED, [["01b", "Ben", "M"]]])).rows) == 1
    with pytest.raises(UnreadableError, match="cut short or altered"):
        read_link(write_code("table", [SEED, [["01b", "Ben", "M"], row]]))


def test_a_link_with_far_too_many_rows_is_refused_before_any_is_replayed():
    with pytest.raises(UnreadableError, match="holds 30 players"):
        read_link(write_code("table", [SEED, [["00a", "Ada", "nonsense"]] * 91]))


WRAPPINGS = [
    (72, "\n", "\n\nAda\nSent from my phone"),
    (72, "\r\n> ", "\r\n> \r\n> Ada"),
    (26, "\n>> ", "\n-- \nAda"),
    (75, "=\r\n", " Ada"),
    (20, "\u200b", "."),
    (60, "%0A", ""),
]


def wrapped(link, width, line_end, signature):
    return line_end.join(link[at : at + width] for at in range(0, len(link), width)) + signature


@pytest.mark.parametrize(
    "message",
    [
        *(f"https://example.org/fritz/#{LINK}{end}" for end in (".", ")!", "”,", "_", " and good luck", "\r\n")),
        f"Beat this game! {LINK}",
        LINK.replace("=", "%3D"),
        f"{LINK[:70]}\r\n {LINK[70:]}",
        *(wrapped(f"https://example.org/#{LINK}", *way) for way in WRAPPINGS),
        f"{LINK}\n\nOn Monday, Ben wrote:\n> {LINK[:80]}",
    ],
)
def test_what_a_messenger_puts_around_a_link_does_no_harm(message):
    assert read_link(message) == TABLE


def test_a_link_cut_short_or_altered_anywhere_is_refused():
    for at in range(len("table="), len(LINK), 3):
        other = "a" if LINK[at] != "a" else "b"
        for damaged in (LINK[:at], LINK[:at] + other + LINK[at + 1 :]):
            with pytest.raises(UnreadableError, match="cut short or altered"):
                read_link(damaged)


def test_later_and_overlong_links_say_so():
    with pytest.raises(LaterVersionError, match="later version"):
        read_link(LINK.replace("=1.", "=2."))
    with pytest.raises(UnreadableError, match="longer than"):
        read_link(LINK + "a" * 20_000)


def test_a_game_link_holds_no_seed_and_no_hidden_turn():
    match = played(new_match("yatzy"), *["toss", "enter chance", "pass"] * 2)
    revealed = match.log.events
    link = links.game_link(played(match, "toss", "enter yatzy"))
    payload = read_code(link).payload
    assert (payload["events"], payload["dice"]["seed"]) == (revealed, "")
    assert read_link(link).position == match.position


@pytest.mark.parametrize("game", ["fritz", "yatzy"])
def test_a_game_link_opens_the_whole_game(game):
    match = played_on(new_match(game))
    assert read_link(links.game_link(match)).steps == match.steps


def with_one_item_changed(items):
    return with_one_field_changed(dict(enumerate(items))).map(lambda fields: [*fields.values()])


@given(
    st.text()
    | mangled(LINK)
    | st.builds(write_code, st.sampled_from([*VERSIONS]), JSON_VALUES)
    | with_one_item_changed(min(TABLE.rows)).map(lambda row: write_code("table", [TABLE.seed, [row]]))
    | with_one_item_changed(read_code(OLD_LINKS["result"]).payload).map(lambda items: write_code("result", items))
    | with_one_field_changed(log_fields(replayed(SEED, "aMA").log)).map(lambda fields: write_code("game", fields))
)
def test_any_text_is_refused_or_reads_back_as_a_link(text):
    try:
        opened = read_link(text)
    except UnreadableError:
        return
    if isinstance(opened, Table):
        assert read_link(links.table_link(opened)) == opened
    else:
        assert read_link(links.game_link(opened)).steps == opened.steps
