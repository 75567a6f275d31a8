"""Measure who `check` names as the source, and refit the values that it goes by.

    python benchmarks/direction.py DATA [--exact | --refit | --time]

DATA holds the unpacked benchmarks. The values are fitted on paragraphs that this script pastes between the essays of
the clean classes, so they know nothing of any style of rewriting. Each prompt is scored with values fitted on the rest.
"""

import argparse
import json
import re
import time
from collections import Counter, defaultdict
from importlib.resources import files
from operator import itemgetter
from pathlib import Path
from random import Random
from unittest.mock import patch

import numpy as np
from sklearn.linear_model import LogisticRegression

from ownwords import check
from ownwords.direction import with_sources
from ownwords.direction.evidence import Scales, weigh
from ownwords.direction.leads import sample_classmates
from ownwords.direction.sides import sides
from ownwords.model.document import Document, Span
from ownwords.model.findings import Pair, Passage
from ownwords.research.evaluation.metrics import Scores
from ownwords.text import disguises

TRIALS = 400  # of each situation, for each prompt
# The share of passages that both took from outside for which a source may yet be named, with a class and without.
NAMED_BY_LUCK = {True: 0.25, False: 0.15}
CLASS_SIZES = {"class of 200": 200, "class of 22": 20, "class of 10": 8, "two essays": 0}
MIXED = "class of many prompts"
REWORDED = ("light", "heavy", "whole")


def read(folder):
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.txt"))}


def documents(texts):
    return {name: Document(name, text, disguises=tuple(disguises.find(text))) for name, text in texts.items()}


def lead(a, b, in_a, in_b, kind="copy"):
    return Pair(a, b, True, 0, "", [Passage(Span(*in_a), Span(*in_b), kind, 0)], 0, 0, 0, 0)


def paragraphs(text):
    return [match.span() for match in re.finditer(r"[^\n]+", text) if 300 < len(match[0]) < 900]


def paste(paragraph, host, random):
    place = random.choice([match.end() for match in re.finditer("\n\n", host)] or [0])
    return f"{host[:place]}{paragraph}\n\n{host[place:]}", (place, place + len(paragraph))


def situations(essays):
    """Seeded pairs of (text, span), the true source first where there is one."""
    random = Random(0)
    usable = [text for text in essays if paragraphs(text)]
    for _ in range(TRIALS):
        source, host, third = random.sample(usable, 3)
        span = random.choice(paragraphs(source))
        paragraph = source[slice(*span)]
        yield "pasted", (source, span), paste(paragraph, host, random)
        yield "both from outside", paste(paragraph, third, random), paste(paragraph, host, random)
        yield "excerpt handed in", (source, span), (paragraph, (0, len(paragraph)))
        yield "whole essay added to", (source, (0, len(source))), paste(source, host, random)


def trials(data, prompt, others):
    """Each situation among each kind of class. The classmates are other essays than those pasted between."""
    essays = list(read(data / "classroom" / f"{prompt}-clean" / "essays").values())
    class_of = documents(read(data / "classroom" / prompt / "essays"))
    classes = {name: dict(list(class_of.items())[:size]) for name, size in CLASS_SIZES.items()} | {MIXED: others}
    for name, classmates in classes.items():
        for situation, (a, in_a), (b, in_b) in situations(essays):
            yield name, situation, lead("a", "b", in_a, in_b), classmates, documents({"a": a, "b": b})


def training_rows(trials):
    """The evidence, whether it favours a true source, and whether there is none; with a class and without."""
    rows, sampled = defaultdict(list), {}
    for name, situation, pair, classmates, two in trials:
        if name not in sampled:
            sampled[name] = sample_classmates([], classmates)
        first, second = sides(two["a"], two["b"], pair.passages)
        if situation in ("pasted", "both from outside") and first.has_own_text and second.has_own_text:
            evidence = weigh(first, second, sampled[name])
            outside = situation != "pasted"
            rows[evidence.with_class].append((evidence.values, evidence.favoured is first and not outside, outside))
    return rows


