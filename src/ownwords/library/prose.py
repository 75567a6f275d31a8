"""A library's page as an article: its running prose, and its address on the web."""

import re

from selectolax.lexbor import LexborHTMLParser

_NOT_PROSE = """script, style, noscript, nav, header, footer, aside, figure, table, pre, math, h1, h2, h3, h4, h5, h6,
summary, [role=navigation], [role=note], .reference, .mw-ref, .references, .reflist, .refbegin, .citation, .noprint,
.infobox, .navbox, .sidebar, .hatnote, .thumb, .gallery, .toc, .metadata, .mw-editsection, .mwe-math-element,
.pagenum, .zim-footer"""
_BLOCKS = "p, div, li, dt, dd, blockquote, section"
# Kiwix marks the licence notice that it adds to every page.
_NOTICE = re.compile(r"<!--htdig_noindex-->.*?<!--/htdig_noindex-->", re.DOTALL)
_SHORTEST = 50  # bytes of UTF-8; less is a link or a label


def prose(html: str) -> str:
    """The paragraphs, without headings, boxes, footnotes and their marks, or navigation."""
    page = LexborHTMLParser(_NOTICE.sub("", html).replace("\n", " "))
    if page.body is None:
        return ""
    for node in reversed(page.body.css(_NOT_PROSE)):  # inner ones first
        node.decompose()
    for node in page.body.css("br"):
        node.insert_after(" ")
    for node in page.body.css(_BLOCKS):
        node.insert_before("\n")
        node.insert_after("\n")
    paragraphs = (" ".join(line.split()) for line in page.body.text().split("\n"))
    return "\n\n".join(paragraph for paragraph in paragraphs if len(paragraph.encode()) >= _SHORTEST)


def stated_address(html: str) -> str:
    """Where the page says that it comes from, or ""."""
    notice = _NOTICE.search(html)
    link = LexborHTMLParser(html).css_first("link[rel=canonical]")
    if link is None and notice:
        link = LexborHTMLParser(notice[0]).css_first("a[href*='oldid=']")
    address = (link.attributes.get("href") or "") if link else ""
    return address.partition("?oldid=")[0] if address.startswith("https://") else ""
