"""The typeface, under the family name that the styles use."""

import json
from collections.abc import Callable

from fritz.site.media import data_url
from fritz.site.packages import TYPEFACE
from fritz.site.static import FONT_SUBSETS, Static


def font_faces(address: Callable[[str], str]) -> str:
    """The @font-face rules. `address` turns a static file's plain name into its URL."""
    ranges = json.loads(TYPEFACE.read("unicode.json"))
    return "\n".join(
        '@font-face { font-family: "Fritz Sans"; font-weight: 200 800; font-display: swap; '
        f'src: url({address(f"{subset}.woff2")}) format("woff2"); unicode-range: {ranges[subset]}; }}'
        for subset in reversed(FONT_SUBSETS)  # Where ranges overlap, the last rule wins.
    )


def inline_font_faces(static: Static) -> str:
    """The same rules with the fonts inside them, for a page that can fetch nothing."""
    return font_faces(lambda name: data_url("font/woff2", static.read(name)))
