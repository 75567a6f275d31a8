"""Measure who `check` names as the source, and refit the values that it goes by.

    python benchmarks/direction.py DATA [--refit | --time]

DATA holds the unpacked benchmarks. The values are fitted on paragraphs that this script pastes between essays, so they
know nothing of any style of rewriting. Each school prompt, and with it a quarter of the other classes, is scored with
values fitted on the rest.
"""

import argparse
import json
import re
import time
from collections import Counter, defaultdict
from functools import cache
from importlib.resources import files
from itertools import combinations
from operator import itemgetter
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
from sklearn.linear_model import LogisticRegression

from ownwords import intake
from ownwords.direction import evidence, sides, with_sources
from ownwords.direction.evidence import Scales
from ownwords.direction.leads import sample_classmates
from ownwords.library.queries import Searcher
from ownwords.library.stretches import stretches
from ownwords.library.zim import Zim
from ownwords.model.document import Document, Span
from ownwords.model.findings import Pair, Passage
from ownwords.research.evaluation.metrics import Scores
from ownwords.text import disguises
from ownwords.text.sentences import sentences

TRIALS = 400  # for each prompt; a quarter as many for each other class, and of the situations that are not fitted on
NAMED_BY_LUCK = 0.02  # the share of an absent classmate's passages for which a source may yet be named
CLASS_SIZES = {"class of 200": 200, "class of 22": 20, "class of 10": 8, "two essays": 0}
HOLDERS = (3, 4, 6)
PASTED, ABSENT = "pasted", "outside: an absent classmate"
REWORDED = ("light", "heavy", "whole")

# Fitting and scoring ask for the same evidence.
weigh, prose_of = cache(evidence.weigh), cache(lambda text: sides.own_prose(Document("", text)))


class Trial(NamedTuple):
    column: str
    situation: str
    pair: Pair
    two: dict  # "a" is the true source, where there is one
    classmates: object


def read(folder):
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.txt"))}


def documents(texts):
    return {name: Document(name, text, disguises=tuple(disguises.find(text))) for name, text in texts.items()}


def lead(a, b, in_a, in_b):
    return Pair(a, b, True, 0, "", [Passage(Span(*in_a), Span(*in_b), "copy", 0)], 0, 0, 0, 0)


def paragraphs(text):
    return [match.span() for match in re.finditer(r"[^\n]+", text) if 300 < len(match[0]) < 900]


def paste(paragraph, host, random):
    place = random.choice([match.end() for match in re.finditer("\n\n", host)] or [0])
    return f"{host[:place]}{paragraph}\n\n{host[place:]}", (place, place + len(paragraph))


def cut_up(reading):
    """Runs of four sentences."""
    spans = sentences(reading)
    runs = (reading[first.start : last.end] for first, last in zip(spans[::2], spans[3::2], strict=False))
    return [" ".join(run.split()) for run in runs if 300 < len(run) < 900]


def encyclopedia(data):
    """A function from an essay to the paragraphs of the articles that a search for its words finds."""
    zim = Zim(data / "encyclopedia" / "wikipedia.zim")
    searcher, text_of = Searcher(zim.search, zim.articles), cache(zim.text)

    @cache
    def nearest(essay):
        paths = [path for stretch in stretches(Document("", essay)) for path in searcher.articles_for(stretch)]
        return [text[start:end] for text in map(text_of, paths[:2]) for start, end in paragraphs(text)]

    return nearest


def situations(essays, count, readings, articles):
    """Seeded pairs of (text, span)."""
    random = Random(0)
    usable = [text for text in essays if paragraphs(text)]
    for number in range(count):
        source, host, third = random.sample(usable, 3)
        span = random.choice(paragraphs(source))
        paragraph = source[slice(*span)]
        yield PASTED, (source, span), paste(paragraph, host, random)
        yield ABSENT, paste(paragraph, third, random), paste(paragraph, host, random)
        if number % 4:
            continue
        yield "excerpt handed in", (source, span), (paragraph, (0, len(paragraph)))
        yield "outside: one hands in nothing else", paste(paragraph, host, random), (paragraph, (0, len(paragraph)))
        for situation, passages in {"outside: a reading": readings, "outside: an encyclopedia": articles(host)}.items():
            if passages:
                passage = random.choice(passages)
                yield situation, paste(passage, third, random), paste(passage, host, random)


