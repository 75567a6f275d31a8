"""Korean reads the same however it is spaced, so its words are cut by their endings and not at its spaces.

Matching it by syllables would also do that, but would make a stock phrase of four words look like a dozen.
"""

import re

from ownwords.text.narrow_spaces import JOINER

SYLLABLES = "\uac00-\ud7a3"
ENDINGS = (
    "은는이가을를에의도로와과고며면서게지다요한할된던"  # the last syllables of the commonest particles and verb forms
)

_GAP = r"(?=\s)[ \xa0\u3000]*+\r?\n?[ \xa0\u3000]*+"
_LATIN = "A-Za-z0-9"  # as in "3 월" and "AI 기술"
_NO_ENDING = rf"(?![{ENDINGS}])[{SYLLABLES}]{JOINER}*+"  # with the padding that it has if it was stored in parts
_INNER_SPACE = re.compile(rf"({_NO_ENDING}|[{_LATIN}](?={_GAP}[{SYLLABLES}]))({_GAP})(?=[{SYLLABLES}{_LATIN}])")


def without_inner_spaces(text: str) -> str:
    """The text with a `JOINER` for each space that follows no ending. Offsets stay true."""
    return _INNER_SPACE.sub(lambda match: match[1] + JOINER * len(match[2]), text)
