"""References wherever they stand: in a list, a footnote or a table of cases, or as a long title in a sentence."""

import re

from ownwords.model.document import Document, Span
from ownwords.text.structure.citing import CAPITAL, CASELESS, IBID, NAME, PAGE, UNDATED, YEAR
from ownwords.text.structure.layout import (
    CLAUSE,
    LABEL,
    apart,
    between,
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
# What an entry has and a sentence lacks, with the points that each earns.
_SIGNS = (
    (2, rf"^(?:{_SURNAME}, ?{_INITIAL}|(?:{_INITIAL}[ -]?){{1,3}}{NAME}(?:,| and | et al)|{NAME} [A-Z]{{1,3}}[.,] )"),
    (1, rf"^{_SURNAME}[,،] {NAME}(?: {NAME}| {_INITIAL})?(?:[.;]|,? and |, et al| \()"),  # Vale, Ann.
    (
        1,
        rf"^[^()]{{2,150}}[(（]{_DATE}[^()]{{0,20}}[)）](?:[.:,．。]|\s*[\"“‘'「『{CAPITAL}])",
    ),  # Authors (2019). Title
    (
        2,
        rf"^(?:{NAME}[,،，、·・.&\s]{{1,4}}){{0,7}}{NAME}\.? ?[(（](?:{_DATE}|\d{{4}})[)）][.．。「『]",
    ),  # and nothing but names
    (2, rf"^{NAME} {NAME}(?:(?:,|,? and) {NAME} {NAME})*\. {YEAR}\. "),  # Ann Vale. 2019.
    (
        1,
        rf"[.,，،] ?(?:\d\d?[./]\d\d?[./])?{_DATE}(?:[.;:,，。．)年]|$)|\[{YEAR}\]|\({YEAR}\)\.?$",
    ),  # a year as a field of its own
    (1, r"\d ?[(（]\d[\d/–-]{0,6}[)）]|\d[:,：،] ?\d+ ?[-–] ?\d|\b(?i:vol|no|nr|eds?|hrsg|isbn)\b[.:]|\[[JMDCN]\]"),
    (1, rf"(?:{PAGE}|[,)A-Z] \d{{1,4}})(?:[-–−]\d+)?(?: ?ff?)?\.?$|\d[页頁]。?$"),  # ends with a page
    (1, r"https?://|www\.|\b(?i:doi)\b"),
    (
        1,
        rf"[.(。] ?{NAME}(?:,? {NAME}){{0,2}}\.? ?[:：] ?{NAME}[^.:]{{0,60}}(?:\.?$|[,،，] ?{YEAR})",
    ),  # Place: Publisher
    (1, rf"\b{NAME}\)? vs?\.? {NAME}|\b(?:Act|Regulations|Directive|Convention|Order)\b.{{0,12}}{YEAR}"),
    (1, rf"(?:\[{YEAR}\]|\b\d+) (?:\d+ )?[A-Z][A-Za-z.\d]*[A-Z.d](?: [A-Z][a-z]+)? \d+|\b\d+/{YEAR}|{YEAR}/\d+"),
    (1, r"[.,] [\"“‘'][^\"“”]{10,200}(?:[.,?][\"”’']|[\"”’'][.,]) ?\S"),  # a title in quotation marks, as a field
    (1, rf"[.,] {NAME} {YEAR}(?:[,.]|$)"),  # Leeds 2019
    (2, rf"^[a-z-]+, [a-z]\b[^()]{{0,60}}\({_DATE}\)"),  # vale, a (2019)
    (2, rf"^{IBID}"),
)
_PATTERNS = [(points, re.compile(sign)) for points, sign in _SIGNS]
_NEXT_ENTRY = re.compile(rf"( )(?:(?<=[a-z\d)]\. )|(?<=\d ))(?={NAME}, {_INITIAL}|\[\d+\] )")
_ENDS_AS_PROSE = re.compile(r"(?: [a-zß-ÿа-я'’,-]+){4}(?:(?: \([^()]*\))?[.?!:]|[.?!] \([^()]*\))$")
_NEXT_WORK = re.compile(rf";( )(?:and )?{NAME}")
_BIBITEM = re.compile(r"\\bibitem.{1,700}?(?=\s*\\(?:bibitem|end\{))", re.DOTALL)
_SEE = re.compile(r"^(?i:see|cf|vgl|zie|voir|cfr|véase|ver|см)\b\.?(?:,? (?:also|e\.g\.|for example),?)? ")
_DATED = re.compile(rf"{_DATE}|://|www\.")
_CITED = re.compile(rf"[(（]{NAME}[^()]{{0,40}}{YEAR}[^()]{{0,12}}[)）][.。]")  # as a sentence is, and an entry is not
_ENOUGH = 3  # points
_ANCHOR = re.compile(rf"\d|{UNDATED}|{IBID}|://|www\.")
_FEW_FUNCTION_WORDS, _MANY_FUNCTION_WORDS = 0.2, 0.38
_ENTRY_LENGTH, _LONGEST_HEADING = range(4, 700), 50  # characters, from "Ibid" to a note that names three works
_IN_ENTRY = 2 * LABEL  # words of prose: the titles of a chapter and of its book
_MOST_REMNANTS = 3  # in a row; more may be a paragraph in short lines

_TITLE = re.compile(rf"[{CAPITAL}](?<![\w'’█-].)[\w'’-]*+(?:[,:;]? (?:[a-z]{{1,7}} ){{0,3}}[{CAPITAL}][\w'’-]*+){{5,}}")
_TITLE_WORDS = range(12, 41)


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
    if block.end - block.start > _LONGEST_HEADING:
        return False
    words = text[block.start : block.end]
    return word_count(words) <= CLAUSE // 2 + 1 and holds(spaced(words), "reference-heading")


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
    points = sum(points for points, sign in _PATTERNS if sign.search(words))
    if not points:
        return False
    share = prose.function_share(block)
    points += (expected or number is not None) + (share < _FEW_FUNCTION_WORDS) - (share > _MANY_FUNCTION_WORDS)
    points += _is_in_fields(words) if expected else -2 * (as_prose and not number)
    return points >= _ENOUGH


def _is_in_fields(words: str) -> bool:
    """Whether it opens with a few words and a full stop or bracket, as an author's name does."""
    return re.match(rf"[\"“{CAPITAL}{CASELESS}][^.(（]{{1,50}}[.(（].", words) is not None


def _is_remnant(block: Span, prose: Prose) -> bool:
    """The end of an entry that a line break parted from it, or an entry with nothing but a title."""
    words = prose.text[block.start : block.end]
    titled = words[0].isupper() and not ends_sentence(words, len(words))
    return word_count(words) <= LABEL and (titled or prose.function_share(block) < _MANY_FUNCTION_WORDS)


def titles(blocks: list[Span], prose: Prose) -> list[Span]:
    """A long run of capitalised words within an ordinary sentence. A paragraph in Title Case is no title."""
    text = prose.text
    found = []
    for block in blocks:
        runs = [
            piece for run in _TITLE.finditer(text, *block) for piece in _split_at_small_words(Span(*run.span()), prose)
        ]
        if runs and not _is_in_title_case(text, block, runs):
            found += [run for run in runs if _is_title(run, block, prose)]
    return found


def _is_in_title_case(text: str, block: Span, runs: list[Span]) -> bool:
    others = [word for start, end in between(text, block, runs) for word in text[start:end].split() if len(word) > 3]
    in_runs = sum(len(text[start:end].split()) for start, end in runs)
    return in_runs >= 2 * _TITLE_WORDS.stop or 2 * sum(word[0].islower() for word in others) <= len(others)


def _split_at_small_words(run: Span, prose: Prose) -> list[Span]:
    """The only small words in a title are function words."""
    text = prose.text
    others = [
        Span(start, end) for start, end, kind in prose.tokens(run) if kind != "function" and text[start].islower()
    ]
    return between(text, run, others)


def _is_title(run: Span, block: Span, prose: Prose) -> bool:
    text = prose.text
    words = text[run.start : run.end].split()
    if len(words) not in _TITLE_WORDS or not any(word.islower() for word in words):
        return False
    before, after = text[max(block.start, run.start - 30) : run.start], text[run.end : min(block.end, run.end + 30)]
    led = not ends_sentence(before, len(before)) and any(word.islower() for word in before.split()[-2:])
    followed = re.match(r",? (?:\(\d+\),? )?[a-z]+ [a-z]", after) is not None
    return (led or followed) and prose.language not in ("de", "lb")  # these capitalise every noun
