"""This module writes the trainers' arrays to the files of assets/data, and reads a network back."""

from pathlib import Path

import numpy as np

from fritz.bots import datafile
from fritz.bots.fritz import network
from fritz.bots.network import PRECISION
from fritz.bots.work import finish
from fritz.training.compiled import Array


def write_network(weights: Array, path: Path) -> None:
    write_numbers(path, np.rint(weights * 2**PRECISION))


def read_network(folder: Path) -> Array:
    """Return the weights of Fritz's network exactly as the players have them."""
    numbers = finish(datafile.read(datafile.checked_body(network.FILE, (folder / network.FILE).read_bytes())))
    return np.array(numbers.run(0, len(numbers)), np.float32) / (1 << PRECISION)


def write_numbers(path: Path, numbers: Array) -> None:
    write_atomically(path, datafile.write(path.name, numbers.astype(int).tolist()))


def write_atomically(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}")
    draft.write_bytes(data)
    draft.replace(path)
