"""Why a pair is listed, in sentences that say only what its passages show."""

from collections.abc import Sequence

from ownwords.model.findings import Passage

_HOW = {
    "copy": "the same, word for word or very nearly",
    "light": "the same sentences with some words changed",
    "heavy": "the same points in other words",
    "translated": "the same points in another language",
    "data": "the same figures",
}
_WHY = {
    "assignment": "the assignment's text",
    "common": "wording common to the class",
    "quotation": "marked as quoted",
    "references": "references",
    "cited": "a paraphrase that cites its source",
    "reading": "taken from a supplied source",
    "partners": "what partners may share",
    "table": "a table",
    "formula": "a formula",
    "code": "code or a program's output",
    "address": "a web address",
    "caption": "a caption",
    "front-matter": "a cover sheet, contents page or declaration",
}


def reason(passages: Sequence[Passage], enough: bool, by_meaning: bool) -> str:
    """`enough` says whether the pair's evidence would make a lead, and `by_meaning` whether a model found any of it."""
    counted = [passage for passage in passages if not passage.excused]
    if not counted:
        excuses = sorted({_WHY[passage.excuse] for passage in passages if passage.excuse})
        return f"What they share is {' or '.join(excuses)}." if excuses else "They share no passage."
    said = [_of_kind([one for one in counted if one.kind == kind], enough, by_meaning) for kind in _HOW]
    if not enough:
        said.append("That is too little to rule out chance.")
    elif any(passage.cited and passage.kind == "copy" for passage in counted):
        said.append("The source is cited, but its words are not marked as a quotation.")
    elif any(passage.cited for passage in counted):
        said.append("The source is cited, but followed too closely and at too great a length.")
    return " ".join(filter(None, said))


def _of_kind(passages: Sequence[Passage], enough: bool, by_meaning: bool) -> str:
    if not passages:
        return ""
    words, kind = sum(passage.words for passage in passages), passages[0].kind
    if kind == "data":
        return "They report the same measurements." if enough else "Some of their figures are the same."
    one = len(passages) == 1
    subject = f"One passage of {words:,} words" if one else f"{len(passages)} passages, of {words:,} words in all,"
    verb = ("is" if one else "are") if kind == "copy" else ("has" if one else "have")
    if kind == "heavy" and not by_meaning:  # nothing says that the words between make the same points
        return f"{subject} {verb} some of the same wording."
    if not enough and kind in ("heavy", "translated"):
        return f"{subject} {verb} similar points."
    paired = sum(len(passage.sentences) for passage in passages)
    sentences = f": {paired} sentences pair off" if kind != "light" and paired > 1 else ""
    return f"{subject} {verb} {_HOW[kind]}{sentences}."
