"""Lets a fresh clone run as `python3 -m fritz`."""

from fritz.cli import main

raise SystemExit(main())
