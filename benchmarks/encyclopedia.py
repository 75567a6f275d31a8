"""Measure how much copying from a library `check` finds, and at what cost.

    python benchmarks/encyclopedia.py DATA WORK {recall,finds,clean,kiwix,padded,cost} [--exact]

DATA holds the unpacked benchmarks. WORK keeps reports, their caches and the padded library between runs.
"""

import argparse
import html
import json
import os
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np
from corpora import classes, false_leads, names, planted, truth_of
from libzim.reader import Archive
from libzim.writer import Creator, Hint, Item, StringProvider

from ownwords import check, intake
from ownwords.library.prose import prose
from ownwords.library.retrieval import candidates
from ownwords.library.stretches import stretches
from ownwords.library.zim import Zim

PADDED = 200_000  # articles


class Page(Item):
    def __init__(self, path, title, content):
        super().__init__()
        self.path, self.title, self.content = path, title, content

    def get_path(self):
        return self.path

    def get_title(self):
        return self.title

    def get_mimetype(self):
        return "text/html"

    def get_contentprovider(self):
        return StringProvider(self.content)

    def get_hints(self):
        return {Hint.FRONT_ARTICLE: True}


def pad(original, padded):
    """Half of each added article's words are one real article's, so that it competes for the same queries."""
    archive, random = Archive(original), np.random.default_rng(0)
    items = [archive.get_entry_by_path(path).get_item() for path in Zim(original).paths()]
    pages = [Page(item.path, item.title, bytes(item.content).decode()) for item in items]
    articles = [np.array(words, dtype=object) for page in pages if (words := prose(page.content).split())]
    everything = np.concatenate(articles)
    with Creator(padded).config_indexing(True, "eng").config_nbworkers(1) as creator:
        for name in ("Title", "Language"):
            creator.add_metadata(name, archive.get_metadata(name).decode())
        for page in pages:
            creator.add_item(page)
        for number in range(PADDED - len(pages)):
            half = int(random.lognormal(np.log(45), 0.8)) + 10
            words = [*random.choice(articles[number % len(articles)], half), *random.choice(everything, half)]
            random.shuffle(words)
            content = f"<html><body><p>{html.escape(' '.join(words))}</p></body></html>"
            creator.add_item(Page(f"Padding_{number}", f"Padding {number}", content))


def padded_library(data, work):
    if not (padded := work / "padded.zim").exists():
        pad(data / "encyclopedia" / "wikipedia.zim", padded)
    return padded


def recall(data, work, exact, zim=None):
    """Retrieval alone, an essay at a time: is the true article opened, and is it kept for comparison?"""
    zim = Zim(zim or data / "encyclopedia" / "wikipedia.zim")
    for folder in (data / "encyclopedia" / "planted", data / "encyclopedia" / "answers"):
        essays = {Path(essay.path).stem: essay for essay in intake.load([folder / "essays"])}
        cases = [first for first, *_ in planted(truth_of(folder)).values()]
        opened, lost = 0, []
        for case in cases:
            with patch.object(Zim, "text", autospec=True, side_effect=Zim.text) as text:
                kept = candidates(zim, list(stretches(essays[case["copy"]])))
            was_opened = case["source"] in {Path(call.args[1]).stem for call in text.call_args_list}
            opened += was_opened
            if case["source"] not in {Path(article.path).stem for article in kept}:
                lost.append((case["copy"], case["source"], case["kind"], "opened" if was_opened else "not opened"))
        print(f"{folder.name}: of {len(cases)} articles, {opened} opened, {len(cases) - len(lost)} kept; lost {lost}")


