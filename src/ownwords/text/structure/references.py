"""References wherever they stand: in a list, a footnote or a table of cases."""

import re
from functools import cache

from ownwords.model.document import Document, Span
from ownwords.text.structure.citing import CAPITAL, CASELESS, IBID, NAME, PAGE, UNDATED, YEAR
from ownwords.text.structure.layout import (
    CLAUSE,
    LABEL,
    apart,
    ends_sentence,
    is_within,
    merged,
    set_as,
    word_count,
)
from ownwords.text.structure.prose import Prose, token_kind
from ownwords.text.structure.vocabulary import holds, spaced

NUMBER = re.compile(
    r"[\[(（]\^?(\d{1,3})[\])）]:?\s*|(\d{1,3})[.)]?\s+|([⁰¹²³⁴-⁹①-⑨]+)\s*"  # those that a mark in the text can name
    r"|[*•⑩-⑳-]\s+|[ivx]{1,6}\.? (?=[A-Z])|\[[A-Z^]\w{1,12}\]:? |\\bibitem\S+\s*"
)

_INITIAL = rf"[{CAPITAL}]\."
_SURNAME = rf"(?:[a-z]{{2,3}} ){{0,2}}{NAME}(?: {NAME})?"
_DATE = rf"(?:{YEAR}|{UNDATED})"
# What an entry has and a sentence lacks. An entry's way of naming its authors counts twice.
_AUTHORS = (
    rf"^(?:{_SURNAME}, ?{_INITIAL}|{NAME} [A-Z]{{1,3}}[.,] )",  # Vale, A. or Vale AB,
    rf"^(?:{_INITIAL}[ -]?){{1,3}}{NAME}(?:,| and | et al)",  # A. Vale,
    rf"^(?:{NAME}[,،，、·・.&\s]{{1,4}}){{0,7}}{NAME}\.? ?[(（](?:{_DATE}|\d{{4}})[)）][.．。「『]",  # Vale (2019).
    rf"^{NAME} {NAME}(?:(?:,|,? and) {NAME} {NAME})*\. {YEAR}\. ",  # Ann Vale. 2019.
    rf"^[a-z-]+, [a-z]\b[^()]{{0,60}}\({_DATE}\)",  # vale, a (2019)
    rf"^{IBID}",
)
_FIELDS = {
    "full name": rf"^{_SURNAME}[,،] {NAME}(?: {NAME}| {_INITIAL})?(?:[.;]|,? and |, et al| \()",
    "date before title": rf"^[^()]{{2,150}}[(（]{_DATE}[^()]{{0,20}}[)）](?:[.:,．。]|\s*[\"“‘'「『{CAPITAL}])",
    "date alone": rf"[.,，،] ?(?:\d\d?[./]\d\d?[./])?{_DATE}(?:[.;:,，。．)年]|$)|\[{YEAR}\]|\({YEAR}\)\.?$",
    "title": r"[.,] [\"“‘'][^\"“”]{10,200}(?:[.,?][\"”’']|[\"”’'][.,]) ?\S",
    "issue": r"\d ?[(（]\d[\d/–-]{0,6}[)）]|\d[:,：،] ?\d+ ?[-–] ?\d|\b(?i:vol|no|nr|eds?|hrsg|isbn)\b[.:]|\[[JMDCN]\]",
    "last page": rf"(?:{PAGE}|[,)A-Z] \d{{1,4}})(?:[-–−]\d+)?(?: ?ff?)?\.?$|\d[页頁]。?$",
    "address": r"https?://|www\.|\b(?i:doi)\b",
    "publisher": rf"[.(。] ?{NAME}(?:,? {NAME}){{0,2}}\.? ?[:：] ?{NAME}[^.:]{{0,60}}(?:\.?$|[,،，] ?{YEAR})",
    "place and year": rf"[.,] {NAME} {YEAR}(?:[,.]|$)",
    "case or law": rf"\b{NAME}\)? vs?\.? {NAME}|\b(?:Act|Regulations|Directive|Convention|Order)\b.{{0,12}}{YEAR}",
    "report": rf"(?:\[{YEAR}\]|\b\d+) (?:\d+ )?[A-Z][A-Za-z.\d]*[A-Z.d](?: [A-Z][a-z]+)? \d+|\b\d+/{YEAR}|{YEAR}/\d+",
}
_CASELESS = re.compile(f"[{CASELESS}]")
_NEXT_ENTRY = re.compile(rf"( )(?:(?<=[a-z\d)]\. )|(?<=\d ))(?={NAME}, {_INITIAL}|\[\d+\] )")
_ENDS_AS_PROSE = re.compile(r"(?: [a-zß-ÿа-я'’,-]+){4}(?:(?: \([^()]*\))?[.?!:]|[.?!] \([^()]*\))$")
_NEXT_WORK = re.compile(rf";( )(?:and )?{NAME}")
_BIBITEM = re.compile(r"\\bibitem.{1,700}?(?=\s*\\(?:bibitem|end\{))", re.DOTALL)
_SEE = re.compile(r"^(?i:see|cf|vgl|zie|voir|cfr|véase|ver|см)\b\.?(?:,? (?:also|e\.g\.|for example),?)? ")
_DATED = re.compile(rf"{_DATE}|://|www\.")
_CITED = re.compile(rf"[(（]{NAME}[^()]{{0,40}}{YEAR}[^()]{{0,12}}[)）][.。]")  # as a sentence is, and an entry is not
_ENOUGH = 3  # points; a sentence may have the authors, or two fields
_ANCHOR = re.compile(rf"\d|{UNDATED}|{IBID}|://|www\.")
_FEW_FUNCTION_WORDS, _MANY_FUNCTION_WORDS = 0.2, 0.38  # shares; prose has about half
_HEADING = 5  # words
_ENTRY_LENGTH = range(4, 700)  # characters, from "Ibid" to a note that names three works
_IN_ENTRY = 2 * LABEL  # words of prose: the titles of a chapter and of its book
_MOST_REMNANTS = 3  # in a row; more may be a paragraph in short lines


