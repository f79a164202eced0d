"""Finds and rewrites the calls of one CSS function, such as `var` or `color-mix`."""

import re
from collections.abc import Callable


def rewrite_calls(styles: str, function: str, rewrite: Callable[[str], str]) -> str:
    """`rewrite` gets what stands between the brackets of each outermost call, and returns the call's replacement."""
    opening = re.compile(rf"(?<![\w-]){re.escape(function)}\(")
    parts, done = [], 0
    while found := opening.search(styles, done):
        end = _closing_bracket(styles, found.end())
        parts += [styles[done : found.start()], rewrite(styles[found.end() : end])]
        done = end + 1
    return "".join([*parts, styles[done:]])


def without_comments(styles: str) -> str:
    return re.sub(r"/\*.*?\*/", "", styles, flags=re.DOTALL)


def _closing_bracket(styles: str, start: int) -> int:
    depth = 1
    for bracket in re.compile("[()]").finditer(styles, start):
        depth += 1 if bracket[0] == "(" else -1
        if not depth:
            return bracket.start()
    return len(styles)
