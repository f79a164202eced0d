"""`fritz diagram`: a position as a picture."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from fritz.cli.positions import add_position_argument
from fritz.features.embed.attributes import BadAttributeError
from fritz.site import SiteError
from fritz.site.building.output import write_file
from fritz.store.settings import CHOICES

NOT_LOWERED = (
    "this diagram needs Safari 17.5, Chrome 123 or Firefox 121, as the tool for older browsers could not be fetched. "
    "Draw it again with a network."
)


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("diagram", help="write a position as an SVG picture")
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, help="default: standard output")
    parser.add_argument("--names", metavar="A,B", default="", help="the two players")
    parser.add_argument("--theme", type=str.lower, choices=CHOICES["theme"], default="auto", help="default: auto")
    parser.add_argument(
        "--font", type=str.lower, choices=("own", "system"), default="own", help="system makes a smaller file"
    )
    add_position_argument(parser, "the position to draw")
    parser.set_defaults(run=_draw)


def _draw(arguments: argparse.Namespace) -> None:
    # Imported late, so that the other commands start quickly.
    from fritz.site.paper.diagram import diagram, still_scene

    if not (position := " ".join(arguments.position).strip()):
        raise SiteError("name a position to draw. Every game's menu has Copy position.")
    if arguments.output and arguments.output.suffix.lower() != ".svg":
        raise SiteError(f"a diagram is SVG, so {arguments.output} must end in .svg.")
    try:
        scene = still_scene({"position": position, "names": arguments.names})
    except BadAttributeError as error:
        raise SiteError(f"{error.attribute}: {error}") from None
    draw = partial(diagram, scene, arguments.theme, with_typeface=arguments.font == "own")
    try:
        picture = draw().encode()
    except SiteError:
        picture = draw(lower=False).encode()
        print(f"fritz: {NOT_LOWERED}", file=sys.stderr)
    if arguments.output:
        write_file(arguments.output, picture)
    else:
        sys.stdout.buffer.write(picture)
