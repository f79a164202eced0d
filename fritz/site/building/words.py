"""What a site carries of each language: a file for the game, and a table for the scripts that run before it."""

import json

from fritz.language import ENGLISH
from fritz.site.catalogues import catalogues, in_game, in_scripts


def language_files() -> dict[str, bytes]:
    """English needs none."""
    return {f"language/{catalogue.code}.json": catalogue.language(in_game).to_bytes() for catalogue in catalogues()}


def with_words(script: str) -> str:
    """words.js, filled in."""
    table = {ENGLISH.code: {"name": ENGLISH.name, "messages": {}}} | {
        catalogue.code: {"name": catalogue.language().name, "messages": catalogue.language(in_scripts).messages}
        for catalogue in catalogues()
    }
    # It stands inside a <script>, and inside files whose encoding a host may not declare.
    return script.replace('"fritz:languages"', json.dumps(table).replace("<", r"\u003c"))
