"""Turns what can go wrong in a build into a plain message."""

import argparse
import sys
from collections.abc import Callable

from fritz.site import SiteError


def reporting_failures(command: Callable[[argparse.Namespace], None]) -> Callable[[argparse.Namespace], int]:
    def run(arguments: argparse.Namespace) -> int:
        try:
            command(arguments)
        except BrokenPipeError:
            raise
        except SiteError as error:
            print(f"fritz: {error}", file=sys.stderr)
            return 1
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            print(f"fritz: {place}{error.strerror or error}", file=sys.stderr)
            return 1
        return 0

    return run
