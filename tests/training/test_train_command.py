import pytest

from fritz.bots import datafile
from fritz.bots.computer import BotCache
from fritz.bots.stored import read_file
from fritz.bots.work import finish
from fritz.bots.yatzy import table as yatzy_table
from fritz.bots.yatzy.gambler.ranking import winning_chances
from fritz.cli import main
from tests.support import fritz, yatzy

pytestmark = pytest.mark.xdist_group("numba")


def numbers(name, data):
    read = finish(datafile.read(datafile.checked_body(name, data)))
    return read.run(0, len(read))


@pytest.mark.full
def test_training_remakes_the_committed_yatzy_tables(tmp_path, capsys):
    assert main(["train", "yatzy", "--out", str(tmp_path)]) == 0
    assert "237.0274, 266.1819, 285.3404, 298.7045" in capsys.readouterr().out
    for name in yatzy_table.FILES.values():
        made, committed = numbers(name, (tmp_path / name).read_bytes()), numbers(name, read_file(name))
        # A value on the edge between two steps may round either way on another processor.
        assert max(abs(one - other) for one, other in zip(made, committed, strict=True)) <= 2


def test_a_short_run_writes_a_network_that_the_players_can_use(tmp_path, capsys):
    checkpoint = tmp_path / "run.npz"
    assert main(["train", "fritz", "--games", "20", "--out", str(tmp_path), "--checkpoint", str(checkpoint)]) == 0
    assert "after 20 games" in capsys.readouterr().out
    assert checkpoint.exists()
    bot_cache = BotCache(lambda name: (tmp_path / name).read_bytes())
    assert 0.1 < finish(bot_cache.solver(fritz())).value(fritz()) < 0.9


def test_a_file_that_is_no_checkpoint_is_refused_and_left_alone(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("my notes")
    assert main(["train", "fritz", "--out", str(tmp_path), "--checkpoint", str(tmp_path / "notes.txt")]) == 1
    assert "not a checkpoint" in capsys.readouterr().err
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("notes.txt", "my notes")]


@pytest.mark.full
def test_a_short_run_teaches_the_gambler_that_it_is_the_favourite(tmp_path, capsys):
    assert main(["train", "gambler", "--games", "1500", "--out", str(tmp_path)]) == 0
    assert "after 1,500 games" in capsys.readouterr().out
    [made] = tmp_path.iterdir()
    bot_cache = BotCache(lambda name: made.read_bytes() if name == made.name else read_file(name))
    assert 0.52 < finish(winning_chances(yatzy(), bot_cache))[0].value < 0.7
