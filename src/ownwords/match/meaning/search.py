"""Matching on meaning: near sentences, chains of them, and a close look at a shortlist."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from ownwords import progress
from ownwords.arrays import Flags
from ownwords.linguistics.catalogue import ENGLISH
from ownwords.linguistics.encoding import Encoding
from ownwords.linguistics.languages import searches
from ownwords.linguistics.word_vectors import has_word_vectors
from ownwords.match.match import Counterpart, Features, Key, Match, Method, shared
from ownwords.match.meaning.chains import Chain, chains
from ownwords.match.meaning.neighbours import Neighbours
from ownwords.match.meaning.sentences import Sentences
from ownwords.match.meaning.shortlist import Candidate, shortlist
from ownwords.match.words.search import WordSearch

_MOST_CHAIN = 0.6  # a whole rewritten essay says no more than this of each of its paragraphs


def encoded_sentences(words: WordSearch, encoding: Encoding) -> list[Sentences]:
    """For each encoder that the texts' languages call for."""
    corpus, wording = words.corpus, words.wording
    quoted = np.concatenate([words.structure.quotations_in(document) for document in range(len(corpus.documents))])
    borrowed = wording.given | (quoted & wording.repeated)  # quotation marks alone would hide a rewording
    return [Sentences.of(corpus, search, encoding, borrowed) for search in searches(corpus.documents, encoding.encoder)]


def rewordings(sentences: Sentences, encoding: Encoding) -> Iterator[Match]:
    progress.stage("Looking for rewordings")
    corpus = sentences.corpus
    compared = np.arange(len(corpus.documents)) < corpus.compared
    # What was retrieved is like the class by choice. Among the neighbours, it would hide rewordings in the class.
    yield from _matches(sentences, encoding, ~corpus.retrieved, compared)
    if corpus.retrieved.any():
        yield from _matches(sentences, encoding, np.ones_like(compared), corpus.retrieved)


def _matches(sentences: Sentences, encoding: Encoding, present: Flags, wanted: Flags) -> Iterator[Match]:
    neighbours, encoder = Neighbours.of(sentences, present, wanted), sentences.search.encoder
    if not len(neighbours.first):
        return
    in_order = chains(sentences, neighbours)
    if not has_word_vectors(encoder):
        for chain in in_order:
            yield _match(sentences, Candidate(chain.a, chain.b, True), "order", {"chain": chain.score})
        return

    by_pair = defaultdict(list)
    for chain in in_order:
        by_pair[_key(sentences, chain)].append(chain)
    method: Method = "english" if sentences.search.model == ENGLISH else "multilingual"
    look, candidates = shortlist(sentences, neighbours, in_order, encoder, encoding, present)
    for candidate in candidates:
        through = [chain.score for chain in by_pair[_key(sentences, candidate)] if _crosses(chain, candidate)]
        features = look.features(candidate.a, candidate.b) | {"chain": min(max(through, default=0.0), _MOST_CHAIN)}
        yield _match(sentences, candidate, method, features)


def _key(sentences: Sentences, found: Chain | Candidate) -> Key:
    return int(sentences.document[found.a.start]), int(sentences.document[found.b.start])


def _crosses(chain: Chain, candidate: Candidate) -> bool:
    return shared(chain.a, candidate.a) > 0 and shared(chain.b, candidate.b) > 0


def _match(sentences: Sentences, candidate: Candidate, method: Method, features: Features) -> Match:
    key, languages = _key(sentences, candidate), sentences.search.languages
    translated = sentences.search.model != ENGLISH and languages[key[0]] != languages[key[1]]
    if translated and "substitutes" in features:  # between two languages, every word needs one
        features = {**features, "foreign_substitutes": features["substitutes"]}
    return Match(
        sentences.positions(candidate.a),
        sentences.positions(candidate.b),
        counterparts=_counterparts(sentences, candidate),
        translated=translated,
        key=key,
        method=method,
        features=features,
        chained=candidate.chained,
    )


def _counterparts(sentences: Sentences, candidate: Candidate) -> tuple[Counterpart, ...]:
    a, b = ([at for at in side if sentences.own[at]] for side in (candidate.a, candidate.b))
    cells = sentences.vectors[a] @ sentences.vectors[b].T
    for_a = set(enumerate(cells.argmax(axis=1).tolist()))
    for_b = {(row, column) for column, row in enumerate(cells.argmax(axis=0).tolist())}
    return tuple(
        Counterpart(sentences.spans[a[row]], sentences.spans[b[column]], (row, column) in for_a, (row, column) in for_b)
        for row, column in sorted(for_a | for_b)
    )
