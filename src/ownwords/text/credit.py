"""The ways in which a writer gives credit: quotations, citations and reference lists."""

import re

from ownwords.model.document import Document, Span

_WRAP = r"\n(?![^\S\n]*\n)"  # a line end within a paragraph
_DOUBLE = rf"(?:[^\"“”„\n]++|{_WRAP})++"
_SINGLE = rf"(?:[^'‘’\n]|{_WRAP}|(?<=\w)['’](?=\w)|(?<=s)['’](?= [a-z]+ [^'‘’\n]*[^\s]['’]\W))"
_QUOTATION = re.compile(
    r"[\"“„”«»「『'‘](?<!\w')(?:"  # one class first, which `re` scans for quickly; each branch then looks back at it
    # A straight mark that follows a word and precedes a space closes; it cannot open.
    rf"(?:(?<=[“„])|(?<=[\"”])(?<!\S.)|(?<=\")(?=\S)){_DOUBLE}(?:[\"”“]|(?=\n\s*[\"“]))"
    r"|(?<=«)[^«»]{1,3000}+»|(?<=»)\S[^«»]{1,3000}+«|(?<=[「『])[^」』]{1,3000}+[」』]"
    rf"|(?<=['‘])(?<![^\s(:].)(?=\w){_SINGLE}{{1,1500}}+['’](?!\w))"
)
_PARAGRAPH = re.compile(r"^[^\S\n]*\S.*(?:\n[^\S\n]*\S.*)*", re.MULTILINE)
_INDENT = re.compile(r"\n(?:   |[\t>])")
_SET_OFF = re.compile(r"(?:^(?: {0,3}>| {3}|\t).*\n?)+", re.MULTILINE)

_YEAR = r"(?:1[5-9]|20)\d\d[a-z]?"
_NAME = r"[A-ZÀ-Þ█][\w'’█-]+"  # the block hides a name in an anonymised text
_CITATION = re.compile(
    rf"\([^()]{{0,60}}{_NAME}[^()]{{0,60}}(?:\b{_YEAR}\b|n\.d\.)[^()]{{0,80}}\)"  # (Name, 2019, p. 4)
    rf"|\({_NAME}(?: (?:and|&) {_NAME}| et al\.)?,? (?:pp?\. ?)?\d+(?:[-–]\d+)?\)"  # (Name 23)
    rf"|(?<![\w█]){_NAME}(?: et al\.)? \((?:{_YEAR}|pp?\. ?\d+)[^()]{{0,30}}\)"  # Name (2019)
    r"|\[\^?\d{1,3}(?:[,–-] ?(?:pp?\. ?)?\d{1,4})*\]|(?<=[.,;”\"])[¹²³⁴-⁹][⁰¹²³⁴-⁹]*|\((?i:ibid)[^()]{0,20}\)"
)

_BRACKET = re.compile(r"[(\[¹²³⁴-⁹]")  # every citation has one, and this is far quicker to look for

_HEADING = re.compile(
    r"[\W\d]*(?:references?(?: list)?|works? (?:cited|consulted)|bibliogra\w+|sources|literature(?: cited)?|citations"
    r"|(?:foot|end)?notes|bronnen\w*|literatuur\w*|referenties|literatur\w*|quellen\w*|références|referencias"
    r"|referências|källor|kilder|参考文献|список литературы)\W*",
    re.IGNORECASE,
)
_ENTRY = re.compile(
    rf"[\s*•-]*(?:(?:\[\d+\]|\d+\.)\s+(?:[A-Z]\. ?)+{_NAME}"  # [1] A. Name
    rf"|(?:\[\d+\]\s+|\d+\.\s+)?(?:[a-z]{{2,3}} )*{_NAME}(?: {_NAME})?"
    rf"(?:, [A-Z]\.|, {_NAME}(?: [A-Z]\w*)?(?:\.|, and |, et al)| [A-Z]{{1,3}}[.,] ))"  # Name, A. or Name, Ann.
)
_DATED = re.compile(rf"\b{_YEAR}\b|n\.d\.|https?://|www\.|\bdoi\b", re.IGNORECASE)
_LONGEST_ENTRY = 600  # characters


def quotations(document: Document) -> list[Span]:
    """What the writer marks as somebody else's words, with quotation marks or by setting it off."""
    text = document.text
    marked = [Span(*match.span()) for match in _QUOTATION.finditer(text)]
    return sorted([*marked, *document.block_quotes, *_set_off(text)])


def _set_off(text: str) -> list[Span]:
    if not _INDENT.search(text):
        return []
    blocks = [Span(*match.span()) for match in _SET_OFF.finditer(text)]
    # Where most paragraphs begin with an indent, that is the writer's layout and marks nothing.
    indents_mark = 2 * len(blocks) < len(_PARAGRAPH.findall(text)) and 2 * sum(e - s for s, e in blocks) < len(text)
    return [block for block in blocks if indents_mark or text[block.start : block.end].lstrip().startswith(">")]


def citations(text: str) -> list[Span]:
    """In-text citations in author-date, MLA, numbered and footnote styles."""
    return [Span(*match.span()) for match in _CITATION.finditer(text)] if _BRACKET.search(text) else []


def reference_lists(text: str) -> list[Span]:
    """Runs of bibliography entries. Prose under a "References" heading is still prose."""
    lines = list(re.finditer(r"[^\S\r\n]*+\S[^\r\n]*", text))
    found: list[Span] = []
    at, listing = 0, False
    while at < len(lines):
        heading = len(lines[at][0]) < 40 and _HEADING.fullmatch(lines[at][0]) is not None
        size = 1 if heading else _entry_lines(text, lines[at : at + 6], listing)
        if size:
            start = found.pop().start if listing else lines[at].start()
            found.append(Span(start, lines[at + size - 1].end()))
        at, listing = at + max(size, 1), size > 0
    return [span for span in found if _DATED.search(text, *span)]


def _entry_lines(text: str, lines: list[re.Match[str]], listing: bool) -> int:
    """How many of these lines, which may be wrapped, make up one entry."""
    if not listing and not _ENTRY.match(lines[0][0]):
        return 0
    size = 0
    for count, line in enumerate(lines, start=1):
        entry = text[lines[0].start() : line.end()]
        apart = count > 1 and (_ENTRY.match(line[0]) or text.count("\n", lines[count - 2].end(), line.start()) > 1)
        if apart or len(entry) > _LONGEST_ENTRY:
            break
        words = entry.split()
        if _DATED.search(entry) and 4 * sum(not (word.isalpha() and word.islower()) for word in words) > len(words) + 3:
            size = count
    return size