def entries(document: Document, blocks: list[Span], prose: Prose) -> list[Span]:
    """Each reference, and the heading over a list of them."""
    text = document.text
    notes = merged(text, set_as(document, "footnote"))
    pieces = [piece for block in blocks for piece in apart(text, block, _NEXT_ENTRY)]
    certain = [_is_entry(piece, prose, expected=is_within(piece, notes)) for piece in pieces]
    found = [piece for item in _BIBITEM.finditer(text) for piece in prose.cut_from(Span(*item.span()), _IN_ENTRY)]
    waiting: list[Span] = []  # the heading, and short blocks that belong to the list if it goes on
    listing = headed = False
    for index, block in enumerate(pieces):
        beside = listing or any(certain[index + 1 : index + 2])
        if certain[index] or (beside and _is_entry(block, prose, expected=True, headed=headed)):
            works = apart(text, block, _NEXT_WORK)
            kept = [piece for work in works for piece in prose.cut_from(work, _IN_ENTRY)]
            found += [*waiting, *merged(text, kept)]
            waiting, listing = [], True
        elif is_heading(text, block):
            waiting, listing, headed = [block], True, True
        elif listing and len(waiting) < _MOST_REMNANTS and _is_remnant(block, prose):
            ends_last = found and not waiting and _finishes(text, found[-1], block)
            (found if ends_last else waiting).append(block)
        else:
            found += _undated(text, waiting)
            waiting, listing, headed = [], False, False
    return sorted(found + _undated(text, waiting))


def _finishes(text: str, entry: Span, line: Span) -> bool:
    """Whether the next line is the rest of the entry: that is unfinished, or the line has its pages or publisher."""
    if text.count("\n", entry.end, line.start) != 1 or NUMBER.match(text, *line):
        return False
    return not ends_sentence(text, entry.end) or re.search(r"[\d:]|\.$", text[line.start : line.end]) is not None


def _undated(text: str, last_lines: list[Span]) -> list[Span]:
    """Treaties and classics at the end of a list: titles that are too long for the next section's heading."""

    def is_title(words: list[str]) -> bool:
        small = [word for word in words if word.islower()]
        return len(words) >= CLAUSE and bool(small) and all(len(word) <= len("with") for word in small)

    return [line for line in last_lines if is_title(text[line.start : line.end].split())]


def is_heading(text: str, block: Span) -> bool:
    """Such as "Works cited", or "Sources I used:"."""
    words = text[block.start : block.end]
    return word_count(words) <= _HEADING and holds(spaced(words), "reference-heading")


def _is_entry(block: Span, prose: Prose, expected: bool, headed: bool = False) -> bool:
    """Less is asked in a footnote or beside an entry, and least under the heading of a list."""
    if block.end - block.start not in _ENTRY_LENGTH or not (expected or _ANCHOR.search(prose.text, *block)):
        return False
    words = " ".join(prose.text[block.start : block.end].split())
    number = NUMBER.match(words)
    words = _SEE.sub("", words[number.end() :] if number else words)
    as_prose = _ENDS_AS_PROSE.search(words[-150:]) is not None
    named = number is not None or token_kind(words.partition(" ")[0], prose.language) != "function"
    if headed and named and _DATED.search(words) and not as_prose and not _CITED.search(words):
        return True
    points = sum(points for points, sign in _signs(_CASELESS.search(words) is not None) if sign.search(words))
    if not points:
        return False
    share = prose.function_share(block)
    points += (expected or number is not None) + (share < _FEW_FUNCTION_WORDS) - (share > _MANY_FUNCTION_WORDS)
    points += _is_in_fields(words) if expected else -2 * (as_prose and not number)
    return points >= _ENOUGH


@cache
def _signs(with_caseless: bool) -> list[tuple[int, re.Pattern[str]]]:
    """Each with its points. The scripts without capitals are slow to compile, so only their texts pay for them."""
    signs = [(2, "|".join(_AUTHORS)), *((1, field) for field in _FIELDS.values())]
    return [(points, re.compile(sign if with_caseless else sign.replace(CASELESS, ""))) for points, sign in signs]


def _is_in_fields(words: str) -> bool:
    """Whether it opens with a few words and a full stop or bracket, as an author's name does."""
    return re.match(rf"[\"“{CAPITAL}{CASELESS}][^.(（]{{1,50}}[.(（].", words) is not None


def _is_remnant(block: Span, prose: Prose) -> bool:
    """The end of an entry that a line break parted from it, or an entry with nothing but a title."""
    words = prose.text[block.start : block.end]
    titled = words[0].isupper() and not ends_sentence(words, len(words))
    return word_count(words) <= LABEL and (titled or prose.function_share(block) < _MANY_FUNCTION_WORDS)
