"""This module turns what can go wrong in any command into a plain message and an exit status."""

import os
import sys
from collections.abc import Callable

from fritz.bots.datafile import DataError
from fritz.site import SiteError


def exit_status(command: Callable[[], int | None]) -> int:
    if sys.stdout is None:
        return _report("standard output is closed.")
    try:
        try:
            return command() or 0
        finally:
            sys.stdout.flush()  # A full disk may show only now.
    except KeyboardInterrupt:
        return 130
    except (SiteError, DataError) as error:
        return _report(str(error))
    except OSError as error:
        _drop_unwritable_output()
        if isinstance(error, BrokenPipeError):  # The reader has gone, as with `| head`.
            return 1
        place = f"{error.filename}: " if error.filename else ""
        return _report(f"{place}{error.strerror or error}")


def _report(cause: str) -> int:
    print(f"fritz: {cause}", file=sys.stderr)
    return 1


def _drop_unwritable_output() -> None:
    """Discard output that cannot be written, or Python would try again when it exits, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
