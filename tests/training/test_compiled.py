"""The trainer's compiled copies are held to the engine, and to the players in pure Python."""

from functools import partial

import numpy as np
import pytest

from benchmarks.calibration import calibration
from fritz.bots.fritz import features, yardstick
from fritz.bots.fritz.network import SIZES
from fritz.bots.fritz.solver import list_endings
from fritz.bots.stored import data_folder
from fritz.bots.work import finish
from fritz.dice import ROLLS
from fritz.games.fritz import rules
from fritz.training.export import read_network
from fritz.training.fritz import learner
from fritz.training.fritz import rules as fritz_rules
from fritz.training.fritz.selfplay import SelfPlay, targets
from fritz.training.fritz.trials import evaluate_by_yardstick, share_won
from fritz.training.fritz.turns import lanes_of, play_turns, winners
from fritz.training.learner import Learner
from tests.bots.thinking import sampled_views, value
from tests.support import FULL, fritz, sheet

pytestmark = pytest.mark.xdist_group("numba")

WEIGHTS = read_network(data_folder())
EXPERT = partial(learner.chances, WEIGHTS)
POSITIONS = [
    fritz(),
    fritz("-", sheet(**FULL), sheet(900)),
    fritz("-", sheet(30, four="xxx", five="xxx", six="xxx", pair="xxx"), sheet(10, **FULL)),
    fritz("-", sheet(four="xhx", pair="xx-"), sheet(5, **FULL | {"house": "xxh"})),
    *(view._replace(dice=(), rolls=0) for view in sampled_views("fritz", range(3), every=20)),
]
STATES = np.array([fritz_rules.state_of(one.mine, one.theirs) for one in POSITIONS])


def state_of(position):
    return fritz_rules.state_of(position.mine, position.theirs)


def test_the_compiled_rules_list_the_same_endings_and_winners():
    for position, state in zip(POSITIONS, STATES, strict=True):
        endings = np.zeros((fritz_rules.MAX_ENDINGS, 2, fritz_rules.WIDTH), np.int32)
        allows = np.ones((fritz_rules.MAX_ENDINGS, len(ROLLS)), bool)
        count = fritz_rules.list_endings(state, endings, allows)
        won = winners(endings[:count])
        compiled = sorted((ROLLS[roll], endings[at].tolist(), won[at]) for at, roll in np.argwhere(allows[:count]))

        plain = finish(list_endings(position))
        afters = [ending.after(position) for ending in plain.distinct]
        sides = [1 - result.winner if (result := rules.outcome(after)) else -1 for after in afters]
        listed = [(roll, state_of(afters[at]).tolist(), sides[at]) for roll in ROLLS for at in plain.by_roll[roll]]
        assert compiled == sorted(listed)


def test_the_compiled_inputs_are_the_same():
    expected = [features.active_inputs(one.mine, one.theirs) for one in POSITIONS]
    assert fritz_rules.active_inputs(STATES)[:, :-1].tolist() == expected


def test_the_compiled_expert_values_turns_as_the_pages_expert_does():
    turns = play_turns(STATES, EXPERT, np.zeros(len(STATES), bool), np.random.default_rng(1))
    compiled = turns.values[np.arange(len(STATES)), lanes_of(STATES)]
    assert compiled == pytest.approx([value(position) for position in POSITIONS], abs=0.001)


def test_the_compiled_yardstick_is_the_same():
    for position, lanes in zip(POSITIONS, evaluate_by_yardstick(STATES), strict=True):
        just_moved = rules.Position((position.theirs, position.mine), mover=1)
        worth = (0.5 - lanes.reshape(4, 4)[position.mine.extra_rolls]) * 2 * yardstick.WIN
        assert worth == pytest.approx(yardstick.worth(just_moved), abs=0.01)


def test_the_committed_network_beats_the_yardstick():
    share, _ = share_won(EXPERT, evaluate_by_yardstick, 600, np.random.default_rng(1))
    assert share > 0.72


@pytest.mark.full
def test_the_committed_network_meets_its_targets():
    share, margin = share_won(EXPERT, evaluate_by_yardstick, 8_000, np.random.default_rng(2))
    assert share >= 0.75
    assert margin < 0.01
    assert all(
        abs(tenth.won - tenth.predicted) < 0.03 for tenth in calibration(EXPERT, 5_000, np.random.default_rng(2))
    )


def test_a_target_is_the_turns_value_corrected_by_later_errors_until_a_careless_move():
    values = np.repeat([[0.5], [0.4], [0.7], [0.2]], 16, axis=1)
    reached, careless = np.array([0.5, 0.4, 0.5, 1]), np.array([False, False, True, False])
    second = 0.75 * (0.3 - 0.4)
    first = 0.75 * (0.6 - 0.5 - second)
    assert targets(values, np.zeros(4, int), reached, careless)[:, 0] == pytest.approx(
        [0.5 + first, 0.4 + second, 0.7, 0.2]
    )


def test_fitting_moves_the_network_to_its_targets():
    random = np.random.default_rng(1)
    pupil, wanted = Learner.untrained(SIZES, (0.08, 0.08, 0.08), random), EXPERT(STATES)
    for _ in range(300):
        pupil.step(learner.gradient(pupil.weights, STATES, wanted), 1e-3)
    assert np.abs(learner.chances(pupil.weights, STATES) - wanted).mean() < 0.02


def test_training_is_taken_up_again_from_its_checkpoint(tmp_path):
    run = SelfPlay(1, tmp_path / "new" / "run.npz")
    untrained = run.learner.weights.copy()
    assert list(run.run(70)) == list(range(1, 71))
    run.save()
    resumed = SelfPlay(1, run.checkpoint)
    assert (resumed.learner.weights == run.learner.weights).all()
    assert (resumed.learner.weights != untrained).any()
    assert list(resumed.run(72)) == [71, 72]
