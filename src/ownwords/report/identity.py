"""The digests that decisions know a file by."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from hashlib import sha256

from ownwords.model.document import Document


def digests(documents: Sequence[Document], anonymised: bool) -> list[dict[str, str]]:
    """A renamed file keeps `text` and `bytes`, one saved again `text`, and one read better `bytes`.

    An answer is known by all its student's answers, since "B" or "No idea" will be given in the next quiz too.
    An anonymised report has other digests, so that a note which names a student never comes up in it.
    """
    answers = defaultdict(list)
    for one in documents:
        if one.question:
            answers[one.party].append((one.question, one.text.split()))
    sheets = {party: _digest(sorted(given)) for party, given in answers.items()}

    def of(document: Document) -> dict[str, str]:
        text = " ".join(document.text.split())
        content = document.sha256 or text
        if document.question:
            text = content = f"{sheets[document.party]} {document.question} {text}"
        owner = document.user_ids or document.names or document.student or document.path
        values = {"text": text, "bytes": content, "owner": owner}
        return {name: _digest((name, anonymised, value))[:32] for name, value in values.items()}

    return [of(one) for one in documents]


def first_format_ids(documents: Sequence[Document]) -> dict[str, list[str]]:
    """By path, every id that the first format of decisions may have given the file.

    It took the user ids, or else the names, or else the file's name; and intake may since have learnt more.
    """
    marks = {
        one.path: [
            ascii((one.sha256 or one.text, owner))
            for owner in (one.user_ids, one.names, one.path.rpartition("/")[2])
            if owner
        ]
        for one in documents
    }
    uses = Counter(mark for own in marks.values() for mark in own)
    return {
        path: [sha256((mark + ascii(path) if uses[mark] > 1 else mark).encode()).hexdigest() for mark in own]
        for path, own in marks.items()
    }


def _digest(value: object) -> str:
    return sha256(repr(value).encode("utf-8", "surrogatepass")).hexdigest()
