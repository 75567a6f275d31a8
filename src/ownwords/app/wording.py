"""Messages that were written for the command line, said again for someone who has only the page."""

import errno
import re

from ownwords.errors import OwnwordsError

_OFFLINE = "Or choose “Words only” in the course’s settings, which needs no download."
_DISK_FULL = "The disk is full. Make room on it, and try again. What was saved before is safe."

# The first pattern that is found in a sentence gives its replacement.
_SENTENCES = {
    r"could not be downloaded": "The language model could not be downloaded from huggingface.co.",
    r"Check the name and the connection": f"Check your internet connection, and try again. {_OFFLINE}",
    r"use --exact": f"Make sure that the disk has room, and try again. {_OFFLINE}",
    r"Downloading the model": "Downloading a language model from huggingface.co, which can take a few minutes.",
    r"Preparing the model": "Preparing the model for this computer.",
    r"Give --text-column one of these(.*)": r"Under “More options”, name one of these columns\1",
    r"--text-column": "To choose the column of answers, name it under “More options” and add the table again.",
    r"archive rebuild|original files to a new archive": "Delete the folder “archive” inside the course’s folder, "
    "and check again: ownwords makes it anew.",
    r"name another folder\.": "Close any of its files that are open, make room on the disk, and check again.",
    r"Check the spelling of the path": "Put it back, or remove it from the course’s settings.",
    r"Name the essays' folder": "Add the students’ work first.",
}
_COMMAND_LINE = re.compile(r"(?<![\w-])--[a-z]|`ownwords ")


def explained(error: Exception) -> str:
    match error:
        case OwnwordsError():
            return in_app_terms(str(error))
        case OSError(errno=errno.ENOSPC | errno.EDQUOT):
            return _DISK_FULL
        case OSError():
            return (
                f"{error.filename or 'A file'} could not be used: {error.strerror or error}. "
                "Close any program that has it open, and try again."
            )
        case MemoryError():
            return "The computer ran out of memory. Close other programs, and try again."
    return f"ownwords met a fault of its own ({error!r}). Try again, and report it if it comes back."


def in_app_terms(message: str) -> str:
    sentences = re.split(r"(?<=\.) (?=[A-Z`(])", message)
    return " ".join(filter(None, map(_sentence, sentences)))


def _sentence(sentence: str) -> str:
    for pattern, replacement in _SENTENCES.items():
        if found := re.search(pattern, sentence):
            return found.expand(replacement)
    return "" if _COMMAND_LINE.search(sentence) else sentence
