"""The gambler's chance against best play for points, between two rounds of Yatzy Duel."""

from itertools import accumulate
from math import exp
from operator import getitem, mul

from fritz.bots.datafile import Numbers
from fritz.bots.duel_features import FULL, GROUPS, UNSETTLED, WIDTHS, Side, keys, settled
from fritz.bots.memo import Memo
from fritz.bots.network import PRECISION, Layer, load_layers
from fritz.bots.work import Work
from fritz.games.yatzy.rules import ROUNDS

FILE = "yatzy-wins.bin"
SIZES = (sum(WIDTHS), 64, 16, ROUNDS - 1)
"""There is an output for each count of rounds left."""
LOG_ODDS_PER_POINT = 0.04
"""The network only corrects this much for each point of expected lead, so that points count in any game."""
_SHIFT = FULL.bit_length() - 1
_MOST_LOG_ODDS = 16
"""What is not settled is never taken to be sure."""


class DuelNetwork:
    def __init__(self, layers: list[Layer]) -> None:
        self._first, self._second, third = layers
        self._outputs = [*zip(*map(third.unpack, third.rows), strict=True)]
        self._biases = third.unpack(third.bias)
        self._rows = [self._rows_by_key(*pair) for pair in enumerate(accumulate(WIDTHS[:-1], initial=0))]

    def _rows_by_key(self, group: int, start: int) -> Memo[int, int]:
        rows = self._first.rows[start : start + WIDTHS[group]]
        return Memo(lambda key: sum(map(mul, GROUPS[group].inputs(key), rows)))

    def chance(self, mine: Side, theirs: Side) -> float:
        """A draw counts half."""
        if (sure := settled(mine, theirs)) != UNSETTLED:
            return sure
        left = min(mine.free.bit_count(), SIZES[-1])
        total = sum(map(getitem, self._rows, keys(mine, theirs, left)), FULL * self._first.bias)
        signals = self._second.answer(self._first.unpack(total), _SHIFT)
        output = sum(
            [signal * weight for signal, weight in zip(signals, self._outputs[left - 1], strict=True) if signal > 0]
        )
        logit = output / 8**PRECISION + self._biases[left - 1] / 2**PRECISION
        logit += LOG_ODDS_PER_POINT * (mine.expected - theirs.expected)
        return 1 / (1 + exp(-max(-_MOST_LOG_ODDS, min(_MOST_LOG_ODDS, logit))))


def load(numbers: Numbers) -> Work[DuelNetwork]:
    return DuelNetwork((yield from load_layers(numbers, SIZES)))
