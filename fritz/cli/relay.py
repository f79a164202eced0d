"""This module defines the option --relay, which `fritz build` and `fritz serve` share."""

import argparse

from fritz.remote.relay_address import relay_address


def add_relay_option(parser: argparse.ArgumentParser) -> None:
    about = "an MQTT broker's wss:// or ws:// address, for live games with a friend; default: that of site.toml, if any"
    parser.add_argument("--relay", metavar="URL", type=_relay, default="", help=about)


def _relay(text: str) -> str:
    try:
        return relay_address(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
