"""Web pages, and answers typed into a learning-management system. Nothing that a page links to is opened."""

import base64
import re
from functools import partial

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from ownwords.model.document import Setting
from ownwords.readers import css
from ownwords.readers.draft import Block, Cell, Draft, Paragraph, Picture, columns_spanned, could_hold_prose
from ownwords.readers.limits import check_elements
from ownwords.readers.plain import decode
from ownwords.readers.visibility import WHITE, Look, how_hidden, paragraph_in, points

UNSEEN = frozenset(
    {"head", "title", "script", "style", "template", "noscript", "iframe", "noframes", "svg", "select"}
    | {"del", "rt", "rp", "annotation", "audio", "video", "canvas", "datalist", "dialog"}
)
BLOCKS = frozenset(
    {"p", "div", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "hr", "address", "center", "textarea"}
    | {"ul", "ol", "li", "dl", "dt", "dd", "table", "caption", "tr", "td", "th", "figure", "figcaption"}
    | {
        "article",
        "aside",
        "section",
        "main",
        "nav",
        "header",
        "footer",
        "form",
        "fieldset",
        "legend",
        "details",
        "summary",
    }
)
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
INLINE_SETTINGS: dict[str | None, Setting] = {"code": "code", "samp": "code", "kbd": "code", "math": "formula"}
NOTE_LABEL = re.compile(r"\[?(?:\d{1,3}|[ivx]{1,6}|[*†‡]{1,3})\]?")
TAG_LOOKS: dict[str | None, Look] = {
    "blockquote": {"quoted": True},
    "li": {"listed": True},
    "table": {"listed": True},
    "pre": {"preformatted": True, "setting": "code"},
    **{tag: {"setting": "heading"} for tag in HEADINGS},
    "caption": {"setting": "caption"},
    "figcaption": {"setting": "caption"},
    "nav": {"setting": "contents", "navigation": True},
    "textarea": {"preformatted": True},
    "a": {"colour": None},
    "mark": {"background": None},
}
STYLING_ATTRIBUTES = {"color": "color", "text": "color", "bgcolor": "background", "background": "background-image"}
SPACES = re.compile(r"[ \t\r\n\f]+")
MOST_RULES = 2000  # each is tried on the whole page


def read(data: bytes) -> Draft:
    check_elements(data)
    page = LexborHTMLParser(decode(data))
    declared = _declarations(page)
    # A style sheet that is not in the file may put any colour behind the text.
    background = None if page.css_first("link[rel~=stylesheet]") else WHITE
    marks, notes = _notes(page)
    places = _cells(page) | {block: {"note": note} for block, note in notes.items()}
    writer = _Writer()
    # A stack rather than recursion, since unclosed tags nest without end. None ends a block.
    stack: list[tuple[LexborNode | None, Look]] = [(page.root, {"background": background})]
    while stack:
        node, look = stack.pop()
        if node is None:
            writer.paragraph = None
        elif node.is_text_node:
            writer.write(node.text_content or "", look)
        elif node.is_element_node and node.tag not in UNSEEN:
            look = _look(node, look, declared.get(node.mem_id, ""))
            look = look | places[node.mem_id] if node.mem_id in places else look
            if node.mem_id in marks:
                look = look | {"inline": (node.mem_id, "note-mark", marks[node.mem_id])}
            elif node.tag in INLINE_SETTINGS and look.get("setting") != "code":
                look = look | {"inline": (node.mem_id, INLINE_SETTINGS[node.tag], "")}
            writer.start(node, look)
            if node.tag in BLOCKS:
                stack.append((None, look))
            stack += [(child, look) for child in reversed(list(node.iter(include_text=True)))]
    return Draft(writer.blocks, _properties(page))


def _properties(page: LexborHTMLParser) -> dict[str, str]:
    author, title = page.css_first("meta[name=author i]"), page.css_first("head > title")
    return {
        "author": (author.attributes.get("content") or "") if author else "",
        "title": SPACES.sub(" ", title.text()) if title else "",
    }


def _cells(page: LexborHTMLParser) -> dict[int, Look]:
    """Each cell's place in its table, by its node."""
    cells: dict[int, Look] = {}
    for row in page.css("tr"):
        column = 0
        for cell in row.iter():
            if cell.tag in ("td", "th"):
                cells[cell.mem_id] = {"cell": Cell(row.mem_id, column)}
                column += columns_spanned(cell.attributes.get("colspan"))
    return cells


