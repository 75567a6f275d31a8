"""Code and program output that nothing sets off, and whose words would pass for prose."""

import re

from ownwords.model.document import Span
from ownwords.text.structure.layout import (
    CLAUSE,
    word_count,
)

_KEYWORD = r"import|from \S+ import|def|class|return|else|elif|end|Traceback"
_SQL = r"SELECT|FROM|JOIN|WHERE|(?:GROUP|ORDER) BY|CREATE TABLE|INSERT INTO|\w+ (?:INT|INTEGER|VARCHAR|DATE|TEXT)"
_SYNTAX = r"[a-z]\([^s]|<-|[=!]=|[{}]|\);|\w = [a-z]{2,}[._\[]|\", line \d|[a-z]Error:|[a-z]Exception\b"
_STATEMENT = re.compile(rf"^(?=.{{1,120}}$)[^\S\n]*+(?:(?:{_KEYWORD}|{_SQL})\b|.*?(?:{_SYNTAX})).*", re.MULTILINE)
# A line that a program wrote, or that opens a block of one, though it reads like a sentence.
_MESSAGE = re.compile(
    r"^[^\S\n]*+(?:\[?\d{4}-\d\d-\d\d[ T]\d\d:\d\d|[\w/-]{1,80}+\.\w++:(?:\d+:| In )"
    r"|(?:NOTE|INFO|ERROR|WARNING):|Warning messages?:"
    r"|[\w.]{1,80}+(?:(?<=Error)|(?<=Exception)|(?<=\wWarning)):|\w++@[\w-]++:\S*\$ |File \".*\", line \d"
    r"|(?<=[ \t])(?:if|for|while|with|except)\b(?=.*:\s*$)|with \w+\().*",
    re.MULTILINE,
)
_FEWEST_STATEMENTS = 3  # one or two lines of prose may look like them by chance


def listings(text: str) -> list[Span]:
    """Runs of lines that are mostly statements. Keywords are function words, so the test for prose is not enough."""
    lines = [Span(*line.span()) for line in _STATEMENT.finditer(text)] if text.count("\n") > 1 else []
    runs: list[list[Span]] = []
    for line in lines:
        if not runs or word_count(text[runs[-1][-1].end : line.start]) > CLAUSE:
            runs.append([])
        runs[-1].append(line)
    return [Span(run[0].start, run[-1].end) for run in runs if len(run) >= _FEWEST_STATEMENTS]


def messages(text: str) -> list[Span]:
    return [Span(*line.span()) for line in _MESSAGE.finditer(text)]