def fit(rows, luck):
    values, right, outside = map(np.array, zip(*rows, strict=True))
    model = LogisticRegression().fit(values, right)
    bar = np.quantile(model.predict_proba(values[outside])[:, 1], 1 - luck)
    return Scales(model.coef_[0].round(3).tolist(), round(float(model.intercept_[0]), 3), round(float(bar), 3))


def fit_on(rows, prompts):
    return {
        key: fit([row for prompt in prompts for row in rows[prompt][key]], luck) for key, luck in NAMED_BY_LUCK.items()
    }


def outcome(pair, source):
    return "undecided" if pair.source is None else "right" if pair.source == source else "wrong"


def score_trials(trials, results):
    sampled = {}
    for name, situation, pair, classmates, two in trials:
        if name not in sampled:
            sampled[name] = sample_classmates([], classmates)
        with patch("ownwords.direction.leads.sample_classmates", lambda *_, name=name: sampled[name]):
            [pair] = with_sources([pair], two)
        results[f"{situation}, {name}"][outcome(pair, "a" if situation != "both from outside" else None)] += 1


def score_class(folder, exact, results):
    """The planted cases that `check` finds; and all of them, as if it had found each one's exact place."""
    cases = json.loads((folder / "truth.json").read_text(encoding="utf-8"))["cases"]
    found = check([folder / "essays"], assignment=list(folder.glob("assignment.*")), exact=exact).leads
    kinds = ["heavy" if case["kind"] in REWORDED else "copy" for case in cases]
    told = [
        lead(*itemgetter("copy", "source", "copy_span", "source_span")(c), k) for c, k in zip(cases, kinds, strict=True)
    ]
    told = with_sources(told, documents(read(folder / "essays")))
    for how, leads in (("check", found), ("true spans", told)):
        by_names = {frozenset(Path(path).stem for path in (pair.a, pair.b)): pair for pair in leads}
        for case in cases:
            if pair := by_names.get(frozenset((case["copy"], case["source"]))):
                source = pair.a if Path(pair.a).stem == case["source"] else pair.b
                for kind in (case["kind"], "all reworded" if case["kind"] in REWORDED else "all copied"):
                    results[f"{how}, {kind}"][outcome(pair, source)] += 1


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
            f"{name:46} {right:4}/{len(said):<4} right {right / len(said):4.0%} ({low:.0%} to {high:.0%})"
            f"  wrong {wrong:3} {wrong / len(said):5.1%}"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--refit", action="store_true", help="write the values fitted on all prompts, and stop")
    parser.add_argument("--time", action="store_true", help="only time direction at scale")
    parser.add_argument("--exact", action="store_true", help="run check on words alone")
    arguments = parser.parse_args()
    scale = read(arguments.data / "scale")
    if arguments.time:
        return time_at_scale(scale)
    folders = sorted((arguments.data / "classroom").iterdir())
    prompts = [folder.name for folder in folders if not folder.name.endswith("-clean")]
    in_classes = {text.strip() for folder in folders for text in read(folder / "essays").values()}
    others = documents({name: text for name, text in list(scale.items())[:400] if text.strip() not in in_classes})
    rows = {prompt: training_rows(trials(arguments.data, prompt, others)) for prompt in prompts}
    if arguments.refit:
        scales = fit_on(rows, prompts)
        values = {"with a class": scales[True]._asdict(), "two texts": scales[False]._asdict()}
        Path(str(files("ownwords.direction") / "scales.json")).write_text(json.dumps(values, indent=1) + "\n")
        return print(values)
    results = defaultdict(Counter)
    for prompt in prompts:
        with patch("ownwords.direction.verdict.fitted", fit_on(rows, sorted(set(prompts) - {prompt})).get):
            score_trials(trials(arguments.data, prompt, others), results)
            score_class(arguments.data / "classroom" / prompt, arguments.exact, results)
    return show(results)


if __name__ == "__main__":
    main()
