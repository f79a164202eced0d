"""Tables merge in any order, and their standings follow from their rows alone."""

import random
from functools import reduce
from itertools import pairwise

import pytest

from fritz.tables.rows import Row, moves_of, replayed
from fritz.tables.standings import deciding_round, medals, ranked, standings
from fritz.tables.table import MAX_PLAYERS, OwnGame, Table
from tests.support import a_row, a_table, played_on

SEED = "5eed"
ROWS = [
    *(a_row(SEED, n, name, events) for n, name in enumerate(["Ada", "ada", "Ben"]) for events in (0, 20, 40, 999)),
    a_row(SEED, 2, "", 20),
    a_row(SEED, 2, "Bo", 40),
    a_row(SEED, 3, "Ben")._replace(id=a_row(SEED, 2).id),
    a_row(SEED, 0, "Ada", 20)._replace(is_hinted=True),
    *(Row("", name) for name in ("Ada", "ADA", "Cy")),
]
"""These are games at several stages, namesakes, a row before it was signed, two endings of one row, and guests."""


def some_tables(seed):
    chance = random.Random(seed)
    return [Table(SEED).with_rows(*chance.sample(ROWS, chance.randrange(8))) for _ in range(3)]


def after_links(*tables):
    return reduce(lambda held, sent: held.taking(sent.rows)[0], tables, Table(SEED))


def test_merging_is_commutative_associative_and_idempotent():
    for a, b, c in map(some_tables, range(300)):
        assert a.merged(b) == b.merged(a)
        assert a.merged(b).merged(c) == a.merged(b.merged(c))
        assert (a.merged(a), a.merged(b).merged(b)) == (a, a.merged(b))


def test_links_in_any_order_and_twice_give_the_merged_table():
    for a, b, c in map(some_tables, range(300)):
        assert after_links(a, b, c) == after_links(c, a, c, b, a) == a.merged(b).merged(c)


def test_no_link_takes_a_round_away_or_changes_one():
    for held, sent, _ in map(some_tables, range(300)):
        after = held.taking(sent.rows)[0].rows
        for row in (row for row in held.rows if row.id):
            assert any(
                new.id == row.id and row.name in ("", new.name) and new.moves.startswith(row.moves) for new in after
            )


def test_no_link_plays_on_for_me():
    begun = a_row(SEED, 0, "Ada", 20)
    mine = Table(SEED, frozenset([begun]), (OwnGame("2026-05-01T12:00:00", "game", begun.id),))
    assert mine.taking([a_row(SEED, 0, "Ada")]) == (mine, 0)


def test_the_thirty_first_is_refused_while_those_at_the_table_go_on():
    full = Table(SEED, frozenset(Row(f"{number:02}a", "Ada") for number in range(MAX_PLAYERS)))
    table, refused = full.taking([Row("30a", "Ben"), Row("00a", "Ada", "M")])
    assert (len(table.rows), refused, table.row("00a").moves) == (30, 1, "M")


@pytest.mark.parametrize("seed", range(10))
def test_a_row_replays_as_the_game_that_it_was_written_from(seed):
    match = played_on(replayed(SEED, ""), seed)
    assert replayed(SEED, moves_of(match)).steps == match.steps


def test_namesakes_are_numbered_in_the_order_of_joining():
    names = [one.name for one in standings(a_table("Sam", "sam", "Sam (2)", "Sam"))]
    assert names == ["Sam", "sam (3)", "Sam (2)", "Sam (4)"]


def test_equal_totals_share_a_place_and_win_no_medal():
    low, high = sorted((a_row(SEED, n).moves for n in (0, 1)), key=lambda moves: replayed(SEED, moves).seen.scores)
    me = Row("00a", "Ada", high)
    players = standings(
        Table(SEED, frozenset([me, Row("casual", "C", low), Row("expert", "E", high), Row("01b", "B")]))
    )
    assert [(place, one.name) for place, one in ranked(players)] == [(1, "E"), (1, "Ada"), (3, "C")]
    assert (medals(players, me), deciding_round(players)) == (["casual"], None)


def test_the_deciding_round_is_that_of_the_leaders_largest_gain():
    players = standings(a_table("Ada", "Ben"))
    (_, first), (_, second) = ranked(players)
    leads = [first.total(number) - second.total(number) for number in range(14)]
    gains = [after - before for before, after in pairwise(leads)]
    assert gains[deciding_round(players) - 1] == max(gains) > 0
