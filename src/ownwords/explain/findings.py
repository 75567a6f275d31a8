"""From the evidence and its scores to everything that a report shows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ownwords import progress
from ownwords.direction import with_sources
from ownwords.explain import links
from ownwords.explain.answers import answers_in_files
from ownwords.explain.cases import cases
from ownwords.explain.common import common_passages
from ownwords.explain.insertions import without_insertions
from ownwords.explain.listing import Listing
from ownwords.explain.pairs import PairWriter
from ownwords.explain.phrases import with_phrases
from ownwords.explain.searched import not_searched, searched
from ownwords.explain.shares import shares
from ownwords.explain.stretches import shown, with_excused
from ownwords.intake import same_student_hint
from ownwords.judge.evidence import Evidence
from ownwords.judge.judge import Parties
from ownwords.match.match import Key, Match
from ownwords.match.ngrams import PHRASE
from ownwords.model.document import Document
from ownwords.model.findings import Findings, Pair, Share

_TOO_SHORT = 20  # words


def explained(evidence: Evidence, scores: Mapping[Parties, float]) -> Findings:
    progress.stage("Weighing the evidence")
    corpus, work = evidence.corpus, evidence.work
    by_path = {document.path: document for document in corpus.documents[: corpus.compared]}
    listing, writer = Listing.of(evidence, scores), PairWriter(evidence)
    leads = with_phrases(_leads(evidence, listing, writer, by_path), by_path)
    others = _pairs(evidence, listing, writer, [*listing.permitted, *listing.near_misses], lead=False)
    common, in_common = common_passages(evidence.words)
    figures = shares(evidence, listing, in_common)
    answers_in = answers_in_files(evidence)
    # An answer is judged with its student's other answers, however short it is.
    in_quiz = {one.path for one in work.documents if evidence.answers and one.question} | answers_in.keys()
    return Findings(
        documents=[one if one.path in in_quiz else _with_reason(one, figures.get(one.path)) for one in work.documents],
        references=list(work.references),
        pairs=leads + others,
        reuse=[writer.pair(key, listing.stretches[key], listing.scores[key], lead=False) for key in listing.reused],
        groups=links.groups(leads, by_path),
        collages=links.collages(leads, by_path),
        common=common,
        shares=figures,
        histogram=writer.overlap.histogram(),
        compared=corpus.class_size + corpus.compared - corpus.submitted + work.archive_words + work.library_words > 1,
        searched=list(searched(evidence)),
        not_searched=list(not_searched(evidence)),
        cases=cases(leads, by_path),
        borrowed=_borrowed(evidence, listing, writer, scores),
        answers_in=answers_in,
    )


def _leads(evidence: Evidence, listing: Listing, writer: PairWriter, by_path: Mapping[str, Document]) -> list[Pair]:
    """Direction sees every lead. Where repeats are then dropped, those that name a source stay."""
    pairs = _pairs(evidence, listing, writer, listing.leads, lead=True)
    documents = {**by_path, **_with_parts(evidence, listing.leads)}
    leads = dict(zip(listing.leads, with_sources(pairs, documents, evidence.work.later), strict=True))
    sourced_first = sorted((key for key in leads if not leads[key].answers), key=lambda key: leads[key].source is None)
    kept = set(links.without_repeats(evidence.corpus, sourced_first, listing.stretches))
    return [lead for key, lead in leads.items() if key in kept or lead.answers]


def _with_parts(evidence: Evidence, leads: Sequence[Key]) -> dict[str, Document]:
    """The students' documents in the leads, with the parts that matching has found already."""
    corpus, structure = evidence.corpus, evidence.words.structure
    students = {at: corpus.documents[at] for key in leads if not corpus.sources[key[1]] for at in key}
    return {one.path: replace(one, parts=structure.parts_in(at)) for at, one in students.items()}


def _pairs(evidence: Evidence, listing: Listing, writer: PairWriter, keys: Sequence[Key], lead: bool) -> list[Pair]:
    given = evidence.words.given_matches(keys)
    pairs = []
    for key in keys:
        stretches = with_excused(listing.stretches[key], given.get(key, []))
        pairs.append(writer.pair(key, stretches, listing.scores[key], lead, _note(evidence, key)))
    return pairs


def _note(evidence: Evidence, key: Key) -> str | None:
    a, b = (evidence.corpus.documents[document] for document in key)
    if frozenset((a.submission, b.submission)) in evidence.work.teams:
        return "permitted collaborators"
    return "same student?" if same_student_hint(a, b) else None


def _borrowed(evidence: Evidence, listing: Listing, writer: PairWriter, scores: Mapping[Parties, float]) -> list[Pair]:
    """Each submission's matches with the sources, down to a phrase. Of a library, only the articles that are listed."""
    corpus, leads = evidence.corpus, set(listing.leads)
    listed = leads | set(listing.near_misses)

    def worth(match: Match) -> float:
        is_phrase = match.method == "words" and match.exact and match.matched >= PHRASE
        return 1.0 if is_phrase else evidence.judge.worth(match)

    pairs = []
    for key, matches in sorted(listing.matches.items()):
        is_wanted = corpus.sources[key[1]] and (key in listed or not corpus.retrieved[key[1]])
        if is_wanted and (stretches := without_insertions(corpus, shown(matches, worth))):
            pairs.append(writer.pair(key, stretches, scores[corpus.parties(key)], key in leads))
    return pairs


def _with_reason(document: Document, share: Share | None) -> Document:
    if share is None or share.words >= _TOO_SHORT or document.reason:
        return document
    return replace(document, reason=f"Too short to judge: {share.words} word{'s' * (share.words != 1)}.")
