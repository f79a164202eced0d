import pytest

from fritz.games import format_position
from fritz.games.protocol import IllegalMoveError, Outcome, Roll
from fritz.match.layout import Layout
from fritz.match.match import replay
from fritz.match.turns import latest_turns
from fritz.store.saves.summary import summarise
from tests.support import FULL, fritz_text, new_match, played, played_on, sheet, yatzy_text


def fallen(match):
    return [step.move.faces for step in match.steps if isinstance(step.move, Roll)]


@pytest.mark.parametrize("game", ["fritz", "yatzy"])
@pytest.mark.parametrize("seed", range(3))
def test_a_match_is_the_replay_of_its_record_at_every_point(game, seed):
    match = played_on(new_match(game), seed)
    assert replay(match.log) == match
    for count in range(0, len(match.steps), 37):
        assert replay(match.until(count).log) == match.until(count) == played_on(new_match(game), seed, count)


def test_y1_both_players_get_the_same_tosses_and_k_dice_take_the_first_k():
    match = played(new_match("yatzy"), "toss", "toss", "enter chance", "pass", "toss")
    match = match.play(Roll(match.position.dice[:2]))
    first, second, same_first, same_second = fallen(match)
    assert (same_first, same_second) == (first, second[:3])
    assert first != second


def test_a_start_after_one_toss_gives_the_other_player_that_toss():
    for rolls, same in ((1, True), (2, False)):
        match = played(new_match(yatzy_text("66666", rolls=rolls)), "enter yatzy", "pass", "toss")
        assert (match.position.dice == (6,) * 5) == same


def test_fixed_dice_come_first_and_fair_ones_after():
    match = played(new_match(fixed_dice=((6, 6, 6, 2, 1), (4, 5, 1))), "roll", "keep 666", "roll")
    assert fallen(match) == [(6, 6, 6, 2, 1), (4, 5), fallen(played(new_match(), "roll", "roll", "roll"))[2]]


def test_kept_dice_stay_where_they_lie():
    match = played(new_match(), "+61626").laid_out(Layout((6, 1, 6, 2, 6), (2, 4)))
    assert (played(match, "66+345").log.layout.faces, played(match, "66+345").log.layout.held) == (
        (3, 4, 6, 5, 6),
        (2, 4),
    )


@pytest.mark.parametrize(
    ("start", "moves"),
    [
        (fritz_text("55512", sheet(five="-xx")), ["mark 5, collect 5"]),
        (fritz_text("22134", sheet(9, **FULL | {"pair": "xx-"})), ["mark pair"]),
        (fritz_text("22134"), ["resign 2"]),
        (yatzy_text("11223", "-,6,9,12,15,18,-,-,-,-,-,-,-:3"), ["joker 3 to 1", "enter 1"]),
    ],
)
def test_undo_leaves_nothing_behind(start, moves):
    match = before = new_match(start)
    match = played(match, *moves)
    for _ in moves:
        match = match.undo()
    assert match == before
    assert summarise(match) == summarise(before)


@pytest.mark.parametrize(
    "moves", [["toss"], ["toss", "enter 1", "pass"], ["toss", "enter 1", "pass", "toss", "enter 1", "pass"]]
)
def test_a_throw_a_hand_over_and_a_reveal_are_never_undone(moves):
    with pytest.raises(IllegalMoveError, match="cannot be taken back"):
        played(new_match("yatzy"), *moves).undo()


def test_undoing_and_choosing_again_cannot_change_the_next_throw():
    match = new_match(fritz_text("44455"))
    other_way = played(played(match, "mark house").undo(), "mark trio", "roll")
    assert fallen(played(match, "mark house", "roll")) == fallen(other_way)


def test_a_move_that_only_the_undone_one_made_legal_is_refused():
    match = played(new_match(yatzy_text("12345")), "joker 1 to 6").undo()
    with pytest.raises(IllegalMoveError, match="not on the table"):
        played(match, "joker 6 to 2")


def test_the_computers_move_is_not_the_persons_to_undo():
    assert not played(new_match(level="casual"), "+44123", "mark 4", "+44123", "mark 4").can_undo


def test_the_last_entry_decides_nothing_until_it_is_revealed():
    start = yatzy_text("12345", "0,0,0,0,0,0,0,0,0,0,0,0,-:0", rolls=1)
    match = played(new_match(start), "enter chance", "pass", "+66666", "enter chance")
    assert (match.outcome, summarise(match).scores, latest_turns(match)) == (None, (0, 0), [])
    assert format_position(match.seen).endswith(",-:0 2 66666 1")
    assert played(match, "pass").outcome == Outcome(1)


def test_a_record_that_no_longer_replays_opens_as_far_as_it_does_and_takes_no_move():
    match = replay(new_match().log._replace(events="+44123;mark 44;+11123;mark house;+12345"))
    assert (len(match.steps), match.can_undo) == (3, False)
    assert match.fault.startswith("Event 4")
    with pytest.raises(IllegalMoveError):
        played(match, "mark pair")


def test_a_toss_that_both_players_got_is_counted_once():
    match = played(new_match("yatzy"), "+11112", "1111+3", "enter 1", "pass", "+11112", "111+34")
    assert summarise(match).faces == (0,) * 6, "nor before the reveal"
    match = played(match, "enter 1", "pass")
    assert summarise(match).faces == (4, 1, 1, 1, 0, 0)
