"""The blank scoresheets: a page for each game that needs no script, and the same page as PDFs."""

import re
from collections.abc import Callable
from pathlib import Path

from fritz.boards.registry import BOARDS
from fritz.language import _, ngettext
from fritz.shell.art import icon
from fritz.shell.html import Content, Html, html, tag
from fritz.site import SiteError
from fritz.site.css.lowering import lowered
from fritz.site.fetching.cache import fingerprint
from fritz.site.fetching.packages import PRINT_TYPEFACE
from fritz.site.fonts import font_faces
from fritz.site.identity import identity, site_icon
from fritz.site.media import data_url
from fritz.site.paper.sheet_views import GAMES_TO_A_PAGE, sheet
from fritz.site.styles import theme_styles

PAPERS = ("A4", "Letter")
PRINT_WEIGHTS = (400, 700)
_DATES = re.compile(rb"/CreationDate \([^)]*\)\s*/ModDate \([^)]*\)")


def sheet_files(root: Path, artwork: Path, font_path: Callable[[str], str]) -> dict[str, bytes]:
    """The site's sheets/ folder. `font_path` gives a font file's address from the site's root."""
    files = {f"sheets/{game}.html": screen_page(root, font_path, game).encode() for game in BOARDS}
    return files | {f"sheets/{path.name}": path.read_bytes() for path in sorted(artwork.glob("*.pdf"))}


def pdf_name(game: str, paper: str) -> str:
    return f"{game}-{paper.lower()}.pdf"


def screen_page(root: Path, font_path: Callable[[str], str], game: str) -> str:
    """The sheet on the game's own table, under its links. It prints as the sheet alone."""
    head = html(
        '<link rel="icon" href="{icon}">\n<script>\n{script}</script>',
        icon=data_url("image/svg+xml", site_icon(root).encode()),
        script=Html((root / "assets" / "js" / "sheet.js").read_text("utf-8")),
    )
    styles = lowered(f"@media screen {{\n{theme_styles()}}}\n{_paper_styles(root)}")
    return _page(game, font_faces(lambda name: f"../{font_path(name)}"), styles, head, _links(game))


def paper_page(root: Path, game: str) -> str:
    """All that a PDF is made from, the typeface included."""
    return _page(game, "\n".join(map(_print_font, PRINT_WEIGHTS)), _paper_styles(root))


def _paper_styles(root: Path) -> str:
    return (root / "assets" / "css" / "sheets.css").read_text("utf-8")


def _print_font(weight: int) -> str:
    font = data_url("font/woff2", PRINT_TYPEFACE.read(f"files/bricolage-grotesque-latin-{weight}-normal.woff2"))
    return f'@font-face {{ font-family: "Fritz Sans"; font-weight: {weight}; src: url({font}); }}'


def stamp(page: str, paper: str) -> bytes:
    """The entry by which a PDF tells what it was made from."""
    return f"/Keywords (source {fingerprint({paper: page.encode()})})".encode()


def stamped(pdf: bytes, entry: bytes) -> bytes:
    """With `entry` in place of the dates, so the same source gives the same bytes. No offset in the file moves."""
    dates = _DATES.search(pdf)
    if not dates or len(dates[0]) < len(entry):
        raise SiteError("This browser writes its PDFs in a way that Fritz does not know. Use Chromium.")
    return pdf.replace(dates[0], entry.ljust(len(dates[0])), 1)


def _links(game: str) -> Html:
    downloads = (
        tag("a", [icon("download"), _("{paper} PDF", paper=paper)], "download", href=pdf_name(game, paper))
        for paper in PAPERS
    )
    return html(
        '<nav><a href="../">{arrow}{back}</a><p>{how}</p>{downloads}</nav>',
        arrow=icon("back"),
        back=_("Back to the game"),
        how=ngettext(
            "{n} game on one page, in black ink. Print this page, or download it.",
            "{n} games on one page, in black ink. Print this page, or download it.",
            GAMES_TO_A_PAGE[game],
        ),
        downloads=downloads,
    )


def _page(game: str, fonts: str, styles: str, head: Content = None, links: Content = None) -> str:
    return html(
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n<title>{title}</title>\n'
        "{head}\n<style>\n{fonts}\n{styles}</style>\n</head>\n<body>\n{links}\n{sheet}\n</body>\n</html>\n",
        title=" · ".join(
            filter(None, [_("{game} scoresheet", game=BOARDS[game].words.labels().game), identity().name])
        ),
        head=head,
        fonts=Html(fonts),
        styles=Html(styles),
        links=links,
        sheet=sheet(game),
    )