def trials(columns, pairs):
    """Each situation among each kind of class. The classmates are other essays than those pasted between."""
    classmates = {column: sample_classmates([], documents(texts)) for column, texts in columns.items()}
    for situation, (a, in_a), (b, in_b) in pairs:
        two = documents({"a": a, "b": b})
        for column in columns:
            yield Trial(column, situation, lead("a", "b", in_a, in_b), two, classmates[column])


def school_trials(data, prompt, many_prompts, articles):
    folder = data / "classroom" / prompt
    essays, class_of = read(folder.with_name(f"{prompt}-clean") / "essays"), list(read(folder / "essays").items())
    columns = {name: dict(class_of[:size]) for name, size in CLASS_SIZES.items()} | {"many prompts": many_prompts}
    readings = [run for one in intake.load(list(folder.glob("assignment.*"))) for run in cut_up(one.text)]
    return trials(columns, situations(essays.values(), TRIALS, readings, articles))


def other_trials(folder, articles):
    """Half of a class of `university` or `languages` are the classmates."""
    essays = list(read(folder / "essays").items())
    half = max(8, len(essays) // 2)
    readings = [run for text in read(folder / "sources").values() for run in cut_up(text)]
    pairs = situations([text for _, text in essays[half:]], TRIALS // 4, readings, articles)
    corpus = folder.parent.name
    return trials({corpus: dict(essays[:half]), f"two essays of {corpus}": {}}, pairs)


def folds(data):
    """By school prompt, its trials and those of some other classes."""
    folders = sorted((data / "classroom").iterdir())
    prompts = [folder.name for folder in folders if not folder.name.endswith("-clean")]
    in_classes = {text.strip() for folder in folders for text in read(folder / "essays").values()}
    others = {name: text for name, text in list(read(data / "scale").items())[:400] if text.strip() not in in_classes}
    articles = encyclopedia(data)
    found = {prompt: list(school_trials(data, prompt, others, articles)) for prompt in prompts}
    for number, folder in enumerate(sorted([*data.glob("university/*/"), *data.glob("languages/*/")])):
        in_english = folder.parent.name == "university"
        found[prompts[number % len(prompts)]] += other_trials(folder, articles if in_english else lambda _: [])
    return found


def training_rows(trials):
    """By company: the evidence, whether it favours a true source, and whether there is none."""
    rows = defaultdict(list)
    for trial in trials:
        if trial.situation in (PASTED, ABSENT):
            a, b = trial.two.values()
            first, second = sides.sides(a, b, trial.pair.passages, (prose_of(a.text), prose_of(b.text)))
            if first.has_own_text and second.has_own_text:
                found, outside = weigh(first, second, trial.classmates), trial.situation == ABSENT
                rows[found.company].append((found.values, found.favoured == first and not outside, outside))
    return rows


def fit(rows):
    values, right, outside = map(np.array, zip(*rows, strict=True))
    model = LogisticRegression(max_iter=1000).fit(values, right)
    threshold = np.quantile(model.predict_proba(values[outside])[:, 1], 1 - NAMED_BY_LUCK)
    return Scales(model.coef_[0].round(3).tolist(), round(float(model.intercept_[0]), 3), round(float(threshold), 3))


def fit_on(rows):
    return {company: fit([row for fold in rows for row in fold[company]]) for company in sorted(rows[0])}


def outcome(pair, source):
    return "undecided" if pair.source is None else "right" if pair.source == source else "wrong"


def directed(leads, holders, classmates):
    with patch.multiple(
        "ownwords.direction.leads",
        sample_classmates=lambda *_: classmates,
        own_prose=lambda document: prose_of(document.text),
    ):
        return with_sources(leads, holders)


def score_trials(trials, results):
    for trial in trials:
        [pair] = directed([trial.pair], trial.two, trial.classmates)
        source = None if trial.situation.startswith("outside") else "a"
        results[f"{trial.situation}, {trial.column}"][outcome(pair, source)] += 1


def score_holders(essays, results):
    """One paragraph in several essays of a class of 30, with its author among them and without."""
    random, usable = Random(0), [text for text in essays.values() if paragraphs(text)]
    classmates = sample_classmates([], documents(dict(enumerate(usable[:24]))))
    for _ in range(TRIALS // 8):
        source, *hosts = random.sample(usable[24:], max(HOLDERS) + 1)
        span = random.choice(paragraphs(source))
        copies = [paste(source[slice(*span)], host, random) for host in hosts]
        for situation, holders in ((PASTED, [(source, span), *copies[1:]]), (ABSENT, copies)):
            for count in HOLDERS:
                leads = [lead(str(a), str(b), holders[a][1], holders[b][1]) for a, b in combinations(range(count), 2)]
                texts = {str(number): text for number, (text, _) in enumerate(holders)}
                named = {pair.source for pair in directed(leads, documents(texts), classmates)} - {None}
                said = "cannot tell" if not named else "right" if (situation, named) == (PASTED, {"0"}) else "wrong"
                results[f"{situation}, {count} holders"][said] += 1


def score_class(folder, results):
    """The cases planted between students, as if `check` had found each one's exact place."""
    essays, cases = read(folder / "essays"), defaultdict(list)
    for case in json.loads((folder / "truth.json").read_text(encoding="utf-8"))["cases"]:
        if case["source"] in essays:
            cases[case["copy"], case["source"], case["kind"]].append(case)
    told = []
    for (copy, source, kind), pieces in cases.items():
        spans = map(itemgetter("copy_span", "source_span"), pieces)
        passages = [Passage(Span(*a), Span(*b), "heavy" if kind in REWORDED else "copy", 0) for a, b in spans]
        told.append(Pair(copy, source, True, 0, "", passages, 0, 0, 0, 0))
    for (_, source, kind), pair in zip(cases, with_sources(told, documents(essays)), strict=True):
        results[f"planted in {folder.parent.name}: {kind}"][outcome(pair, None if kind == "outside" else source)] += 1


def time_at_scale(essays):
    """Direction for 300 leads among all the essays, beside the floor of splitting the essays into words."""
    random, texts, leads = Random(0), dict(essays), []
    names = random.sample([name for name, text in essays.items() if paragraphs(text)], 600)
    for source, host in zip(names[::2], names[1::2], strict=True):
        span = paragraphs(texts[source])[0]
        texts[host], pasted = paste(texts[source][slice(*span)], texts[host], random)
        leads.append(lead(host, source, pasted, span))
    everyone = documents(texts)
    start = time.perf_counter()
    with_sources(leads, everyone)
    middle = time.perf_counter()
    words = sum(len(text.split()) for text in texts.values())
    print(f"300 leads among {len(texts)} essays: {middle - start:.3f} s")
    print(f"str.split of their {words} words: {time.perf_counter() - middle:.3f} s")


def show(results):
    for name, counts in sorted(results.items()):
        said = list(counts.elements())
        low, high = Scores.of(["right"] * len(said), said).interval
        right, wrong = counts["right"], counts["wrong"]
        print(
            f"{name:52} {right:4}/{len(said):<4} right {right / len(said):4.0%} ({low:.0%} to {high:.0%})"
            f"  wrong {wrong:3} {wrong / len(said):5.1%}"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--refit", action="store_true", help="also write the values fitted on all classes")
    parser.add_argument("--time", action="store_true", help="only time direction at scale")
    arguments = parser.parse_args()
    data = arguments.data
    if arguments.time:
        return time_at_scale(read(data / "scale"))
    by_prompt = folds(data)
    rows = {prompt: training_rows(trials) for prompt, trials in by_prompt.items()}
    if arguments.refit:
        values = {company: scales._asdict() for company, scales in fit_on(list(rows.values())).items()}
        Path(str(files("ownwords.direction") / "scales.json")).write_text(json.dumps(values, indent=1) + "\n")
    results = defaultdict(Counter)
    others = sorted([*data.glob("university/*/"), *data.glob("languages/*/")])
    for number, (prompt, trials) in enumerate(by_prompt.items()):
        scales = fit_on([fold for name, fold in rows.items() if name != prompt])
        with patch.multiple("ownwords.direction.verdict", fitted=scales.get, weigh=weigh):
            score_trials(trials, results)
            score_holders(read(data / "classroom" / f"{prompt}-clean" / "essays"), results)
            for folder in [data / "classroom" / prompt, *data.glob(f"small/{prompt}-*"), *others[number :: len(rows)]]:
                score_class(folder, results)
    return show(results)


if __name__ == "__main__":
    main()
