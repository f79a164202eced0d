"""A small neural network gives the gambler's chance against best play for points, between two rounds."""

from itertools import accumulate
from math import exp
from operator import getitem, mul

from fritz.bots.datafile import Numbers
from fritz.bots.network import PRECISION, Layer, load_layers
from fritz.bots.work import Work
from fritz.bots.yatzy.gambler.features import FULL, GROUPS, UNCERTAIN, WIDTHS, SheetSummary, certain_result, keys
from fritz.bots.yatzy.gambler.lazy_dict import LazyDict
from fritz.games.yatzy.rules import ROUNDS

FILE = "yatzy-wins.bin"
SIZES = (sum(WIDTHS), 64, 16, ROUNDS - 1)
"""These are the widths of the layers. The last has an output for each count of rounds left."""
LOG_ODDS_PER_POINT = 0.04
"""Each point of expected lead adds this much to the network's output, so that points always count."""
_SHIFT = FULL.bit_length() - 1
_MOST_LOG_ODDS = 16
"""The log-odds are capped at this, so that an open game is never taken to be sure."""


class GamblerNetwork:
    def __init__(self, layers: list[Layer]) -> None:
        self._first, self._second, third = layers
        self._outputs = [*zip(*map(third.unpack, third.rows), strict=True)]
        self._biases = third.unpack(third.bias)
        self._rows = [self._rows_by_key(*pair) for pair in enumerate(accumulate(WIDTHS[:-1], initial=0))]

    def _rows_by_key(self, group: int, start: int) -> LazyDict[int, int]:
        rows = self._first.rows[start : start + WIDTHS[group]]
        return LazyDict(lambda key: sum(map(mul, GROUPS[group].inputs(key), rows)))

    def chance(self, mine: SheetSummary, theirs: SheetSummary) -> float:
        """Return the winning chance of the sheet `mine`, with a draw counting half."""
        if (sure := certain_result(mine, theirs)) != UNCERTAIN:
            return sure
        left = min(mine.free.bit_count(), SIZES[-1])
        total = sum(map(getitem, self._rows, keys(mine, theirs, left)), FULL * self._first.bias)
        signals = self._second.forward(self._first.unpack(total), _SHIFT)
        output = sum(
            [signal * weight for signal, weight in zip(signals, self._outputs[left - 1], strict=True) if signal > 0]
        )
        logit = output / 8**PRECISION + self._biases[left - 1] / 2**PRECISION
        logit += LOG_ODDS_PER_POINT * (mine.expected - theirs.expected)
        return 1 / (1 + exp(-max(-_MOST_LOG_ODDS, min(_MOST_LOG_ODDS, logit))))


def load(numbers: Numbers) -> Work[GamblerNetwork]:
    return GamblerNetwork((yield from load_layers(numbers, SIZES)))
