"""From documents to a verdict on each new one."""

from collections.abc import Iterator, Sequence

from ownwords.authorship.cohort import Cohort, by_student, divide
from ownwords.authorship.languages import by_language
from ownwords.authorship.methods import DEFAULT, Method, fitted
from ownwords.authorship.prose import Sample
from ownwords.authorship.repeats import drop_repeats
from ownwords.authorship.traits import with_traits
from ownwords.authorship.verdicts import judge, without_a_class
from ownwords.match.words.echoes import assignment_spans
from ownwords.model.authorship import FEWEST_STUDENTS, FEWEST_WORDS, Authorship, Lack
from ownwords.model.document import Document
from ownwords.progress import track

_FEWEST_OWN_WORDS = 100  # fewer than a text needs in all, so that a quotation or two cannot put a short one out
_MOST_UNQUERIED = 100  # results that keep their texts and marks, which weigh on memory and on the page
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
            scores, stretches = method.assess(cohort)
            results |= judge(cohort, scores, fitted()[method.name]["thresholds"], stretches)
        else:
            results |= without_a_class(cohort)
        _drop_spare_texts(results)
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
        if kept := _long_enough(group):
            yield Cohort.of(with_traits(kept))


def _drop_spare_texts(results: dict[str, Authorship]) -> None:
    """The queried essays keep theirs, and so do the most doubtful others."""
    unqueried = [result for result in results.values() if result.earlier and not result.queried]
    for result in sorted(unqueried, key=lambda result: result.score or 0)[_MOST_UNQUERIED:]:
        results[result.file] = result.without_texts()


def _long_enough(samples: Sequence[Sample]) -> list[Sample]:
    for sample in samples:
        if sample.usable and (lack := _lack(sample)):
            sample.set_aside(f"it {lack}")
    return [sample for sample in samples if sample.usable]


def _lack(sample: Sample) -> str | None:
    """What keeps a text from being compared, to follow "it"."""
    if sample.document.status != "read":
        return "could not be read"
    if len(sample.text) > _LONGEST_WORD * max(sample.words, _LONGEST_WORD):
        return "has no spaces between its words, and style is compared only in languages that do"
    if (words := len(sample.document.text.split())) < FEWEST_WORDS:
        return f"has {words} words, and {FEWEST_WORDS} are needed"
    if sample.words < _FEWEST_OWN_WORDS:
        return (
            f"has {sample.words} words once quotations, references and text found elsewhere are left out, "
            f"and {_FEWEST_OWN_WORDS} are needed"
        )
    return None


def _completed(essay: Sample, result: Authorship | None, texts: Sequence[Sample]) -> Authorship:
    result = result or _unjudged(essay, texts)
    earlier = [note for sample in texts if not sample.new for note in sample.notes]
    result.notes[:0] = [*essay.notes[: None if essay.usable else -1], *earlier]
    return result


def _unjudged(essay: Sample, texts: Sequence[Sample]) -> Authorship:
    document, reason = essay.document, _what_is_lacking(essay, texts)
    lacking: Lack = "known-work" if essay.usable else "essay"
    return Authorship(document.path, document.student, None, "too-little-text", reason, lacking=lacking)


def _what_is_lacking(essay: Sample, texts: Sequence[Sample]) -> str:
    if lack := _lack(essay):
        return f"It {lack}."
    earlier = [sample for sample in texts if not sample.new]
    if not earlier:
        return "There is no known work by this student. Add some to a folder with the same name."
    if not any(sample.usable for sample in earlier):
        return f"None of the student's known work can be used. Add another text of {FEWEST_WORDS} words or more."
    return f"None of the student's known work is in this essay's language. Add {FEWEST_WORDS} words or more in it."
