"""This module finds and rewrites the calls of one CSS function, such as `var`."""

import re
from collections.abc import Callable


def rewrite_calls(styles: str, function: str, rewrite: Callable[[str], str]) -> str:
    """Replace each outermost call of a CSS function with what `rewrite` makes of the text between its brackets."""
    opening = re.compile(rf"(?<![\w-]){re.escape(function)}\(")
    parts, done = [], 0
    while found := opening.search(styles, done):
        end = _closing_bracket(styles, found.end())
        parts += [styles[done : found.start()], rewrite(styles[found.end() : end])]
        done = end + 1
    return "".join([*parts, styles[done:]])


def _closing_bracket(styles: str, start: int) -> int:
    depth = 1
    for bracket in re.compile("[()]").finditer(styles, start):
        depth += 1 if bracket[0] == "(" else -1
        if not depth:
            return bracket.start()
    return len(styles)
