"""Lets a fresh clone run as `python3 -m fritz`. Any Python must be able to read this file."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("fritz: Python 3.11 or later is needed, and this is Python " + sys.version.split()[0] + ".")

from fritz.cli import main

raise SystemExit(main())
