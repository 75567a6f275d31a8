"""What Markdown's marks say about its text, which stays as it was typed."""

import re
from typing import cast

from ownwords.model.document import Formatted, Setting, Span

QUOTE = re.compile(r"(?<![^\r\n]) {0,3}>[^\r\n]*(?:(?:\r\n?|\n)[ \t]*[^\s#][^\r\n]*)*")  # runs on to a blank line
# A group's name starts with its setting. Indenting marks no code here, since students indent their paragraphs.
_MARKED = re.compile(
    r"""
      ^[ ]{0,3} (?P<code_block> (?P<fence>`{3,}+|~{3,}+) [^`\n]*+ \n (?s:.*?) (?: ^[ ]{0,3}(?P=fence) | \Z) )
    | ^ (?P<table> (?=[^\n]*\|) [^\n]++ \n (?=[^\n]*-) (?=[^\n]*\|) [-|:\ \t]++ (?: \r?\n (?=[^\n]*\|) [^\r\n]++ )* )
    | ^[ ]{0,3} (?P<heading> \#{1,6} [ \t] [^\r\n]++ )
    | ^ (?P<heading_underlined> \S[^\r\n]{0,100}+ ) \r?\n (?:={2,}+|-{2,}+) [ \t]*+ \r?$
    | ^[ ]{0,3} (?P<footnote> \[\^ (?P<note>[^\]\s]{1,40}) \]: [^\r\n]*+ (?: [\r\n]++ (?:[ ]{2}|\t) [^\r\n]++ )* )
    | (?P<code> `[^`\n]++` )
    | (?P<formula> \$\$[^$]++\$\$ | \$(?=\S)[^$\n]++(?<=\S)\$(?!\d) )
    """,
    re.MULTILINE | re.VERBOSE,
)
_NOTE_MARK = re.compile(r"\[\^([^\]\s]{1,40})\](?!:)")


def formatting(text: str) -> tuple[Formatted, ...]:
    found = []
    for match in _MARKED.finditer(text):
        name = match.lastgroup or ""
        found.append(Formatted(Span(*match.span(name)), cast(Setting, name.partition("_")[0]), match["note"] or ""))
    notes = {one.note for one in found}
    found += [
        Formatted(Span(*mark.span()), "note-mark", mark[1]) for mark in _NOTE_MARK.finditer(text) if mark[1] in notes
    ]
    return tuple(sorted(found))