def finds(data, work, exact, zim=None):
    zim = zim or data / "encyclopedia" / "wikipedia.zim"
    for folder in (data / "encyclopedia" / "planted", data / "encyclopedia" / "answers"):
        with (
            patch.object(Zim, "search", autospec=True, side_effect=Zim.search) as search,
            patch.object(Zim, "text", autospec=True, side_effect=Zim.text) as text,
        ):
            report = check(folder / "essays", sources=zim, exact=exact, out=work / folder.name)
        truth, leads, essays = truth_of(folder), {names(lead) for lead in report.leads}, len(report.documents)
        missed = [(*sorted(key), cases[0]["kind"]) for key, cases in planted(truth).items() if key not in leads]
        calls = Counter("queries" if call.args[2] else "counts" for call in search.call_args_list)
        print(f"{folder.name}: {len(planted(truth)) - len(missed)} of {len(planted(truth))}; missed {missed}")
        print(f"  false leads: {[sorted(names(lead)) for lead in false_leads(truth, report)]}")
        print(
            f"  for each essay: {calls['queries'] / essays:.0f} queries, {calls['counts'] / essays:.0f} words counted, "
            f"{text.call_count / essays:.1f} articles opened"
        )


def clean(data, work, exact):
    """Prints every lead with an article, to be read."""
    school = [(folder, given) for _, folder, given in classes(data) if folder.name.endswith("-clean")]
    for folder, given in school + [(folder, []) for folder in sorted(data.glob("university/*/"))]:
        sources = [data / "encyclopedia" / "wikipedia.zim", *folder.glob("sources")]
        report = check(folder / "essays", assignment=given, sources=sources, exact=exact, out=work / folder.name)
        texts = {one.path: one.text for one in [*report.documents, *report.references]}
        pairs = [pair for pair in report.pairs if ".zim/" in pair.b]
        print(f"{folder.name}: {sum(pair.flagged for pair in pairs)} leads of {len(pairs)} pairs with an article")
        for lead in (pair for pair in pairs if pair.flagged):
            for passage in lead.passages:
                sides = texts[lead.a][slice(*passage.a)], texts[lead.b][slice(*passage.b)]
                print(" ", lead.a, lead.b, passage.kind, passage.excuse, *map(json.dumps, sides), sep="\n    ")


def kiwix(data, work, exact):
    """A paragraph of each of ten articles, pasted into essays."""
    essays = [path.read_text(encoding="utf-8") for path in sorted(data.glob("small/cell-phones-0/essays/*"))]
    for file in sorted(data.glob("encyclopedia/kiwix-*.zim")):
        zim = Zim(file)
        paragraphs = {path: max(zim.text(path).split("\n\n"), key=len) for path in zim.paths()}
        long = [(path, text) for path, text in paragraphs.items() if len(text.split()) >= 40]
        pasted = long[:: max(1, len(long) // 10)][:10]
        texts = {str(number): f"{essays[number]}\n\n{text}" for number, (_, text) in enumerate(pasted)}
        report = check(texts, sources=file, exact=exact)
        leads = {(lead.a, lead.b) for lead in report.leads}
        found = sum((str(number), f"{file.name}/{path}") in leads for number, (path, _) in enumerate(pasted))
        print(f"{file.name}: {found} of {len(pasted)}, in {len(leads)} leads", *report.not_searched, sep="\n  ")


def padded(data, work, exact):
    for job in (recall, finds):
        job(data, work, exact, padded_library(data, work))


def cost(data, work, exact):
    """The whole command on 30 of the planted essays, with no cached vectors. Run it on a quiet machine."""
    essays = sorted(data.glob("encyclopedia/planted/essays/*"))[:30]
    libraries = {
        "no library": None,
        "sample": data / "encyclopedia/wikipedia.zim",
        "padded": padded_library(data, work),
    }
    for name, zim in libraries.items():
        with TemporaryDirectory() as out:
            options = [*(["--sources", zim] if zim else []), *(["--exact"] if exact else []), "--out", out]
            command, start = [sys.executable, "-m", "ownwords", "check", *essays, *options], time.perf_counter()
            _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
        seconds, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
        print(f"{name}: {seconds:.1f} s, {cpu:.1f} s of CPU, {usage.ru_maxrss // 1024} MB, exit status {status}")


def main():
    jobs = {job.__name__: job for job in (recall, finds, clean, kiwix, padded, cost)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("--exact", action="store_true", help="match words alone")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    jobs[arguments.job](arguments.data, arguments.work, arguments.exact)


if __name__ == "__main__":
    main()
