"""Matching on words, through the public function."""

import os
import re
import subprocess
import sys
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest
from classes import EXAMPLES, example, excerpts, inserted, leads, longest_paragraph, only, paragraphs, polished, texts
from trees import write
from writers import Writer

import ownwords
from ownwords import intake
from ownwords.judge.evidence import Work
from ownwords.run import run


def check(essays, **options):
    return ownwords.check(essays, exact=True, **options)


def with_copy(count, change=str):
    essays = polished(count)
    copy = change(longest_paragraph(essays["01"]))
    return essays | {"02": inserted(essays["02"], copy)}, copy


def misspelt(text):
    random = Random(1)
    return " ".join(w[:2] + w[3] + w[2] + w[4:] if len(w) > 5 and random.random() < 0.5 else w for w in text.split())


@pytest.mark.parametrize("count", [2, 5, 30])
@pytest.mark.parametrize(
    "change",
    [
        str,
        misspelt,
        lambda text: text.translate(str.maketrans("aeo", "аео")),
        lambda text: text.replace("e", "e\u200b"),
    ],
)
def test_a_pasted_paragraph_is_found_to_the_character(count, change):
    essays, copy = with_copy(count, change)
    essays["02"] = "😀 e\u0301 " + essays["02"]
    report = check(essays)
    assert leads(report) == only(("01", "02"))
    assert excerpts(report, report.leads[0], "02") == [copy]
    assert excerpts(report, report.leads[0], "01") == [longest_paragraph(essays["01"])]
    assert [passage.kind for passage in report.leads[0].passages] == ["copy"]


@pytest.mark.parametrize("count", [2, 5, 30])
def test_honest_essays_give_no_lead(count):
    assert not check(polished(count)).leads


@pytest.mark.parametrize(("count", "words"), [(2, 35), (30, 30)])
def test_a_short_distinctive_passage_is_a_lead(count, words):
    essays, _ = with_copy(count, lambda text: " ".join(text.split()[:words]))
    assert leads(check(essays)) == only(("01", "02"))


def test_three_scattered_sentences_are_a_lead_where_one_is_not():
    essays = polished()
    taken = [one for one in re.split(r"(?<=\.)\s+", essays["01"]) if 12 <= len(one.split()) <= 18][::2][:3]
    first, second, third, *rest = paragraphs(essays["02"])
    scattered = [f"{first} {taken[0]}", f"{second} {taken[1]}", f"{third} {taken[2]}", *rest]
    assert leads(check(essays | {"02": "\n\n".join(scattered)})) == only(("01", "02"))
    assert not check(essays | {"02": "\n\n".join([scattered[0], second, third, *rest])}).leads


def test_sentences_in_several_files_of_one_student_add_up(tmp_path):
    essays = polished()
    taken = [one for one in re.split(r"(?<=\.)\s+", essays["01"]) if 12 <= len(one.split()) <= 18][::2][:3]
    files = {f"{name}/essay.txt": text for name, text in essays.items() if name != "02"}
    files |= {f"02/{at}.txt": f"{paragraphs(essays['02'])[at]} {sentence}" for at, sentence in enumerate(taken)}
    report = check(write(tmp_path, files), per_folder=True)
    assert len(report.cases) == 1
    assert {Path(path).parent.name for lead in report.leads for path in (lead.a, lead.b)} == {"01", "02"}


def test_reordered_paragraphs_are_all_found():
    essays = polished()
    report = check(essays | {"02": "\n\n".join(reversed(paragraphs(essays["01"])))})
    assert report.shares["02"].matched > 0.97


def test_one_paragraph_in_a_very_long_essay():
    essays, copy = with_copy(5)
    writer = Writer(1)
    essays["02"] = "\n\n".join([writer.write(30_000), copy, writer.write(30_000)])
    report = check(essays)
    assert excerpts(report, report.leads[0], "02") == [copy]


def test_two_copies_of_a_long_essay_are_one_passage():
    text = Writer(2).write(20_000)
    (lead,) = check({"a": text, "b": text}).leads
    assert (len(lead.passages), lead.words, lead.overlap) == (1, 20_000, 1)


