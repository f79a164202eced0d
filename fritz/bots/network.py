"""The learned value of a Fritz position, in whole numbers, so that every Python gets the same result.

Each row of weights is packed into one long integer, 32 bits to a weight. Adding or scaling that integer works on the
whole row at once, inside the interpreter's own arithmetic, which makes NumPy unnecessary.
"""

from itertools import pairwise
from struct import Struct

from fritz.bots.datafile import Numbers
from fritz.bots.features import EXTRA_COUNTS, INPUTS, MAX_LEAD, OUTPUTS, RAMPS, active_inputs, lead_ramps
from fritz.bots.work import Work
from fritz.games.fritz.sheet import Sheet

FILE = "fritz.bin"
SIZES = (INPUTS, 192, 48, OUTPUTS)
PRECISION = 11
"""Bits after the point, in weights and in the signals between layers."""


class Layer:
    def __init__(self, width: int) -> None:
        self._form = Struct(f"<{width}i")
        self._signs = int.from_bytes(b"\0\0\0\x80" * width, "little")
        self.rows: list[int] = []
        self.bias = 0

    def pack(self, row: list[int]) -> int:
        return (int.from_bytes(self._form.pack(*row), "little") ^ self._signs) - self._signs

    def unpack(self, packed: int) -> tuple[int, ...]:
        return self._form.unpack(((packed + self._signs) ^ self._signs).to_bytes(self._form.size, "little"))

    def answer(self, signals: tuple[int, ...], shift: int) -> tuple[int, ...]:
        """The layer's sums for the positive signals, each first shifted down. They have twice the precision."""
        products = [(signal >> shift) * row for signal, row in zip(signals, self.rows, strict=True) if signal > 0]
        return self.unpack(sum(products, self.bias << PRECISION))


class Network:
    def __init__(self, layers: list[Layer]) -> None:
        self._first, self._second, self._third = layers
        self._leads: dict[int, int] = {}

    def logits(self, mover: Sheet, other: Sheet) -> list[float]:
        """The log-odds that the player about to roll wins, for each count of extra rolls that the other may have."""
        rows, lead = self._first.rows, max(-MAX_LEAD, min(MAX_LEAD, mover.points - other.points))
        total = sum([rows[active] for active in active_inputs(mover, other)], self._lead_row(lead))
        outputs = self._third.answer(self._second.answer(self._first.unpack(total), 0), PRECISION)
        first = mover.extra_rolls * EXTRA_COUNTS
        return [output / 4**PRECISION for output in outputs[first : first + EXTRA_COUNTS]]

    def _lead_row(self, lead: int) -> int:
        if lead not in self._leads:
            layer = self._first
            self._leads[lead] = layer.bias + sum(
                row if height == 1 else layer.pack([round(height * weight) for weight in layer.unpack(row)])
                for height, row in zip(lead_ramps(lead), layer.rows[:RAMPS], strict=True)
                if height
            )
        return self._leads[lead]


def load(numbers: Numbers) -> Work[Network]:
    return Network((yield from load_layers(numbers, SIZES)))


def load_layers(numbers: Numbers, sizes: tuple[int, ...]) -> Work[list[Layer]]:
    """The file holds each layer in turn: a row for each input, and then the bias."""
    layers, start = [], 0
    for inputs, width in pairwise(sizes):
        layer = Layer(width)
        for index in range(inputs + 1):
            layer.rows.append(layer.pack(numbers.run(start, width)))
            start += width
            if index % 32 == 0:
                yield
        layer.bias = layer.rows.pop()
        layers.append(layer)
    return layers
