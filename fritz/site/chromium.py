"""This module finds Chromium for Playwright, which makes the artwork and runs the tests and benchmarks."""

import os
import shutil
from typing import TypedDict

from playwright.sync_api import ViewportSize


class Device(TypedDict):
    viewport: ViewportSize
    has_touch: bool
    is_mobile: bool


class LaunchOptions(TypedDict):
    executable_path: str | None
    args: list[str]


PHONE: Device = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
READY = "performance.getEntriesByName('fritz-ready').length > 0"


def chromium_options() -> LaunchOptions:
    """Return the options that launch the browser that CHROMIUM names, or the system's, or else Playwright's own."""
    found = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    return {"executable_path": found, "args": ["--disable-gpu", "--disable-quic"]}
