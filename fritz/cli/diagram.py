"""`fritz diagram` draws a position as a picture."""

import argparse
import sys
from pathlib import Path

from fritz.authoring.attributes import BadAttributeError
from fritz.cli.positions import add_position_argument
from fritz.language import speaking
from fritz.site import SiteError
from fritz.site.building.output import write_file
from fritz.site.catalogues import language_named
from fritz.site.paper.diagram import diagram, still_scene
from fritz.site.paper.png import png_of
from fritz.store.settings import CHOICES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, help=".svg or .png; default: standard output")
    parser.add_argument("--names", metavar="A,B", default="", help="the two players")
    parser.add_argument("--theme", type=str.lower, choices=CHOICES["theme"], default="auto", help="default: auto")
    parser.add_argument("--font", type=str.lower, choices=("own", "system"), default="own", help="system is smaller")
    parser.add_argument("--lang", metavar="CODE", default="en", help="the language of its words, such as de")
    add_position_argument(parser, "the position to draw")


def run(arguments: argparse.Namespace) -> None:
    if not (position := " ".join(arguments.position).strip()):
        raise SiteError("name a position to draw. Every game's menu has Copy position.")
    kind = arguments.output.suffix.lower() if arguments.output else ".svg"
    if kind not in (".svg", ".png"):
        raise SiteError(f"a diagram is SVG or PNG, so {arguments.output} must end in .svg or .png.")
    try:
        language = language_named(arguments.lang)
    except ValueError as error:
        raise SiteError(f"--lang: {error}") from None
    with speaking(language):
        try:
            scene = still_scene({"position": position, "names": arguments.names})
        except BadAttributeError as error:
            raise SiteError(f"{error.attribute}: {error}") from None
        svg = diagram(scene, arguments.theme, with_typeface=kind == ".svg" and arguments.font == "own")
    picture = png_of(svg) if kind == ".png" else svg.encode()
    if arguments.output:
        write_file(arguments.output, picture)
    else:
        sys.stdout.buffer.write(picture)
