import pytest

from fritz.bots import datafile
from fritz.bots.computer import FILES_KEPT, BotCache
from fritz.bots.datafile import DataError
from fritz.bots.stored import data_folder, read_file
from fritz.bots.work import finish
from fritz.bots.yatzy import table as yatzy_table
from fritz.coach.puzzles import FILES as PUZZLE_FILES
from fritz.games.yatzy import YATZY
from fritz.games.yatzy.rules import Position
from fritz.games.yatzy.sheet import Sheet
from tests.bots.thinking import value, yatzy_sheet
from tests.support import FULL, fritz, random_steps, sheet, yatzy

ROUNDING = 1 / yatzy_table.STEPS_PER_POINT


@pytest.mark.parametrize(("jokers", "total"), list(enumerate([237.0274, 266.1819, 285.3404, 298.7045])))
def test_the_expected_totals_of_yatzy_duel(jokers, total):
    rounding = 0.5 / yatzy_table.STEPS_PER_POINT
    assert value(Position((Sheet(jokers=jokers),) * 2)) == pytest.approx(total, abs=rounding)


@pytest.mark.parametrize("filled", yatzy_table.FILES)
def test_the_table_satisfies_its_own_equation(filled):
    name = yatzy_table.FILES[filled]
    table = finish(yatzy_table.load(finish(datafile.read(datafile.checked_body(name, read_file(name)))), filled))
    reached = {one for seed in range(3) for _, _, after in random_steps("yatzy", seed) for one in after.sheets}
    rich = Sheet((*[4, 8, 9, 16, 15, 18, 9, 0, 25, 30, 0, 0][:filled], *[None] * (13 - filled)))
    for number, one in enumerate([rich, *sorted((one for one in reached if one.filled == filled), key=str)]):
        sampled = one._replace(jokers=(filled + number) % 4)
        stored = sampled.total - sampled.bonus + table.to_come(sampled)
        assert stored == pytest.approx(value(Position((sampled, sampled))), abs=ROUNDING)


def test_last_rounds_that_can_be_worked_out_by_hand():
    assert value(yatzy("-", yatzy_sheet({12}))) == pytest.approx(70 / 3)
    assert value(yatzy("-", yatzy_sheet({11}))) == pytest.approx(5 + 50 * 0.046029, abs=1e-4)
    one_short = yatzy_sheet({0}, jokers=1, f1=10, f2=3, f3=4, f4=15, f5=30)
    assert value(yatzy("23456", one_short)) == 5 + 63 + 35


def test_the_folder_holds_just_the_data_and_it_is_small():
    files = [file for file in data_folder().iterdir() if file.name not in PUZZLE_FILES.values()]
    rounds = [f"yatzy-{filled:02}.bin" for filled in range(1, 13)]
    assert sorted(file.name for file in files) == ["fritz.bin", *rounds, "yatzy-wins.bin"]
    assert sum(file.stat().st_size for file in files) < 900_000


def test_numbers_survive_the_file():
    numbers = [0, 1, -1, 127, -128, -129, 128, 30_000, -30_000]
    read = finish(datafile.read(datafile.checked_body("a", datafile.write("a", numbers))))
    assert read.run(0, len(read)) == numbers
    assert read.total(1, 6) == sum(numbers[1:7])


GOOD = read_file("yatzy-01.bin")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not one of"),
        (b"<!doctype html>" * 9, "not one of"),
        (GOOD[:-1], "checksum"),
        (GOOD[:-9] + bytes([GOOD[-9] ^ 1]) + GOOD[-8:], "checksum"),
        (read_file("yatzy-12.bin"), "checksum"),
        (GOOD[:5] + b"\x07" + GOOD[6:], "version 7"),
    ],
    ids=["empty", "a page", "cut short", "one bit", "another round", "another version"],
)
def test_a_bad_file_is_refused_and_stays_missing(data, cause):
    bot_cache = BotCache()
    with pytest.raises(DataError, match=cause):
        bot_cache.add("yatzy-01.bin", data)
    assert bot_cache.missing(yatzy()) == ["yatzy-01.bin"]


def test_thinking_without_the_data_names_the_file():
    with pytest.raises(DataError, match=r"fritz\.bin"):
        finish(BotCache().solver(fritz()))


def test_a_finished_game_needs_nothing():
    assert BotCache().missing(fritz("-", sheet(1, **FULL))) == []


def test_yatzy_duel_asks_for_one_round_at_a_time_and_lets_old_ones_go():
    bot_cache, asked, starts = BotCache(), [], {}
    for before, _, _ in random_steps("yatzy", 1):
        view = starts[before.round] = YATZY.view(before, before.mover)
        for name in bot_cache.missing(view):
            asked.append((before.round, name))
            bot_cache.add(name, read_file(name))
        finish(bot_cache.solver(view))
    assert asked == list(yatzy_table.FILES.items())
    assert sum(not bot_cache.missing(starts[number]) for number in yatzy_table.FILES) == FILES_KEPT


@pytest.mark.parametrize("view", [fritz("12346", rolls=1), yatzy("12346", rolls=1)])
def test_work_that_is_dropped_halfway_spoils_nothing(view):
    bot_cache = BotCache(read_file)
    for steps in range(1, 200, 7):
        for _ in zip(range(steps), bot_cache.solver(view), strict=False):
            pass
    assert finish(bot_cache.solver(view)).value(view) == value(view)
