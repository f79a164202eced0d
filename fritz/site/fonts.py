"""This module provides the typeface, under the family name that the styles use."""

import json
from collections.abc import Callable, Sequence

from fritz.site.fetching.packages import TYPEFACE
from fritz.site.media import data_url

SUBSETS = ("latin-ext", "latin")
"""The typeface comes in these sets of letters. Where their ranges overlap, the last one wins."""


def font_files() -> dict[str, bytes]:
    return {f"{name}.woff2": TYPEFACE.read(f"files/bricolage-grotesque-{name}-wght-normal.woff2") for name in SUBSETS}


def font_faces(address: Callable[[str], str], subsets: Sequence[str] = SUBSETS) -> str:
    """Return the @font-face rules. `address` turns the name of a font file into its URL."""
    ranges = json.loads(TYPEFACE.read("unicode.json"))
    return "\n".join(
        '@font-face { font-family: "Fritz Sans"; font-weight: 200 800; font-display: swap; '
        f'src: url({address(f"{subset}.woff2")}) format("woff2"); unicode-range: {ranges[subset]}; }}'
        for subset in subsets
    )


def inlined(name: str) -> str:
    """Return a URL that holds the font file itself, for a page that can fetch nothing."""
    return data_url("font/woff2", font_files()[name])
