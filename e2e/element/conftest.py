from contextlib import ExitStack

import pytest

from e2e.element.steps import LISTENING
from e2e.harness import serving


@pytest.fixture
def host(page, site_url):
    """Opens a page on a second origin, which embeds the site's games in `body`."""
    with ExitStack() as servers:

        def host(body, head="", files=None):
            markup = (
                '<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>'
                f'<link rel="icon" href="data:,"><meta name="viewport" content="width=device-width">{head}'
                f'<script type="module" src="{site_url}embed.js"></script><body>{body}'
            )
            server = servers.enter_context(serving({"index.html": markup.encode()} | (files or {}), base="/"))
            page.add_init_script(LISTENING)
            page.goto(server.url)
            return page

        yield host
