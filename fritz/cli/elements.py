"""This module finds each game in a page, and whatever would keep a browser or a Markdown program from showing it."""

import re
from bisect import bisect
from collections.abc import Iterator
from difflib import get_close_matches
from urllib.parse import parse_qsl

from fritz.authoring.findings import FILLED_IN, Finding, findings
from fritz.authoring.tags import ELEMENT, Attribute, Tag, tag_at
from fritz.cli.markup import Line, Place, markdown_lines, rst_lines

MARKDOWN = (".md", ".markdown", ".mdown", ".mkd", ".qmd", ".rmd", ".txt", "")
COMPILED = (".mdx", ".jsx", ".tsx", ".vue", ".svelte", ".astro")
"""In these, a tag can close itself."""

_TEMPLATE = re.compile(
    r"\{\{[^{}]*\}\}|\{%[^{}]*?%\}|<\?[^<]*?\?>|<%[^<]*?%>|\$\{[^{}]*\}"
    r"|(?:(?<==)\{|\{\.\.\.)(?:[^{}]|\{[^{}]*\})*\}"  # JSX
)
_IN_HTML = re.compile(r"(?P<comment><!--(?:-?>|.*?--!?>|(?P<endless>.*)))|(?P<tag></?[a-z])", re.DOTALL | re.IGNORECASE)
# Whichever starts first wins: an escape, a code span, a comment, or one of the tags that matter here.
_IN_MARKDOWN = re.compile(
    r"\\.|(?P<ticks>`++)(?:(?:(?!\n *\n).){0,5000}?(?<!`)(?P=ticks)(?!`))?"
    rf"|(?=<!--|</?(?:fr|iframe|script|style|textarea))(?:{_IN_HTML.pattern})",
    re.DOTALL | re.IGNORECASE,
)
_ONLY_TEXT = ("script", "style", "textarea", "title", "xmp", "noscript")
_BOUND = re.compile(r"(?::|v-bind:|bind:|\[|\.)([a-z-]+)\]?")
_PLAIN_TAG = re.compile(r"""<[\w-]+(?:\s+[A-Za-z_:][\w.:-]*(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'=<>`]+))?)*\s*/?>""")
_REWRITTEN = re.compile(r"`(?=[^`]*+`)|\[(?=[^\[\]]*+\]\()|<(?=https?://)|  \n")

Located = tuple[int, Finding]
"""A finding comes with its place in the page's text."""


