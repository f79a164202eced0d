"""This module makes the blank scoresheets in the current language, as a page for each game and as sources for PDFs."""

import re
from collections.abc import Callable, Collection
from pathlib import Path

from fritz.boards.registry import BOARDS
from fritz.language import ENGLISH, _, current_language, ngettext
from fritz.shell.graphics.art import icon
from fritz.shell.html import Content, Html, html, tag
from fritz.site import SiteError
from fritz.site.fetching.cache import fingerprint
from fritz.site.fetching.packages import PRINT_TYPEFACE
from fritz.site.fonts import SUBSETS, font_faces
from fritz.site.identity import identity, site_icon
from fritz.site.media import data_url
from fritz.site.paper.sheet_views import PRINTED_SHEETS, sheet
from fritz.site.styles import lowered, theme_styles

PAPERS = ("A4", "Letter")
PRINT_WEIGHTS = (400, 700)
_DATES = re.compile(rb"/CreationDate \([^)]*\)\s*/ModDate \([^)]*\)")


def sheet_files(root: Path, artwork: Path, font_path: Callable[[str], str]) -> dict[str, bytes]:
    """Return the files of the site's sheets/ folder. `font_path` gives a font's address from the site's root."""
    files = {}
    for game in PRINTED_SHEETS:
        pdfs = {paper: path for paper in PAPERS if (path := artwork / pdf_name(game, paper)).exists()}
        files[f"sheets/{game}.html"] = screen_page(root, font_path, game, pdfs).encode()
        files |= {f"sheets/{path.name}": path.read_bytes() for path in pdfs.values()}
    return files


def pdf_name(game: str, paper: str) -> str:
    code = current_language().code
    return f"{game}-{paper.lower()}{'' if code == ENGLISH.code else f'-{code}'}.pdf"


def screen_page(root: Path, font_path: Callable[[str], str], game: str, papers: Collection[str]) -> str:
    """Write the page that shows a blank sheet, with links to its PDFs for `papers`. Only the sheet is printed."""
    head = html(
        '<link rel="icon" href="{icon}">\n<script>\n{script}</script>',
        icon=data_url("image/svg+xml", site_icon(root).encode()),
        script=Html((root / "assets" / "js" / "sheet.js").read_text("utf-8")),
    )
    styles = lowered(f"@media screen {{\n{theme_styles()}}}\n{_paper_styles(root)}")
    return _page(game, font_faces(lambda name: f"../{font_path(name)}"), styles, head, _links(game, papers))


def paper_page(root: Path, game: str) -> str:
    """Write the page from which a PDF is made. It holds all that it needs, including the typeface."""
    fonts = (_print_font(subset, weight) for subset in SUBSETS for weight in PRINT_WEIGHTS)
    return _page(game, "\n".join(fonts), _paper_styles(root))


def _paper_styles(root: Path) -> str:
    return (root / "assets" / "css" / "sheets.css").read_text("utf-8")


def _print_font(subset: str, weight: int) -> str:
    font = data_url("font/woff2", PRINT_TYPEFACE.read(f"files/bricolage-grotesque-{subset}-{weight}-normal.woff2"))
    return f'@font-face {{ font-family: "Fritz Sans"; font-weight: {weight}; src: url({font}); }}'


def stamp(page: str, paper: str) -> bytes:
    """Return the entry by which a PDF records the page that it was made from."""
    return f"/Keywords (source {fingerprint({paper: page.encode()})})".encode()


def stamped(pdf: bytes, entry: bytes) -> bytes:
    """Put `entry` in place of a PDF's dates, so that the same page gives the same bytes. No offset in it moves."""
    dates = _DATES.search(pdf)
    if not dates or len(dates[0]) < len(entry):
        raise SiteError("This browser writes its PDFs in a way that Fritz does not know. Use Chromium.")
    return pdf.replace(dates[0], entry.ljust(len(dates[0])), 1)


def _links(game: str, papers: Collection[str]) -> Html:
    back = tag("a", [icon("back"), _("Back to the game")], href="../")
    if not papers:
        return tag("nav", [back, tag("button", [icon("print"), _("Print")], "print")])
    how = ngettext(
        "{n} game on one page, in black ink. Print this page, or download it.",
        "{n} games on one page, in black ink. Print this page, or download it.",
        PRINTED_SHEETS[game].games_to_a_page,
    )
    downloads = (
        tag("a", [icon("download"), _("{paper} PDF", paper=paper)], "download", href=pdf_name(game, paper))
        for paper in papers
    )
    return tag("nav", [back, tag("p", how), downloads])


def _page(game: str, fonts: str, styles: str, head: Content = None, links: Content = None) -> str:
    title, site = _("{game} scoresheet", game=BOARDS[game].words.labels().game), identity().name
    return html(
        '<!doctype html>\n<html lang="{code}">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n<title>{title}</title>\n'
        "{head}\n<style>\n{fonts}\n{styles}</style>\n</head>\n<body>\n{links}\n{sheet}\n</body>\n</html>\n",
        title=f"{title} · {site}" if site else title,
        code=current_language().code,
        head=head,
        fonts=Html(fonts),
        styles=Html(styles),
        links=links,
        sheet=sheet(game),
    )
