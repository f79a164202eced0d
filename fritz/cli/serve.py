"""`fritz serve` builds the game, serves it on loopback and opens the browser."""

import argparse
import errno
import threading
import webbrowser
from collections.abc import Callable

from fritz.cli.numbers import count_up_to
from fritz.cli.relay import add_relay_option
from fritz.site import SiteError
from fritz.site.own_site import own_site
from fritz.site.server import SiteServer

# A browser keeps saved games by port, so it stays the same from run to run.
PORT = 8456


def register(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("serve", help="play in the browser; also what `fritz` alone does")
    port = count_up_to(65535, least=0)
    parser.add_argument("--port", metavar="N", type=port, default=PORT, help="default: %(default)s; 0 takes a free one")
    parser.add_argument("--no-browser", action="store_true", help="print the address, and open nothing")
    add_relay_option(parser)
    parser.set_defaults(run=_serve)


def _serve(arguments: argparse.Namespace) -> None:
    try:
        server = SiteServer({}, arguments.port)  # Before the build, so that a busy port is reported at once.
    except OSError as error:
        cause = "is in use, perhaps by Fritz itself" if error.errno == errno.EADDRINUSE else f"is refused ({error})"
        raise SiteError(f"Port {arguments.port} {cause}. Choose another with --port N.") from error
    with server:
        server.files = own_site(relay=arguments.relay)
        print(f"Fritz is at {server.url} (Ctrl+C stops it)", flush=True)
        if not arguments.no_browser:
            # A text browser would not return, and nobody would answer it.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