class Page:
    def __init__(self, text: str, suffix: str) -> None:
        self._suffix, is_markdown = suffix, suffix in (*MARKDOWN, ".mdx")
        if is_markdown:
            self._lines = [*markdown_lines(text, has_indented_code=suffix in MARKDOWN)]
        else:
            self._lines = [*rst_lines(text)] if suffix == ".rst" else [Line(text, Place.HTML)]
        text = "\n".join(line.text for line in self._lines)
        self._line_ends = [end.start() for end in re.finditer("\n", text)]
        self._text = _TEMPLATE.sub(lambda filled: FILLED_IN * len(filled[0]), text)
        self._syntax = _IN_MARKDOWN if is_markdown else _IN_HTML
        self.elements = 0

    def line_at(self, place: int) -> int:
        return bisect(self._line_ends, place - 1) + 1

    def findings(self) -> Iterator[Located]:
        unclosed, has_script = list[Tag](), False
        for tag in self.tags():
            has_script |= tag.name == "script"
            if tag.name == "!--":
                yield _fault(tag, "the comment never ends, and so hides a game; end it with -->")
            elif tag.name == "script" and re.search(r"fritz.*/embed\.js", tag.given.get("src", ""), re.IGNORECASE):
                if tag.given.get("type", "").lower() != "module":
                    yield _fault(tag, 'embed.js runs only as a module; add type="module"')
            elif tag.name == f"/{ELEMENT}":
                unclosed[-1:] = []
            elif tag.name == "iframe" and (address := re.search(r"embed\.html([?#].*)", tag.given.get("src", ""))):
                given = parse_qsl(address[1][1:].replace("#", "&"), keep_blank_values=True)
                yield from self._game(tag._replace(attributes=[Attribute(*pair, tag.start) for pair in given]))
            elif tag.name == ELEMENT:
                yield from self._game(tag)
                unclosed += [tag] * (tag.is_whole and not (self._suffix in COMPILED and tag.source.endswith("/>")))
            elif tag.name[0] == "f" and get_close_matches(tag.name[:40], [ELEMENT], cutoff=0.8):
                yield _fault(tag, f"there is no such element; did you mean <{ELEMENT}>?")
        for tag in unclosed:
            cause = "a browser ignores the / at its end" if tag.source.endswith("/>") else "it is never closed"
            yield _fault(tag, f"{cause}, so all that follows lands inside it; end it with </{ELEMENT}>")
        is_whole_page = self._text.lstrip().lower().startswith("<!doctype") and FILLED_IN not in self._text
        if is_whole_page and not has_script and (first := self._text.lower().find(f"<{ELEMENT}")) >= 0:
            yield first, Finding(f"<{ELEMENT}>", 'the page has no script; add <script type="module" src="…/embed.js">')

    def tags(self) -> Iterator[Tag]:
        text, place = self._text, 0
        while found := self._syntax.search(text, place):
            place = found.end()
            if f"<{ELEMENT}" in (found["endless"] or "").lower():
                yield Tag("!--", [], found.start(), found[0], is_whole=False)
            elif found["tag"]:
                yield (tag := tag_at(text, found.start()))
                place = tag.start + len(tag.source)
                if tag.name in _ONLY_TEXT and not (self._suffix in COMPILED and tag.source.endswith("/>")):
                    end = re.compile(f"</{tag.name}", re.IGNORECASE).search(text, place)
                    place = end.start() if end else len(text)

    def _game(self, tag: Tag) -> Iterator[Located]:
        self.elements += 1
        if not tag.is_whole:
            yield _fault(tag, "the tag never ends; a quotation mark or > is missing")
            return
        if self._suffix in MARKDOWN:
            yield from self._markdown_faults(tag)
        given, places = dict[str, str](), dict[str, int]()
        for name, value, start in tag.attributes:
            if bound := _BOUND.fullmatch(name):
                name, value = bound[1], FILLED_IN
            if name in given and FILLED_IN not in name:
                yield start, Finding(name, "it is given twice, and a browser takes only the first")
            if not name.startswith(("@", "v-", "on:", "(")) and name not in ("classname", "key", "ref"):
                given.setdefault(name, value)
                places.setdefault(name, start)
        yield from ((places.get(found.attribute, tag.start), found) for found in findings(given))

    def _markdown_faults(self, tag: Tag) -> Iterator[Located]:
        """Find the first thing in a tag that CommonMark, or MkDocs's Python-Markdown, would not pass on as it is."""
        first, last = self.line_at(tag.start), self.line_at(tag.start + len(tag.source) - 1)
        name, place = f"<{tag.name}>", self._lines[first - 1].place
        if place == Place.INDENTED:
            yield _fault(tag, "Markdown shows an indented line after a blank one as code; take out either")
            return
        for number, line in enumerate(self._lines[first:last], start=first):
            if line.place == Place.BLOCK_START:
                cause = "a line that starts with this sign ends the tag in Markdown; join it to the line above"
                blank = "a blank line ends the tag in Markdown; take it out"
                yield self._line_ends[number - 1] + 1, Finding(name, cause if line.text.strip() else blank)
                return
        if place == Place.HTML or FILLED_IN in tag.source:
            return
        if sign := _REWRITTEN.search(tag.source, 1, len(tag.source) - 1):
            cause = f"MkDocs acts on the {sign[0]} in it; write &#{ord(sign[0][0])}; for it, or put it inside a <div>"
            spaces = "MkDocs makes a <br> of the spaces that end this line; take them out"
            yield tag.start + sign.start(), Finding(name, spaces if sign[0].isspace() else cause)
        elif not _PLAIN_TAG.fullmatch(tag.source):
            yield _fault(tag, "Markdown shows it as text; quote each value, and put a space between attributes")


def _fault(tag: Tag, message: str) -> Located:
    return tag.start, Finding(f"<{tag.name}>", message)
