"""Text that most of an earlier class holds, and so was presumably handed out to it.

A class shows its own prompt to be common. A late essay, checked alone, would match everyone who repeated it.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from ownwords.archive import records
from ownwords.archive.database import Archive
from ownwords.match.corpus import Corpus
from ownwords.match.ngrams import PASSAGE, PHRASE, Postings
from ownwords.match.structure import Structure
from ownwords.match.words.echoes import Echoes, assignment_spans
from ownwords.match.words.shared import MANY, SharedWording
from ownwords.model.document import Document

_SAMPLE = 40  # of a label's texts
_LONG = 100  # characters; a shorter echo makes no lead


def handouts(
    archive: Archive, labels: Iterable[str], texts: Sequence[str], left_out: Collection[int]
) -> list[Document]:
    """The handouts that some of these texts repeat. `labels` has an item for each archived text that resembles one."""
    found = []
    for label in sorted(label for label, count in Counter(labels).items() if count >= MANY):
        numbers = [number for number in records.labelled(archive, label) if number not in left_out]
        sample = records.with_texts(archive, numbers[:: len(numbers) // _SAMPLE + 1])
        passages = _widespread(list(sample.values()))
        holders = sum(any(end - start >= _LONG for start, end in spans) for spans in assignment_spans(texts, passages))
        # What most of this class holds too is shown to the teacher as such: it may be a leaked answer.
        if holders and not (holders >= MANY and 2 * holders > len(texts)):
            found.append(Document(f"archive/{label}/handout", "\n\n".join(passages), role="source"))
    return found


def _widespread(documents: Sequence[Document]) -> list[str]:
    corpus = Corpus.of(documents, [], [])
    echoes = Echoes.of(corpus, Postings.of(corpus.words, 3))
    wording = SharedWording.of(corpus, Structure(corpus), echoes, Postings.of(corpus.words, PHRASE))
    passages = {
        document.text[slice(*corpus.span(run))]
        for index, document in enumerate(corpus.documents)
        for run in corpus.runs_in(index, wording.widespread)
        if len(run) >= PASSAGE // 2
    }
    return sorted(passages)
