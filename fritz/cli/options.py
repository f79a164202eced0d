"""This module reads the values of options that several commands share."""

import argparse
from collections.abc import Callable
from typing import TypeVar

from fritz.games.text import read_number
from fritz.remote.relay_address import relay_address

T = TypeVar("T")


def read_by(read: Callable[[str], T]) -> Callable[[str], T]:
    """Return an argparse type that keeps the message of a `ValueError`, which argparse would replace by its own."""

    def read_option(text: str) -> T:
        try:
            return read(text.strip())
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read_option


def count_up_to(most: int, least: int = 1) -> Callable[[str], int]:
    return read_by(lambda text: read_number(text, "it", most, least))


def add_relay_option(parser: argparse.ArgumentParser) -> None:
    about = "an MQTT broker's wss:// or ws:// address, for live games with a friend; default: that of site.toml, if any"
    parser.add_argument("--relay", metavar="URL", type=read_by(relay_address), default="", help=about)
