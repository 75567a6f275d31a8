"""Where writers sign their work: before the first sentence, after the last, and on lines of their own between.

No list of labels knows every way to write a name or a number. So the short lines at either end go whole, whatever they
say, unless they are known to be something else.
"""

import re
from bisect import bisect_left
from collections.abc import Sequence

from ownwords.model.document import Document, Part, Span
from ownwords.report.anonymise import signatures
from ownwords.report.anonymise.lines import WORD, Line, lines
from ownwords.report.anonymise.usage import Usage
from ownwords.text import structure
from ownwords.text.sentences import sentences

_FRONT_LINES, _BACK_LINES = 40, 10
_LINES_WITHOUT_PROSE = 4  # at the top of a poem or a list, where the work's own lines are short too
_LONE_SENTENCE = 25  # words, as of a title or a declaration
_FEWEST_ROWS = 3


def margins(document: Document, usage: Usage) -> list[Span]:
    every = lines(document.text)
    if document.question and not any(line.prose for line in every):
        return []  # the short answer "Abraham Lincoln" is no signature
    parts = structure.parts(document)
    body = _body(every)
    front, back = _ends(body, len(every))
    evidence = _evidence(every, parts, front)
    found = [part.span for part in parts if part.kind == "front-matter"]
    for at, line in enumerate(every):
        if not re.search(r"\w", line.text) or usage.is_common_line(line.text):
            continue
        answers_a_question = every[at - 1].text.endswith("?") and usage.is_common_line(every[at - 1].text)
        at_an_end = (at in front or (at in back and not answers_a_question)) and at not in evidence
        may_be_signed = at not in evidence or at in front or at >= len(every) - 2
        if line.wordy and at_an_end:
            # It may be a title or a verse as well as "Thank you for your time, Tariq", so its ordinary words stay.
            found += [*signatures.unusual_words(line, usage), *signatures.at_the_end(line, usage)]
        elif at_an_end or (may_be_signed and not line.prose and signatures.is_one(every, at, usage)):
            found.append(Span(line.start, line.end))
    if body:
        found += signatures.at_the_start(every[body[0]], usage)
        for at in {body[-1], len(every) - 1}:
            if not (at in evidence and every[at].text.endswith(".")):  # a reference ends in a publisher's name
                found += signatures.at_the_end(every[at], usage)
    if body and not document.question:
        # A writer may say who they are in the first or the last sentence too.
        outermost = [(at, every[at]) for at in (*front, *back) if every[at].wordy]
        outermost += [(body[0], _sentence(every[body[0]], 0)), (body[-1], _sentence(every[body[-1]], -1))]
        found += [
            span for at, line in outermost if at not in evidence for span in signatures.in_a_sentence(line, usage)
        ]
    return sorted(set(found))


def _sentence(line: Line, place: int) -> Line:
    start, end = sentences(line.text)[place]
    return line._replace(start=line.start + start, text=line.text[start:end])


def _body(every: Sequence[Line]) -> list[int]:
    """The places of the lines of prose, but for a lone sentence at either end, which may belong to a heading."""
    prose = [at for at, line in enumerate(every) if line.prose]
    lone = {at for at in prose if len(every[at].text.split()) < _LONE_SENTENCE}
    if len(prose) > 1 and prose[0] in lone and not every[prose[0] + 1].wordy:
        prose = prose[1:]
    if len(prose) > 1 and prose[-1] in lone and every[prose[-1]].start - every[prose[-1] - 1].end > 1:
        prose = prose[:-1]
    return prose


def _ends(body: Sequence[int], count: int) -> tuple[range, range]:
    """The places of the lines before the body, and of those after it."""
    if not body:
        return range(_LINES_WITHOUT_PROSE), range(count - _LINES_WITHOUT_PROSE // 2, count)
    return range(min(body[0], _FRONT_LINES)), range(max(body[-1] + 1, count - _BACK_LINES), count)


def _evidence(every: Sequence[Line], parts: Sequence[Part], front: range) -> set[int]:
    """The places of the lines that are references, data or code. A heading can pass for a line or two of those."""
    found: set[int] = set()
    starts = [line.start for line in every]
    for (start, end), kind in parts:
        inside = [at for at in range(bisect_left(starts, start), bisect_left(starts, end)) if every[at].end <= end]
        if kind == "table":  # a cover sheet may be one too, but of words
            rows = [at for at in inside if len(re.findall(r"\d+", every[at].text)) > len(WORD.findall(every[at].text))]
            inside = rows if 2 * len(rows) > len(inside) else []
        cited = kind == "references" and inside and inside[0] not in front
        if cited or (len(inside) >= _FEWEST_ROWS and kind not in ("front-matter", "address")):
            found.update(inside)
    return found
