"""What a source says of itself: who wrote it, what it is called and where it is."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, takewhile
from pathlib import PurePosixPath
from urllib.parse import unquote

from rapidfuzz.fuzz import ratio

from ownwords.model.document import Document
from ownwords.text.fold import spelling
from ownwords.text.structure.citing import NAME, YEAR
from ownwords.text.structure.displays import ADDRESS
from ownwords.text.structure.layout import CLAUSE, SENTENCE, UNSPACED, blocks_of, ends_sentence, word_count
from ownwords.text.structure.prose import token_kind
from ownwords.text.structure.vocabulary import pattern

_WORD = re.compile(rf"(?=([{UNSPACED}]{{2}}))|((?:[^\W\d_{UNSPACED}]|[\u0900-\u0e7f]){{2,}})")
_SAME_NAME = 84  # of 100; one letter more or less in five, or one other in seven
_OPENING = 1500  # characters
_OPENING_LINES = 12  # a web page's menu, or a journal's details, may stand over the title
_BY = (
    r"(?i:(?:written |posted )?by|von|door|par|por|di|av|authors?:|autor(?:es|a)?:|автор:|بقلم:?)\s+"
    r"(?:(?:Dr|Prof)\.? )?|\\author\{|(?:作者|著者|저자)[:：]\s*"
)
_MARKUP = re.compile(r"[*#}]|\\title\{|^title: ", re.MULTILINE)
_PERSON = rf"(?:\w\. ?)*{NAME}(?: (?:\w\.|[a-z]{{2,3}}(?= )|{NAME})){{1,3}}[\d*†]*"
_BYLINE = re.compile(
    rf"({_BY})(?:{_PERSON}|{NAME}$).{{0,120}}|{_PERSON}(?:(?:,|,? and| &) {_PERSON})*(?:[,(].{{0,80}})?"
)
_CITED_AS = re.compile(rf"{NAME}, \w\..{{0,80}}\({YEAR}\)\. (?=.)")  # a reference to itself, as its first line
_BEFORE_BY = re.compile(rf",? (?=by {_PERSON}$)")
_CREDIT_LINE = re.compile(r"^\W*(?:©|(?i:copyright|source:|from:|adapted from|cite as)).{3,200}", re.MULTILINE)
_ABOUT_AUTHOR = re.compile(rf"^({_PERSON}) (?:is an? |is the |teaches |writes ).{{3,200}}\s*\Z", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Identity:
    """Words are as `terms` gives them."""

    names: frozenset[str]  # whatever a citation might call it by, other than its title
    titles: tuple[frozenset[str], ...]
    addresses: tuple[str, ...]
    signed: bool  # whether it says whose it is, so that a citation of somebody else cannot mean it
    affiliations: frozenset[str] = frozenset()  # the names that follow the first author's in a byline

    def is_named_in(self, words: frozenset[str]) -> bool:
        """Names are declined, transliterated and misspelt."""
        return any(ratio(word, name) >= _SAME_NAME for word in words for name in self.names)

    @staticmethod
    def of(source: Document) -> "Identity":
        text, properties = source.text, source.properties
        if library := properties.get("library"):
            address = properties.get("address", "")
            site = re.findall(r"(\w+)\.\w+(?:/|$)", address)[:1]
            names = terms(" ".join([*re.findall(r"[^\W_]+", library)[:1], *site]))
            return Identity(names, (terms(properties.get("title", "")),), addresses_in(address), signed=True)

        ordinary = terms(" ".join(filter(str.islower, text.split())))  # which a name never is
        lines = _opening_lines(text)
        bylines = [line for at, line in enumerate(lines) if _is_byline(line, at, ordinary)]
        headings = [line for line in [*lines[:3], properties.get("title", "")] if line not in bylines]
        titles = [
            terms(title) for line in headings for title in (line, line.partition(": ")[0])
        ]  # or without a subtitle
        file_name = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", PurePosixPath(source.path).stem)
        credits = _CREDIT_LINE.findall(f"{text[:_OPENING]}\n{text[-_OPENING:]}") + _ABOUT_AUTHOR.findall(
            text[-_OPENING:]
        )
        first_person = re.findall(rf"^{_PERSON}(?=:|$)", lines[0]) if lines else []  # or a title
        # A file's "author" is as often whoever scanned it, so it can confirm a citation but not refute one.
        others = (
            terms(" ".join([file_name, properties.get("author", ""), *first_person, *lines[1:], *credits])) - ordinary
        )
        dated_name = re.search(rf"(?<![\W\d_])[\W_]*{YEAR}", file_name) and terms(file_name) - ordinary
        return Identity(
            names=terms(" ".join(bylines)) | others,
            titles=tuple(title for title in [*titles, terms(file_name)] if title),
            addresses=addresses_in(" ".join([properties.get("address", ""), *lines, *credits])),
            signed=bool(bylines or dated_name),
            affiliations=terms(" ".join(rest for line in bylines for rest in re.split("[,(]", line)[1:])),
        )


def terms(text: str) -> frozenset[str]:
    """The words that could tell one work from another, spelt as they are compared."""
    return frozenset(chain.from_iterable(map(_terms_in, set(text.split()))))


@lru_cache(maxsize=1 << 16)
def _terms_in(token: str) -> tuple[str, ...]:
    words = (found[1] or found[2] for found in _WORD.finditer(token))
    unspecific = pattern("unspecific")
    return tuple(
        spelling(word) for word in words if token_kind(word, "en") != "function" and not unspecific.fullmatch(word)
    )


def addresses_in(text: str) -> tuple[str, ...]:
    found = (unquote(address).casefold() for address in ADDRESS.findall(text))
    return tuple(re.sub(r"^(?:https?://)?(?:www\.)?|\bm\.|#.*|/$", "", address) for address in found)


def _opening_lines(text: str) -> list[str]:
    """The blocks before the first paragraph, with a title and its author apart."""
    opening = _MARKUP.sub("", text[:_OPENING])
    blocks = (opening[start:end] for start, end in blocks_of(opening)[:_OPENING_LINES])

    def longest(block: str) -> int:
        sentence = ends_sentence(block, len(block)) and not block.endswith("?") and not re.search(YEAR, block)
        return CLAUSE if sentence else SENTENCE

    # A summary of one sentence may stand between the title and the author.
    short = takewhile(lambda block: word_count(block) <= SENTENCE, blocks)
    lines = [piece for line in short if word_count(line) <= longest(line) for piece in _BEFORE_BY.split(line)]
    if lines and (cited := _CITED_AS.match(lines[0])):
        return [lines[0][cited.end() :].partition(". ")[0], f"by {cited[0].partition(',')[0]}", *lines[1:]]
    return lines


def _is_byline(line: str, place: int, ordinary: frozenset[str]) -> bool:
    """A first line without "by" is more likely a title."""
    byline = _BYLINE.fullmatch(line)
    names = terms(re.split("[,(]", line)[0])
    return byline is not None and bool(byline[1] or (place and len(names) > 1 and not names & ordinary))
