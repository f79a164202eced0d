"""The layers of a neural network run in whole numbers here, so that every Python gets the same result.

Each row of weights is packed into one long integer, 32 bits to a weight. Adding or scaling that integer works on the
whole row at once, inside the interpreter's own arithmetic, which makes NumPy unnecessary.
"""

from itertools import pairwise
from struct import Struct

from fritz.bots.datafile import Numbers
from fritz.bots.work import Work

PRECISION = 11
"""Weights, and the signals between layers, have this many bits after the binary point."""


class Layer:
    """A layer has one packed row of weights for each input, and a packed bias."""

    def __init__(self, width: int) -> None:
        self._form = Struct(f"<{width}i")
        self._signs = int.from_bytes(b"\0\0\0\x80" * width, "little")
        self.rows: list[int] = []
        self.bias = 0

    def pack(self, row: list[int]) -> int:
        return (int.from_bytes(self._form.pack(*row), "little") ^ self._signs) - self._signs

    def unpack(self, packed: int) -> tuple[int, ...]:
        return self._form.unpack(((packed + self._signs) ^ self._signs).to_bytes(self._form.size, "little"))

    def forward(self, signals: tuple[int, ...], shift: int) -> tuple[int, ...]:
        """Return the layer's sums, at twice the precision. Negative signals count as 0, and others are shifted down."""
        products = [(signal >> shift) * row for signal, row in zip(signals, self.rows, strict=True) if signal > 0]
        return self.unpack(sum(products, self.bias << PRECISION))


def load_layers(numbers: Numbers, sizes: tuple[int, ...]) -> Work[list[Layer]]:
    """Read a network's layers from a file that holds, for each in turn, a row for each input and then the bias."""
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
