import pytest

from fritz.games.protocol import Roll
from fritz.match.events import PassOn
from fritz.match.seats import Computer, Recorded
from fritz.values import replace


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Roll(kepe=(6, 6)), "Roll has no field kepe"),
        (lambda: Computer(), "Computer needs a value for level"),
        (lambda: Computer(levle="expert"), "Computer has no field levle"),
        (lambda: Recorded(level="expert"), "Recorded needs a value for script"),
        (lambda: Roll((), (), ()), "Roll has 2 fields, but got 3 values"),
        (lambda: PassOn(1), "PassOn has 0 fields"),
        (lambda: Roll((6,), keep=(5,)), "Roll got two values for keep"),
        (lambda: replace(Roll(), kepe=(6,)), "Roll has no field kepe"),
    ],
)
def test_wrong_arguments_are_refused_by_name(make, message):
    with pytest.raises(TypeError, match=message):
        make()


def test_fields_are_given_by_place_by_name_or_by_default():
    assert Roll((6,), faces=()) == Roll(keep=(6,)) == replace(Roll(), keep=(6,))


def test_a_subclass_can_give_an_inherited_field_a_default():
    class Expert(Computer):
        level: str = "expert"

    assert (Expert().level, Expert("strong").level) == ("expert", "strong")
