"""Tables, formulas, code and program output, their captions, and web addresses."""

import re
from collections.abc import Iterator

from ownwords.model.document import Document, Part, PartKind, Span
from ownwords.text.structure.captions import captions
from ownwords.text.structure.layout import (
    CLAUSE,
    LABEL,
    SENTENCE,
    between,
    ends_sentence,
    merged,
    set_as,
    word_count,
)
from ownwords.text.structure.programs import listings, messages
from ownwords.text.structure.prose import Prose, Stretch

_IN_ADDRESS = r"(?:[!#-;=?-~]|(?<=[/_-])\s{1,2}(?=\w+[/_-])){3,500}"  # a line may break within it
ADDRESS = re.compile(rf"(?:https?://|www\.|doi: ?10\.){_IN_ADDRESS}(?<![.,;:)\]])", re.IGNORECASE)

_FEWEST_SIGNS = 3  # numbers and symbols, without which loose words are a heading or a list
_FEWEST_IN_LINE = 12  # a sentence may well list fewer figures; more are a table that has lost its line ends
_SIGN = re.compile(r"[\d=+<>{}\\|^_#$\t\u2190-\u23ff]+|[;,]\w+[;,]\w|[ACGTU]{8}")
_SHORT_BLOCK, _NEAR = 100, 200  # characters: a printed line, and two
_ROW = (
    r"[^\S\n]*+[^\t|\n]*+[\t|][^\t|\n]*+[\t|].*+"  # three cells
    r"|[^\W\d]{2}[^\t\n]{0,60}+\t.++"  # a name and its value
    r"|(?![a-z])(?=.{1,150}$).*?\S(?: ++[(−-]?\d[\d.,]*+[%)]?){2}"  # a name and its figures
)
_ROWS = re.compile(rf"(?:^(?:{_ROW})[^\S\n]*+(?:\n\s*?(?=^.)|\n?\Z|\n)){{2,}}", re.MULTILINE)
_EQUATION = re.compile(r"^(?=.{1,150}$)(?=.* [=→⇌≈] ).* [+×*/÷−] .*(?<![.\s])(?=\s*$)", re.MULTILINE)
_FENCED = re.compile(r"^(```|~~~).*+\n(?s:.{1,20000}?)^\1", re.MULTILINE)
_MATHS = re.compile(r"\$\$[^$]{1,1000}+\$\$|\$(?=[^\s\d])[^$\n]{1,200}+(?<=\S)\$|\\[\[(].{1,1000}?\\[\])]", re.DOTALL)
_COMMAND = re.compile(
    r"\\(?:begin|end|label|ref|includegraphics)(?:\[[^\]\n]{0,80}\])?\{[^{}\n]{0,80}\}|\\(?<!\w.)[a-zA-Z]{2,}"
)
_CODE = re.compile(r"\\[a-z]{3}|[;{}]\s*$|<-|==|\w\.\w+\(|\w\(\)|\w_\w|^\s*[>$#]|</\w|[a-z]{3}\(\w", re.MULTILINE)
_OPERATOR = re.compile(r"[=+^×÷±\u2190-\u22ff]")


def displays(document: Document, blocks: list[Span], prose: Prose) -> list[Part]:
    text = document.text
    found = [Part(span, _kind(text[span.start : span.end])) for span in _by_shape(blocks, prose)]
    for kind, spans in _set_off(document).items():
        allowed = LABEL if kind == "code" else CLAUSE
        found += [Part(piece, kind) for span in merged(text, spans) for piece in prose.cut_from(span, allowed)]
    found += [Part(piece, "code") for line in messages(text) for piece in prose.cut_from(line, SENTENCE)]
    shown = merged(text, (part.span for part in found))
    found += [Part(span, "caption") for span in captions(document, blocks, shown, prose)]
    if "\\" in text:
        found += [Part(Span(*command.span()), "code") for command in _COMMAND.finditer(text)]
    if "://" in text or "www." in text or "doi:" in text:
        found += [Part(Span(*address.span()), "address") for address in ADDRESS.finditer(text)]
    return found


def _set_off(document: Document) -> dict[PartKind, list[Span]]:
    """What the file's formatting, or typed markup, claims."""
    text = document.text

    def typed(markup: re.Pattern[str], *signs: str) -> list[Span]:
        return [Span(*found.span()) for found in markup.finditer(text)] if any(s in text for s in signs) else []

    return {
        "table": set_as(document, "table") + typed(_ROWS, "\n"),
        "formula": set_as(document, "formula") + typed(_MATHS, "$", "\\") + typed(_EQUATION, *"=→⇌≈"),
        "code": set_as(document, "code") + typed(_FENCED, "```", "~~~") + listings(text),
    }


def _by_shape(blocks: list[Span], prose: Prose) -> Iterator[Span]:
    text = prose.text
    doubtful = [piece for block in blocks for piece in _doubtful(text, block)]
    for region in merged(text, doubtful):
        if len(_SIGN.findall(text, *region)) < _FEWEST_SIGNS:
            continue
        kept = [stretch.span for stretch in prose.stretches(region) if not _is_label(text, stretch, region)]
        for span in between(text, region, kept):
            kinds = [token.kind for token in prose.tokens(span)]
            signs = kinds.count("number") + kinds.count("symbol")
            sentence = ends_sentence(text, span.end) and 4 * kinds.count("function") >= len(kinds)
            fewest = _FEWEST_IN_LINE if _is_inside_a_line(text, span) else _FEWEST_SIGNS
            if signs >= max(fewest, len(kinds) / 8) and not sentence:
                yield span


def _doubtful(text: str, block: Span) -> list[Span]:
    """A short block, or what is near several signs in a long one. The rest is prose, and need not be weighed."""
    if block.end - block.start < _SHORT_BLOCK:
        return [block]
    signs = [Span(*sign.span()) for sign in _SIGN.finditer(text, *block)]
    return [
        Span(max(block.start, first.start - _NEAR), min(block.end, last.end + _NEAR))
        for first, last in zip(signs, signs[_FEWEST_SIGNS - 1 :], strict=False)
        if last.start - first.end < _NEAR
    ]


def _is_inside_a_line(text: str, span: Span) -> bool:
    """Whether it shares its one line with prose, and is no equation."""
    words = text[span.start : span.end]
    before, after = text[max(0, span.start - 2) : span.start], text[span.end : span.end + 2]
    shares = any(side.strip() and "\n" not in side for side in (before, after))
    return shares and not any(sign in words for sign in "\n\t=")


def _is_label(text: str, stretch: Stretch, region: Span) -> bool:
    """A few lines of words amid a table or a program's output, which make no sentence."""
    start, end = stretch.span
    inside = region.start < start and end < region.end
    if not inside or stretch.words > LABEL:
        return False
    lines = text[start:end].splitlines()
    sentence = any(ends_sentence(line, len(line)) and word_count(line) >= CLAUSE for line in lines)
    return not sentence and (len(lines) > 1 or "\n" in text[max(0, start - 8) : start])


def _kind(words: str) -> PartKind:
    """The name to show. Every kind is excused alike."""
    size = len(words.split())
    if 12 * len(_CODE.findall(words)) > size:
        return "code"
    is_equation = "=" in words and 8 * len(_OPERATOR.findall(words)) > size
    return "formula" if is_equation and words.count("\n") < 6 else "table"