def _notes(page: LexborHTMLParser) -> tuple[dict[int, str], dict[int, str]]:
    """The footnotes' marks and their blocks, by their nodes. A mark is a number that links to a later block."""
    marks: dict[int, str] = {}
    blocks: dict[int, str] = {}
    waiting: dict[str, list[int]] = {}
    for node in page.css('[id], a[name], a[href^="#"]'):
        given = node.attributes
        name = next((name for name in (given.get("id"), given.get("name")) if name in waiting), None)
        if name and (block := _block_around(node)) and block.tag not in HEADINGS:
            marks |= dict.fromkeys(waiting.pop(name), name)
            blocks[block.mem_id] = name
        elif (link := given.get("href") or "").startswith("#") and NOTE_LABEL.fullmatch(node.text().strip()):
            waiting.setdefault(link[1:], []).append(node.mem_id)
    return marks, blocks


def _block_around(node: LexborNode | None) -> LexborNode | None:
    while node is not None and node.tag not in BLOCKS:
        node = node.parent
    return node


def _declarations(page: LexborHTMLParser) -> dict[int, str]:
    """What the page's own style sheets declare, for each element."""
    sheets = [style for style in page.css("style") if style.attributes.get("media") in (None, "", "all", "screen")]
    declared: dict[int, str] = {}
    for selector, body in css.rules("\n".join(style.text() for style in sheets))[:MOST_RULES]:
        try:
            nodes = page.css(selector) if selector and not re.search("::|:(before|after|first-l)", selector) else []
        except SelectolaxError:  # browsers, too, skip a selector that they do not know
            continue
        for node in nodes:
            declared[node.mem_id] = f"{declared.get(node.mem_id, '')};{body}"
    return declared


def _look(node: LexborNode, look: Look, declared: str) -> Look:
    given = node.attributes
    if node.tag in TAG_LOOKS:
        look = look | TAG_LOOKS[node.tag]
    if not (given or declared):
        return look
    if "pagebreak" in f"{given.get('epub:type')} {given.get('role')}":  # a book's page numbers
        look = look | {"navigation": True}
    old_style = "".join(f"{name}:{given[key]};" for key, name in STYLING_ATTRIBUTES.items() if given.get(key))
    return css.styled(look, f"{'display:none;' * ('hidden' in given)}{old_style}{declared};{given.get('style')}")


class _Writer:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.paragraph: Paragraph | None = None
        self.inline: tuple[int, Setting, str] | None = None  # the element that the last text was marked by

    def start(self, node: LexborNode, look: Look) -> None:
        if node.tag in BLOCKS:
            self.paragraph = None
            if node.tag == "table":
                self.blocks.append(Paragraph())  # parts it from a table just before
        elif node.tag == "br" and self.paragraph:
            self.paragraph.runs.append(("\n", ""))
        elif node.tag == "img" and not look.get("vanished"):
            self._picture(node)

    def write(self, text: str, look: Look) -> None:
        if not look.get("preformatted"):
            text = SPACES.sub(" ", text)
            if not self.paragraph or self.paragraph.runs[-1][0].endswith((" ", "\n")):
                text = text.lstrip(" ")
        if not text or (look.get("navigation") and look.get("vanished")):  # a folded menu is no disguise
            return
        if not self.paragraph:
            self.paragraph = paragraph_in(look)
            self.blocks.append(self.paragraph)
        self.paragraph.runs.append((text, how_hidden(look)))
        if inline := look.get("inline"):
            start = len(self.paragraph.runs) - 1
            if inline == self.inline and self.paragraph.marks:  # more of the same element
                start, self.paragraph.marks = self.paragraph.marks[-1].start, self.paragraph.marks[:-1]
            self.paragraph.mark(inline[1], start, inline[2])
        self.inline = inline

    def _picture(self, image: LexborNode) -> None:
        """Only a picture that is held in the page itself."""
        _, is_held, encoded = (image.attributes.get("src") or "").partition(";base64,")
        width, height = (points(f"{image.attributes.get(side)}px") or 500 for side in ("width", "height"))
        if is_held and len(encoded) > 2000 and could_hold_prose(width, height):
            self.blocks.append(Picture(partial(base64.b64decode, encoded)))
