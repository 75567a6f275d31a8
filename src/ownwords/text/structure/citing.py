"""Citations in the text: author and date, author and page, a number, or a note's mark."""

import re

from ownwords.model.document import Span
from ownwords.text.structure.layout import LABEL

YEAR = r"(?<!\d)(?:1[4-9]|20)\d\d(?!\d)[a-z]?"
UNDATED = r"\b(?:n\. ?d|s\. ?[fd]|o\. ?J|z\. ?[dj])\b\.?|\b(?:in press|no date)\b"
PAGE = r"(?<![^\W\d])(?:pp?|pg|pages?|S|ss?|blz|págs?|str|[сС]|ص|ll|lines?|paras?|paragraphs?|§+)\.? ?\d+"
IBID = r"(?i:\b(?:ibid(?:em)?|ebd|ebenda|idem|op\. ?cit|a\. ?a\. ?O|там же)\b|同上|المرجع نفسه)"
# A word that begins with a capital, or is in a script that has none. The block hides a name in an anonymised text.
CAPITAL = "A-ZÀ-ÖØ-ÞĀĂĄĆČĎĐĒĖĞĢĪİĶĻĽŁŃŅŇŌŐŘŚŞŠŢŤŪŮŰŹŻŽȘȚΆ-ΩЀ-Я█"
CASELESS = "\u05d0-\u05ea\u0621-\u06d3\u0900-\u0e7f\u3040-\u9fff\uac00-\ud7a3"
NAME = rf"[{CAPITAL}{CASELESS}][\w'’█\u0900-\u0e7f-]{{1,30}}+"

_RANGE = r"\d{1,4}[a-z]?\d{0,2}(?:[-–.:,] ?\d{1,4}){0,4}(?: ?ff?\.?)?"
_BRACKETED = re.compile(r"[(（\[](?<!\\cite.)(?<!\\cite..)((?:[^()（）\[\]]|\[[A-Z]{2,8}\]){1,400}+)[)）\]]")
# Patterns with a name in them are slow to compile, so `re` does that when they are first needed.
_DATED = rf"(?s){NAME}.{{0,60}}?(?:{YEAR}|{UNDATED}|{PAGE})"
_PAGED = (
    rf"(?:[a-z]{{2,3}} )?[\"“]?{NAME}(?:,? (?:and |& )?{NAME}){{0,3}}(?: et al\.?)?,?[\"”]?\s{_RANGE}|{IBID}.{{0,20}}"
)
_PLACE = re.compile(rf"(?:{YEAR}|{UNDATED})(?:[,:;，،].{{0,25}})?|{PAGE}.{{0,15}}|[IVXivx\d]+\.[IVXivx\d]+\.{_RANGE}")
_NUMBERED = re.compile(rf"\^?\d{{1,3}}(?:[,;–-] ?(?:{PAGE}|\d{{1,4}}))*")
_KEYED = re.compile(r"\^[\w-]{1,40}|[A-Z][A-Za-z+]{1,5}\d\d[a-z]?|-?@\w.{0,80}")  # [^note], [Val19] and [@vale2019]
_AUTHORS_BEFORE = rf"(?<![\w█]){NAME}(?:,? (?:and|&|und|en|et|y|e) {NAME})?(?: et al\.?)?(?:['’]s)?\s?$"
_NOT_A_WORK = re.compile(r"(?i:fig|tab|appendix|chart|graph|step|eq)")
_RAISED = re.compile(r"[¹²³⁴-⁹](?<=[.,;”\"’»。].)[⁰¹²³⁴-⁹]*|[¹²³⁴-⁹](?<=[^\W\d]{4}.)[⁰¹²³⁴-⁹]*")
_LATEX = re.compile(r"\\(?:[a-z]{0,5}cite[a-z]{0,6})\*?(?:\[[^\]]{0,40}\]){0,2}\{[^{}]{1,200}\}")
_MOST_SMALL_WORDS = 4  # as in "see also", "et al." or "as cited in"; more make a remark in brackets


def citations(text: str) -> list[Span]:
    found = [Span(*mark.span()) for pattern in (_RAISED, _LATEX) for mark in pattern.finditer(text)]
    for bracket in _BRACKETED.finditer(text):
        inside, (start, end) = bracket[1].strip(), bracket.span()
        if _PLACE.fullmatch(inside):
            authors = re.compile(_AUTHORS_BEFORE).search(text, max(0, start - 70), start)
            if authors or not inside.isdigit():
                found.append(Span(authors.start() if authors else start, end))
        elif (bracket[0][0] == "[" and (_NUMBERED.fullmatch(inside) or _KEYED.fullmatch(inside))) or _names_works(
            inside
        ):
            found.append(Span(start, end))
    return sorted(found)


def _names_works(inside: str) -> bool:
    works = [work.strip() for work in re.split("[;；؛]", inside)]
    if _NOT_A_WORK.match(inside) or not any(re.search(_DATED, work) or re.fullmatch(_PAGED, work) for work in works):
        return False
    return all(
        len(words) <= LABEL and sum(word.isalpha() and word.islower() for word in words) <= _MOST_SMALL_WORDS
        for words in map(str.split, works)
    )