def test_an_essay_that_repeats_itself_is_found_whole():
    text = (longest_paragraph(polished()["01"]) + "\n\n") * 300
    report = check({"a": text, "b": text})
    assert report.shares["a"].matched > 0.99


@pytest.mark.parametrize("language", ["chinese", "japanese"])
def test_unspaced_languages(language):
    assert leads(check(texts(language))) == only(("essay-1", "essay-3"))


def test_dutch():
    assert leads(check(texts("dutch"))) == only(("essay-1", "reworded"))


def test_sources_are_not_compared_with_each_other():
    essays = polished()
    sources = {"book": essays["29"], "same book": essays["29"], "page": essays["30"]}
    report = check({"01": inserted(essays["01"], longest_paragraph(essays["30"]))}, sources=sources)
    assert [(lead.a, lead.b, lead.source) for lead in report.leads] == [("01", "page", "page")]


def test_a_collage_is_recognised():
    essays = polished()
    parts = [*paragraphs(essays["01"])[:2], *paragraphs(essays["02"])[-2:], paragraphs(essays["03"])[0]]
    report = check(essays | {"03": "\n\n".join(parts)})
    assert [(collage.path, set(collage.parts)) for collage in report.collages] == [("03", {"01", "02"})]


def test_permitted_collaborators_are_no_lead():
    report = check(with_copy(5)[0], collaborators=[["01", "02"]])
    assert not report.leads
    assert report.pairs[0].note == "permitted collaborators"


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize("odd", ["?!", "One.", "😀 " * 50, "-" * 500, "a " * 3000, "█████ ████████ ██████ ███ █████."])
def test_odd_texts_are_no_leads_and_no_crash(odd, exact):
    for essays in ({"odd": odd}, {"odd": odd, "01": example("ada-quill")}):
        assert not ownwords.check(essays, exact=exact).leads


def test_a_text_too_short_to_judge_says_so():
    report = check(polished(2) | {"brief": "Tablets are good."})
    assert "Too short" in next(document.reason for document in report.documents if document.path == "brief")


def test_the_callers_documents_stay_as_they_were():
    documents = intake.load(with_copy(5)[0] | {"brief": "Tablets are good."})
    before = deepcopy(documents)
    assert run(Work(documents)).leads
    assert documents == before


def test_a_run_reports_its_stages_and_can_be_cancelled_at_any(tmp_path):
    seen = []
    check(polished(5), progress=seen.append)
    assert {"Matching words", "Weighing the evidence"} <= {progress.doing for progress in seen}
    for stage in {progress.doing for progress in seen}:

        def cancel(progress, stage=stage):
            if progress.doing == stage:
                raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            check(polished(5), progress=cancel, out=tmp_path)
    assert not list(tmp_path.glob("report.*"))


def test_names_and_order_change_nothing():
    essays, _ = with_copy(30, misspelt)
    renamed = {f"x{99 - int(name)}": text for name, text in reversed(essays.items())}
    one, other = ([(pair.strength, pair.passages) for pair in check(given).pairs] for given in (essays, renamed))
    assert one == other


@pytest.mark.parametrize("options", [["--exact"], []])
def test_hash_seed_and_thread_count_change_nothing(tmp_path, options):
    for turn in (1, 2):
        script = f"import ownwords.schedule as s; s.cores = lambda: {turn**2}; from ownwords.cli import main; main()"
        arguments = [
            "check",
            EXAMPLES / "essays",
            "--sources",
            EXAMPLES / "sources",
            "--out",
            tmp_path / f"{turn}",
            *options,
        ]
        environment = os.environ | {"PYTHONHASHSEED": f"{turn}", "OPENBLAS_NUM_THREADS": f"{turn}"}
        subprocess.run([sys.executable, "-c", script, *arguments], env=environment, check=True, capture_output=True)
    assert (tmp_path / "1/report.json").read_bytes() == (tmp_path / "2/report.json").read_bytes()


def test_one_essay_alone_is_not_called_clean():
    assert "Nothing was compared" in repr(check(polished(1)))
    assert "Nothing stands out" in repr(check(polished(1), sources={"book": example("ada-quill")}))
