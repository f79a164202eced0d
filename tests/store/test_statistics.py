import pytest

from fritz.features.history.fairness import Fairness, fairness
from fritz.record.totals import Tally, record_of
from fritz.store.library import Library
from tests.support import MemoryStorage, new_match, played


def library_of(*games):
    """Each game is its names, the seat that resigns, and any other fields."""
    library = Library(MemoryStorage())
    for day, (names, loser, fields) in enumerate(games, start=10):
        match = new_match(**{"id": f"g{day}", "date": f"2026-05-{day}T10:00:00", "names": names} | fields)
        library.save(played(match, "+66666", "collect unicorn", f"resign {loser}"))
    return library


def test_a_pairs_tally_follows_the_players_whatever_their_seats_and_letter_case():
    record = record_of(
        library_of(
            (("Ada", "Ben"), 2, {}),
            (("ben", "ADA"), 1, {}),
            (("Ada", "Ben"), 1, {}),
            (("Ada", "Cy"), 1, {}),
            (("Ada", "Ben"), 2, {"kind": "practice"}),
        )
    )
    assert record.tally(new_match().log) == Tally((2, 1), 0, last_loser=0)
    assert record.tally(new_match(names=("Ben", "Ada")).log) == Tally((1, 2), 0, last_loser=1)
    assert record.tally(new_match("yatzy").log) == Tally()
    ada, ben = record.rivalry(new_match().log).sides
    assert (ada.fives, ben.fives, ben.best_score) == (2, 1, 80)


def test_a_friend_called_expert_is_not_the_computer():
    library = library_of((("Ada", "Expert"), 2, {}), (("Ada", "Expert"), 1, {"level": "expert"}))
    assert len(record_of(library).rivalries) == 2


def test_practice_games_add_no_dice():
    people, computer = fairness(library_of((("A", "B"), 1, {}), (("A", "B"), 1, {"kind": "practice"})))
    assert (people.faces, computer.total) == ((0, 0, 0, 0, 0, 5), 0)


@pytest.mark.parametrize(
    ("faces", "chance"), [((10,) * 6, 1.0), ((5, 8, 9, 8, 10, 20), 0.0199), ((16, 18, 16, 14, 12, 12), 0.8491)]
)
def test_the_fairness_figure_is_that_of_the_chi_squared_test(faces, chance):
    assert Fairness(faces).chance == pytest.approx(chance, abs=1e-4)


def test_a_name_is_one_player_however_its_accents_are_encoded():
    record = record_of(library_of((("Zo\u00eb", "Ben"), 2, {}), (("Zoe\u0308", "Ben"), 2, {})))
    assert [rivalry.sides[0].wins for rivalry in record.rivalries.values()] == [2]
