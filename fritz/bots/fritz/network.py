"""A small neural network gives the winning chance in a Fritz position between turns."""

from fritz.bots.datafile import Numbers
from fritz.bots.fritz.features import EXTRA_COUNTS, INPUTS, MAX_LEAD, OUTPUTS, RAMPS, active_inputs, lead_ramps
from fritz.bots.network import PRECISION, Layer, load_layers
from fritz.bots.work import Work
from fritz.games.fritz.sheet import Sheet

FILE = "fritz.bin"
SIZES = (INPUTS, 192, 48, OUTPUTS)


class FritzNetwork:
    def __init__(self, layers: list[Layer]) -> None:
        self._first, self._second, self._third = layers
        self._leads: dict[int, int] = {}

    def logits(self, mover: Sheet, other: Sheet) -> list[float]:
        """Return the log-odds that the player about to roll wins, for each count of the other's extra rolls."""
        rows, lead = self._first.rows, max(-MAX_LEAD, min(MAX_LEAD, mover.points - other.points))
        total = sum([rows[active] for active in active_inputs(mover, other)], self._lead_row(lead))
        outputs = self._third.forward(self._second.forward(self._first.unpack(total), 0), PRECISION)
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


def load(numbers: Numbers) -> Work[FritzNetwork]:
    return FritzNetwork((yield from load_layers(numbers, SIZES)))
