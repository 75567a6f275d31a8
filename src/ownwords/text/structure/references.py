"""References wherever they stand: in a list, a footnote or a table of cases, or as a long title in a sentence."""

import re

from ownwords.model.document import Document, Span
from ownwords.text.structure.citing import CAPITAL, CASELESS, IBID, NAME, PAGE, UNDATED, YEAR
from ownwords.text.structure.layout import apart, between, ends_sentence, is_within, merged, set_as, word_count
from ownwords.text.structure.prose import Prose
from ownwords.text.structure.vocabulary import pattern

NUMBER = re.compile(r"\[\^?(\d{1,3})\]:?\s*|(\d{1,3})[.)]?\s+|([⁰¹²³⁴-⁹]+)\s*|[*•-]\s+|\\bibitem\S+\s*")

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
    (1, rf"[.,，،] ?{_DATE}(?:[.;:,，。．)]|$)|\[{YEAR}\]|\({YEAR}\)\.?$"),  # a year as a field of its own
    (1, r"\d ?[(（]\d[\d/–-]{0,6}[)）]|\d[:,：،] ?\d+ ?[-–] ?\d|\b(?i:vol|no|nr|eds?|hrsg|isbn)\b[.:]|\[[JMDCN]\]"),
    (1, rf"(?:{PAGE}|[,)A-Z] \d{{1,4}})(?:[-–]\d+)?\.?$"),  # ends with a page
    (1, r"https?://|www\.|\b(?i:doi)\b"),
    (
        1,
        rf"[.(。] ?{NAME}(?:,? {NAME}){{0,2}}\.? ?[:：] ?{NAME}[^.:]{{0,60}}(?:\.?$|[,،，] ?{YEAR})",
    ),  # Place: Publisher
    (1, rf"\b{NAME}\)? vs?\.? {NAME}|\b(?:Act|Regulations|Directive|Convention|Order)\b.{{0,12}}{YEAR}"),
    (1, rf"(?:\[{YEAR}\]|\b\d+) (?:\d+ )?[A-Z][A-Za-z.\d]*[A-Z.d](?: [A-Z][a-z]+)? \d+|\b\d+/{YEAR}|{YEAR}/\d+"),
    (1, r"[.,] [\"“‘'][^\"“”]{10,200}(?:[.,?][\"”’']|[\"”’'][.,]) ?\S"),  # a title in quotation marks, as a field
    (2, rf"^{IBID}"),
)
_PATTERNS = [(points, re.compile(sign)) for points, sign in _SIGNS]
_NEXT_ENTRY = re.compile(rf"( )(?:(?<=[a-z\d)]\. )|(?<=\d ))(?={NAME}, {_INITIAL}|\[\d+\] )")
_ENDS_AS_PROSE = re.compile(r"(?: [a-zß-ÿа-я'’,-]+){4}(?: \([^()]*\))?[.?!:]$")
_ENOUGH = 3  # points
_ANCHOR = re.compile(rf"\d|{UNDATED}|{IBID}|://|www\.")
_FEW_FUNCTION_WORDS, _MANY_FUNCTION_WORDS = 0.2, 0.38
_LONGEST_ENTRY = 700  # characters
_IN_ENTRY = 32  # words of prose: the titles of a chapter and of its book
_REMNANT = 16  # words; the end of an entry that a line break parted from it, or an entry with nothing but a title
_ALONE = r"[\W\d]*{}\W*"

_TITLE = re.compile(rf"[{CAPITAL}](?<![\w'’█-].)[\w'’-]*+(?:[,:;]? (?:[a-z]{{1,7}} ){{0,3}}[{CAPITAL}][\w'’-]*+){{5,}}")
_TITLE_WORDS = range(12, 41)


def entries(document: Document, blocks: list[Span], prose: Prose) -> list[Span]:
    """Each reference, and the heading over a list of them."""
    text = document.text
    notes = merged(text, set_as(document, "footnote"))
    found: list[Span] = []
    waiting: list[Span] = []  # short blocks that belong to the list if it goes on
    listing = False
    for block in (piece for whole in blocks for piece in apart(text, whole, _NEXT_ENTRY)):
        size = block.end - block.start
        if is_heading(text, block):
            waiting, listing = [block], True
        elif size <= _LONGEST_ENTRY and _is_entry(block, prose, listing or is_within(block, notes)):
            found += [*waiting, *prose.cut_from(block, _IN_ENTRY)]
            waiting, listing = [], True
        elif listing and len(waiting) < 3 and _is_remnant(block, prose):
            wrapped = found and not waiting and text.count("\n", found[-1].end, block.start) == 1
            (found if wrapped else waiting).append(block)
        else:
            waiting, listing = [], False
    return found


def is_heading(text: str, block: Span) -> bool:
    return block.end - block.start < 50 and pattern("reference-heading", _ALONE).fullmatch(text, *block) is not None


def _is_entry(block: Span, prose: Prose, expected: bool) -> bool:
    words = " ".join(prose.text[block.start : block.end].split())
    if not expected and not _ANCHOR.search(words):
        return False
    number = NUMBER.match(words)
    words = words[number.end() :] if number else words
    points = sum(points for points, sign in _PATTERNS if sign.search(words))
    if not points:
        return False
    share = prose.function_share(block)
    points += (expected or number is not None) + (share < _FEW_FUNCTION_WORDS) - (share > _MANY_FUNCTION_WORDS)
    points += _is_in_fields(words) if expected else -2 * bool(_ENDS_AS_PROSE.search(words[-150:]))
    return points >= _ENOUGH


def _is_in_fields(words: str) -> bool:
    """Whether it opens with a few words and a full stop or bracket, as an author's name does."""
    return re.match(rf"[\"“{CAPITAL}{CASELESS}][^.(（]{{1,50}}[.(（].", words) is not None


def _is_remnant(block: Span, prose: Prose) -> bool:
    short = word_count(prose.text[block.start : block.end]) <= _REMNANT
    return short and prose.function_share(block) < _MANY_FUNCTION_WORDS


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
