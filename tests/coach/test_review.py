from collections import Counter
from functools import cache

import pytest

from fritz.bots.player import choose
from fritz.bots.work import finish
from fritz.coach.puzzles import THEMES
from fritz.coach.review import COSTLIEST, assess, summarise
from fritz.games import GAMES
from fritz.games.protocol import Roll
from fritz.match.events import PassOn, Resign
from tests.bots.thinking import BOT_CACHE, throws, yatzy_sheet
from tests.support import FULL, fritz, fritz_text, new_match, played, played_on, sheet, yatzy, yatzy_text


def reviewed(match):
    return [finish(assess(*step, BOT_CACHE)) for step in match.steps]


@cache
def expert_against_beginner(name):
    match = new_match(name)
    while not match.outcome:
        level = ("expert", "beginner")[match.mover]
        match = match.play(PassOn() if match.unconfirmed_turn_end else finish(choose(match.view, level, BOT_CACHE, "")))
    return match, reviewed(match)


def test_in_yatzy_duel_luck_and_losses_add_up_to_each_total():
    match, assessments = expert_against_beginner("yatzy")
    summary = summarise(assessments)
    for seat, series, total in zip(summary.seats, summary.series, match.position.scores, strict=True):
        assert (len(series), round(series[0], 2), series[-1]) == (len(assessments) + 1, 298.70, total)
        assert series[0] + seat.luck - seat.loss == pytest.approx(total, abs=0.1)


def test_in_fritz_they_add_up_to_the_result_but_for_the_networks_errors():
    match, assessments = expert_against_beginner("fritz")
    (first, second), [series], _ = summarise(assessments)
    assert 0.5 < series[0] < 0.56
    assert series[-1] == (match.outcome.winner == 0)
    assert series[0] + first.luck - first.loss - second.luck + second.loss == pytest.approx(series[-1], abs=0.08)


@pytest.mark.parametrize("name", GAMES)
def test_skill_is_told_apart_from_luck(name):
    _, assessments = expert_against_beginner(name)
    (expert, beginner), _, costliest = summarise(assessments)
    assert (expert.loss, expert.accuracy, sum(expert.grades.values())) == (0, 100, 0)
    assert 30 < beginner.accuracy < 95
    worst = sorted((one.loss for one in assessments if one.grade), reverse=True)
    assert [assessments[at].loss for at in costliest] == worst[:COSTLIEST] != []


@pytest.mark.parametrize("name", GAMES)
def test_every_prefix_can_be_summarised(name):
    _, assessments = expert_against_beginner(name)
    whole = summarise(assessments)
    assert summarise([]).seats[0].accuracy is None
    for count in range(1, len(assessments), 5):
        for series, full in zip(summarise(assessments[:count]).series, whole.series, strict=True):
            assert series in ((), full[: count + 1])


@pytest.mark.parametrize("before", [fritz("12366", rolls=1), fritz("12366", rolls=3), yatzy("12366", rolls=2)])
def test_luck_has_a_mean_of_zero(before):
    rolls = [(Roll((3, 6, 6), faces), chance) for faces, chance in throws(2)]
    found = [(finish(assess(before, roll, GAMES[before.game].apply(before, roll), BOT_CACHE)), p) for roll, p in rolls]
    assert sum(one.luck * chance for one, chance in found) == pytest.approx(0, abs=1e-9)
    assert found[-1][0].luck > 0, "two more 6s are lucky"
    assert len({one.loss for one, _ in found}) == 1


def losses_by_theme(assessments, seat):
    lost = Counter()
    for one in assessments:
        if one.theme and one.mover == seat:
            lost[one.theme] += one.loss
    return dict(lost.most_common())


@pytest.mark.parametrize("name", GAMES)
def test_each_graded_choice_has_a_theme_and_the_themes_add_up(name):
    _, assessments = expert_against_beginner(name)
    graded = [one for one in assessments if one.grade]
    assert all(one.theme in THEMES[name] for one in graded)
    expert, beginner = (losses_by_theme(assessments, seat) for seat in (0, 1))
    assert expert == {}
    assert [*beginner.values()] == sorted(beginner.values(), reverse=True)
    assert sum(beginner.values()) == pytest.approx(sum(one.loss for one in graded))


@pytest.mark.parametrize(
    ("before", "move", "theme"),
    [
        (fritz("22366", sheet(0, 0, six="x-x", pair="xxx"), sheet(six="xxx")), "collect pair", "close"),
        (fritz("12366", sheet(0, 0, six="xxx", pair="xxx"), sheet(pair="xxx")), "collect 6 with 6", "open-or-collect"),
        (fritz("12345"), "keep 5", "extra-roll"),
        (fritz("11223", sheet(pair="xxx"), sheet(pair="xxx"), rolls=1), "penalty 4", "penalty"),
        (fritz("12345", sheet(0, 0)), "mark 4", "crosses"),
        (yatzy("26666"), "joker 6 to 1", "joker"),
        (yatzy("12366", yatzy_sheet({5, 11, 12}, f3=20, f4=25)), "enter 6", "bonus"),
        (yatzy("12345"), "enter small flush", "fields"),
    ],
)
def test_the_theme_of_a_mistake(before, move, theme):
    game = GAMES[before.game]
    made = game.parse_move(move)
    made = made.showing((1, 2, 3, 4, 5)) if isinstance(made, Roll) else made
    assert finish(assess(before, made, game.apply(before, made), BOT_CACHE)).theme == theme


def test_a_forced_move_is_no_choice():
    match = played(new_match(yatzy_text("-", yatzy_sheet({11}))), "+12346", "+12346", "+12346", "enter yatzy")
    assert [one.is_choice for one in reviewed(match)] == [False, True, True, False]


def test_a_resigned_game_ends_at_the_value_that_was_given_up():
    match = played(new_match(fritz_text("-", sheet(90, six="xxx"))), "+12366", "collect 6").play(Resign(0))
    *_, resigning = assessments = reviewed(match)
    assert (resigning.luck, resigning.loss, resigning.is_choice) == (0, 0, False)
    assert summarise(assessments).series[0][-1] > 0.8


def test_a_composed_position_that_ends_at_once():
    match = played(new_match(fritz_text("11223", sheet(0, 0, **FULL), sheet(**FULL))), "penalty")
    assert summarise(reviewed(match)).series == ((0, 0),)


def test_a_game_played_alone_has_one_series():
    match = played_on(new_match("yatzy", "solo"))
    (player, nobody), (series, none), _ = summarise(reviewed(match))
    assert (series[-1], none, nobody.accuracy) == (match.position.scores[0], (), None)
    assert player.accuracy < 30
