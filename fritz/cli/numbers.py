"""The commands read whole numbers from their arguments with this module."""

import argparse
from collections.abc import Callable

from fritz.games.protocol import NotationError
from fritz.games.text import read_number


def count_up_to(most: int, least: int = 1) -> Callable[[str], int]:
    """Return an argparse type that accepts a whole number from `least` to `most`."""

    def read(text: str) -> int:
        try:
            return read_number(text.strip(), "it", most, least)
        except NotationError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read
