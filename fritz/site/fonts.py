"""The typeface, under the family name that the styles use."""

import base64
import json
from collections.abc import Callable

from fritz.site.packages import TYPEFACE
from fritz.site.static import FONT_SUBSETS


def font_faces(address: Callable[[str], str]) -> str:
    """The @font-face rules. `address` turns a static file's plain name into its URL."""
    ranges = json.loads(TYPEFACE.read("unicode.json"))
    return "\n".join(
        '@font-face { font-family: "Fritz Sans"; font-weight: 200 800; font-display: swap; '
        f'src: url({address(f"{subset}.woff2")}) format("woff2"); unicode-range: {ranges[subset]}; }}'
        for subset in reversed(FONT_SUBSETS)  # Where ranges overlap, the last rule wins.
    )


def data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
