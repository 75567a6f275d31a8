"""The checks that the calibration is fitted on: whole classes, small ones drawn from them, and archives."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from corpora import truth_of

from ownwords import intake
from ownwords.judge.evidence import Work
from ownwords.linguistics.encoding import Encoding
from ownwords.linguistics.languages import searches
from ownwords.text.sentences import sentences

CORPORA = ("classroom", "small", "university", "spun", "languages", "translated", "scale")
DRAWN = {"classroom": (2, 5, 30), "university": (2, 5), "languages": (2, 5), "spun": (2, 5)}  # sizes
DRAWS = {2: 30, 5: 12, 30: 2}  # honest classes of each size, from each class that is drawn from
PROMPTS = 15  # in `scale`
COPIED_FROM_THE_WEB = "texting while driving causes accidents"  # many on this prompt share whole paragraphs
PASTED = (20, 25, 30, 40, 60)  # words


@dataclass
class Run:
    corpus: str
    series: str  # runs of one corpus that were made alike
    fold: str  # runs that hold the same essays are left out together
    work: Work
    cases: list
    unlabelled: list = field(default_factory=list)
    encoding: Encoding | None = None
    honest: bool = True  # whether the pairs with nothing planted are known to be honest


def whole_classes(data, corpus, encoding=None):
    for truth in sorted(Path(data, corpus).glob("**/truth.json")):
        folder, answers = truth.parent, truth_of(truth.parent)
        sources = intake.load(list(folder.glob("sources")), role="source")
        assignment = intake.load(list(folder.glob("assignment.*")), role="source")
        work = Work(intake.load(folder / "essays"), sources, assignment)
        fold = re.sub(r"-(clean|\d)$", "", folder.name)
        yield Run(corpus, corpus, fold, work, answers["cases"], answers.get("unlabelled", []), encoding)


def drawn(run, sizes):
    """Small classes: some at random, and one round each planted pair. With sources, a student also meets one alone."""
    random = Random(run.fold)
    essays, sources = ({name_of(one): one for one in side} for side in (run.work.documents, run.work.references))
    hard = [case for case in run.cases if case["kind"] in ("heavy", "sentences", "patchwritten", "spun-sentences")]
    pairs = sorted({(case["copy"], case["source"]) for case in hard})
    for size in sizes:
        for pair in [*pairs, *[()] * DRAWS[size]]:
            names = [name for name in pair if name in essays]
            names += random.sample(sorted(essays.keys() - pair), size - len(pair))
            readings = [name for name in pair if name in sources]
            if sources and not pair and random.random() < 0.5:
                readings = [random.choice(sorted(sources))]
                names.pop()
            work = replace(run.work, documents=[essays[n] for n in names], references=[sources[n] for n in readings])
            present = {*names, *readings}
            cases = [case for case in run.cases if {case["copy"], case["source"]} <= present]
            yield replace(run, series=f"{run.corpus}, classes of {size}", work=work, cases=cases)


def pasted_into(run, size, students=120):
    """An honest class in which some get a run of a classmate's words, from anywhere, at times in quotation marks."""
    random = Random(f"{run.fold} {size}")
    for _ in range(max(1, students // size)):
        essays, cases = random.sample(run.work.documents, size), []
        for at in range(0, size - 1, 10):
            source, copy, length = essays[at], essays[at + 1], random.choice(PASTED)
            words = list(re.finditer(r"\S+", source.text))
            length = min(length, len(words) - 1)
            first = random.randrange(len(words) - length)
            start, end = words[first].start(), words[first + length - 1].end()
            marks = '"' * (length > 30 and random.random() < 0.3)
            essays[at + 1] = replace(copy, text=f"{copy.text}\n\n{marks}{source.text[start:end]}{marks}")
            names = {"copy": name_of(copy), "source": name_of(source), "kind": f"{length} words"}
            cases.append(names | {"copy_span": [len(copy.text), len(essays[at + 1].text)], "source_span": [start, end]})
        work = replace(run.work, documents=essays)
        yield replace(run, series=f"{run.corpus}, pasted in classes of {size}", work=work, cases=cases, encoding=None)


def pasting_the_reading(run, size):
    """Classes whose reading is withheld, and who paste its sentences from a screen, with quotation marks or not."""
    random, reading = Random(size), " ".join(document.text for document in run.work.assignment)
    pool = [" ".join(reading[start:end].split()) for start, end in sentences(reading) if end - start > 60]
    for _ in range(300 // size):
        favourites = random.sample(pool, len(pool) // 2)
        essays = []
        for essay in random.sample(run.work.documents, size):
            marks = '"' * (random.random() < 0.6)
            pasted = [f"\n\n{marks}{one}{marks} That is so." for one in random.sample(favourites, random.randrange(3))]
            essays.append(replace(essay, text=essay.text + "".join(pasted)))
        yield replace(run, series="reading pasted and withheld", work=Work(essays), encoding=None)


def without_their_reading(data):
    """Honest classes on all the prompts of `scale`, found by clustering. Half quote a reading, which is not given."""
    from sklearn.cluster import KMeans
    from sklearn.feature_extraction.text import TfidfVectorizer

    essays = intake.load(Path(data, "scale"))
    vectorizer = TfidfVectorizer(min_df=20, max_df=0.3, sublinear_tf=True)
    vectors = vectorizer.fit_transform(essay.text for essay in essays)
    clusters = KMeans(PROMPTS, n_init=3, random_state=0).fit(vectors)
    folds = {}
    for run in whole_classes(data, "classroom"):
        found = clusters.predict(vectorizer.transform(essay.text for essay in run.work.documents))
        folds[Counter(found.tolist()).most_common(1)[0][0]] = run.fold
    (dishonest,) = clusters.predict(vectorizer.transform([COPIED_FROM_THE_WEB]))
    for prompt in sorted(set(range(PROMPTS)) - {dishonest}):
        theirs = [essay for essay, label in zip(essays, clusters.labels_, strict=True) if label == prompt]
        yield Run("scale", "scale", folds.get(prompt, f"prompt {prompt}"), Work(theirs), [])


def against_archive(run, archive):
    """The planted sources are in the archive, among ten thousand other essays."""
    from ownwords.archive.recall import recall

    sources = {case["source"] for case in run.cases}
    essays = [essay for essay in run.work.documents if name_of(essay) not in sources]
    earlier = recall(archive, essays, run.work.assignment, run.encoding, run.encoding.mapper)
    work = earlier.joined_to(Work(essays, assignment=[*run.work.assignment, *earlier.handouts]))
    # A class with planted cases also has rewrites whose originals are in the archive, unlabelled.
    return replace(run, series="archive", work=work, encoding=earlier.knowing(run.encoding), honest=not run.cases)


def with_another_encoder(run):
    """The same sentence vectors without word vectors, as a user's own encoder gives them."""
    ours = searches([*run.work.documents, *run.work.references], None)[0].encoder

    class Another:
        def encode(self, texts):
            return ours.encode(texts)

    def stored(encoder, document, texts):
        return run.encoding.vectors(ours, [document], [texts])[0]

    return replace(run, series=f"another encoder: {run.series}", encoding=Encoding(Another(), stored=stored))


def runs_of(data, corpus, archive, cache):
    if corpus == "scale":
        for run in without_their_reading(data):
            for size in (10, 30, 100):
                yield from pasted_into(run, size, students=100)
        return
    for whole in whole_classes(data, corpus):
        run = replace(whole, encoding=Encoding(cache=cache))
        yield run
        if corpus in ("classroom", "university", "languages"):
            yield with_another_encoder(run)
        for small in drawn(run, DRAWN.get(corpus, ())):
            yield small
            if len(small.work.documents) == 5:
                yield with_another_encoder(small)
        if corpus == "classroom":
            yield against_archive(run, archive)
        if corpus == "classroom" and not run.cases:
            for size in (2, 5, 30, 200):
                yield from pasted_into(run, size)
            for size in (10, 30) if run.work.assignment and len(run.work.assignment[0].text) > 5000 else ():
                yield from pasting_the_reading(run, size)


def name_of(document):
    return Path(document.path).stem
