"""From documents to a verdict on each new one."""

from collections.abc import Iterator, Sequence

from ownwords.authorship.cohort import Cohort, by_student, divide
from ownwords.authorship.languages import by_language
from ownwords.authorship.methods import DEFAULT, Method, fitted
from ownwords.authorship.prose import Sample
from ownwords.authorship.repeats import drop_repeats
from ownwords.authorship.verdicts import FEWEST_STUDENTS, judge, unjudged, without_a_class
from ownwords.match.given import assignment_spans
from ownwords.model.authorship import Authorship
from ownwords.model.document import Document
from ownwords.progress import track

FEWEST_WORDS = 150  # of a text's own prose
FEWEST_KNOWN_WORDS = 400  # in all of a student's known texts

_LONGEST_WORD = 20  # characters, on average


def verify(
    new: Sequence[Document], known: Sequence[Document], assignment: Sequence[str] = (), method: Method = DEFAULT
) -> list[Authorship]:
    """A result for each new document, sorted by path. Documents with one `submission` key are one student's."""
    samples = samples_of(new, known, assignment)
    students = by_student(samples)
    results: dict[str, Authorship] = {}
    for cohort in cohorts(samples):
        if cohort.profiles >= FEWEST_STUDENTS:
            results |= judge(cohort, method.scores(cohort), fitted()[method.name]["thresholds"])
        else:
            results |= without_a_class(cohort)
    essays = sorted((sample for sample in samples if sample.new), key=lambda sample: sample.document.path)
    return [_completed(essay, results.get(essay.document.path), students[essay.student]) for essay in essays]


def samples_of(new: Sequence[Document], known: Sequence[Document], assignment: Sequence[str] = ()) -> list[Sample]:
    documents = [*new, *known]
    given = assignment_spans([document.text for document in documents], assignment)
    return [Sample.of(document, number < len(new), given[number]) for number, document in enumerate(documents)]


def cohorts(samples: Sequence[Sample]) -> Iterator[Cohort]:
    """The groups to score. Texts that cannot take part are set aside on the way."""
    groups = [group for language in by_language(_long_enough(samples)) for group in divide(language)]
    for group in track(groups, "Comparing styles"):
        drop_repeats([sample for sample in group if sample.usable])
        kept = [sample for texts in by_student(_long_enough(group)).values() for sample in _with_a_profile(texts)]
        if kept:
            yield Cohort.of(kept)


def _long_enough(samples: Sequence[Sample]) -> list[Sample]:
    for sample in samples:
        if sample.usable and sample.document.status != "read":
            sample.set_aside("it could not be read")
        elif sample.usable and sample.words < FEWEST_WORDS:
            sample.set_aside(f"it has {sample.words} words of the student's own, and {FEWEST_WORDS} are needed")
    return [sample for sample in samples if sample.usable]


def _with_a_profile(texts: list[Sample]) -> list[Sample]:
    """New work with too little to compare it with still shows what the topic does."""
    return texts if _known_words(texts) >= FEWEST_KNOWN_WORDS else [sample for sample in texts if sample.new]


def _known_words(texts: Sequence[Sample]) -> int:
    return sum(sample.words for sample in texts if sample.usable and not sample.new)


def _completed(essay: Sample, result: Authorship | None, texts: Sequence[Sample]) -> Authorship:
    result = result or unjudged(essay, "too-little-text", _what_is_lacking(essay, texts))
    earlier = [note for sample in texts if not sample.new for note in sample.notes]
    result.notes[:0] = [*essay.notes[: None if essay.usable else -1], *earlier]
    return result


def _what_is_lacking(essay: Sample, texts: Sequence[Sample]) -> str:
    if essay.document.status != "read":
        return "The file could not be read."
    if not essay.usable and len(essay.text) > _LONGEST_WORD * max(essay.words, _LONGEST_WORD):
        return "It has no spaces between its words, and style is compared only in languages that do."
    if not essay.usable:
        return (
            f"It has {essay.words} words once quotations, references and text found elsewhere are left out, "
            f"and {FEWEST_WORDS} are needed."
        )
    if all(sample.new for sample in texts):
        return "There is no known work by this student. Add some to a folder with the same name."
    if (words := _known_words(texts)) < FEWEST_KNOWN_WORDS:
        return f"The student's known work has {words} usable words. Add more: {FEWEST_KNOWN_WORDS} are needed."
    return f"Too little of the student's known work is in this essay's language. Add {FEWEST_KNOWN_WORDS} words in it."
