"""Findings with one of everything that a report shows."""

from dataclasses import replace
from hashlib import sha256

from ownwords.explain.cases import cases
from ownwords.model.authorship import Authorship, Habit
from ownwords.model.document import Disguise, Document, Span
from ownwords.model.findings import Collage, CommonPassage, Findings, Group, Histogram, Pair, Passage, Share
from ownwords.report import Report

TASK = "Should the town close its centre to cars?"
COPIED = "A sensible town would plan for that mistake instead of hoping it never happens."
ORIGINAL = "The shops will lose the drivers who stop for bread on the way home."
REWORDED = "The stores will lose the motorists who stop for bread on the way home."
READING = "Streets were meeting places long before they were routes."
ARCHIVED = "Buses cannot turn in the square unless the fountain is moved."
PRIVATE = "Last year my family went through a divorce."
FILLER = "I have more to say about the road, and it goes on for a while.\n" * 40


def document(name, text, **fields):
    path = f"essays/{name.lower().replace(' ', '-')}.txt"
    digest = sha256(text.encode("utf-8", "surrogatepass")).hexdigest()
    return Document(**{"path": path, "text": text, "student": name, "submission": path, "sha256": digest} | fields)


def span(document, text):
    start = document.text.index(text)
    return Span(start, start + len(text))


def passage(a, b, text, other=None, kind="copy", **fields):
    return Passage(span(a, text), span(b, other or text), kind, len(text.split()), **fields)


def pair(a, b, *passages, flagged=True, **fields):
    words = sum(one.words for one in passages if not one.excused)
    reason = f"They share {words} words that nobody else has."
    return Pair(a.path, b.path, flagged, 1.0, reason, list(passages), 0.2, words, 0.3, 0.25, **fields)


def report(documents, **fields):
    read = [one for one in documents if one.status == "read"]
    shares = {one.path: Share(len(one.text.split()), 0.0, 0.1) for one in read}
    findings = Findings(sorted(documents, key=lambda one: one.path), **{"shares": shares} | fields)
    findings.cases = cases(findings.leads, {one.path: one for one in (*documents, *findings.references)})
    return Report.of(findings)


def two(text_a, text_b, *spans, kind="copy"):
    """One lead between two texts."""
    a, b = document("Ada Quill", text_a), document("Bram Thistle", text_b)
    return report([a, b], pairs=[pair(a, b, *(Passage(Span(*x), Span(*y), kind, 5) for x, y in spans))])


def everything(late=()):
    ada = document("Ada Quill", f"{TASK}\n{COPIED}\n{FILLER}{ORIGINAL}\n{FILLER}", submitted="2026-11-10T09:30:00")
    bram = document(
        "Bram Thistle", f"{TASK}\n{REWORDED}\n{FILLER}{COPIED}\n{FILLER}", properties={"author": "Kit Vane"}
    )
    cleo = document("Cleo Marsh", "Parking is dear. Cycling is quick.", submitted="2026-11-12T10:00:00")
    dov = document("Dov Lantern", "Parking is dear. So I walk.", submitted="2026-11-11T10:00:00")
    ezra = document("Ezra Pebble", "Cycling is quick. So I ride.", submitted="2026-11-09T10:00:00")
    fern = document("Fern Inkwell", f"{READING} (Vale, 2019) {ARCHIVED}")
    hidden = Disguise("hidden-text", Span(8, 8), "padding to fool the checker", "white text")
    gus = document("Gus Tumble", "I like the market. It is loud.", disguises=(hidden,))
    hana = document("Hana Wren", f"{ARCHIVED} It is loud.", reason="Two pictures were not read.")
    zoe = document("Zoë Fable", "Nobody else wrote what I wrote here.")
    scan = document("Ivo Candle", "", status="unreadable", reason="It is a scan with no text layer.")
    book = document("Streets", f"{FILLER * 9}{READING}\n{FILLER * 9}", path="sources/streets.txt", role="source")
    old = document("Otis Past", f"{PRIVATE} {ARCHIVED} {PRIVATE}", path="2025/otis.txt", role="archive", label="2025")
    old.disguises, old.properties = (Disguise("hidden-text", Span(0, 0), PRIVATE),), {"author": PRIVATE}
    book.disguises = (Disguise("hidden-text", Span(0, 0), "a hidden menu"),)
    first = pair(
        bram,
        ada,
        passage(bram, ada, TASK, excuse="assignment"),
        passage(bram, ada, REWORDED, ORIGINAL, "light"),
        passage(bram, ada, COPIED),
        source=ada.path,
        direction=["The passage fits the style of Ada Quill's essay."],
        rare_words=["sensible"],
    )
    crowd = {one.path: [span(one, TASK)] for one in (ada, bram)}
    habit = Habit("semicolons", 8.2, 0.4, "Punctuation", "More semicolons")
    unlike = Authorship(zoe.path, zoe.student, -1.0, "inconsistent", "It scores below her earlier texts.")
    return report(
        [ada, bram, cleo, dov, ezra, fern, gus, hana, zoe, scan, *late],
        references=[book, old],
        pairs=[
            first,
            pair(cleo, dov, passage(cleo, dov, "Parking is dear."), source=dov.path),
            pair(fern, book, passage(fern, book, READING, cited=True)),
            pair(cleo, ezra, passage(cleo, ezra, "Cycling is quick.")),
            pair(fern, old, passage(fern, old, ARCHIVED), note="same student?"),
            pair(gus, hana, passage(gus, hana, "It is loud."), flagged=False),
        ],
        reuse=[pair(hana, old, passage(hana, old, ARCHIVED))],
        groups=[Group([ada.path, bram.path]), Group([cleo.path, dov.path, ezra.path])],
        collages=[Collage(cleo.path, {dov.path: 0.5, ezra.path: 0.5})],
        common=[CommonPassage(ada.path, span(ada, TASK), [*crowd], crowd)],
        histogram=Histogram([30, 4, 1, *[0] * 17, 1, *[0] * 79], 0.08, sampled=False),
        authorship=[
            replace(
                unlike,
                thresholds=(0.0, 1.0),
                own_scores=[1.5, 2.0],
                class_scores=[-2.0, -0.5, 0.2],
                honest_queried=0.0125,
                habits=[habit],
                notes=["One earlier text was set aside."],
            )
        ],
        searched=["Every essay was compared with every other."],
        not_searched=["The internet.", "Rewording in hana-wren.txt, which is in Welsh."],
        notes=["Gus Tumble handed in twice."],
    )
