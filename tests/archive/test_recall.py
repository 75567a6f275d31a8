import subprocess
import sys
from pathlib import Path

import pytest
from archives import canvas, essays, example, files, moodle, named, prose

from ownwords import UsageError, check
from ownwords.api import archive
from ownwords.archive import shards
from ownwords.archive.meaning import worded
from ownwords.archive.recall import recall
from ownwords.intake import load
from ownwords.linguistics.encoder import OnnxEncoder
from ownwords.linguistics.encoding import Encoding
from ownwords.schedule import on_threads

PASSAGE = prose("passage", 8)


@pytest.fixture
def store(tmp_path):
    return tmp_path / "archive"


def keep(store, work, label="2025", **options):
    return archive.add(store, work, label=label, exact=True, **options)


def against(store, work, **options):
    return check(work, archive=store, exact=True, **options)


def test_a_copied_passage_is_a_lead_and_the_archived_text_its_source(store):
    keep(store, essays(2025) | {"old.txt": f"{prose('old')} {PASSAGE}"})
    report = against(store, essays(2026) | {"new.txt": f"{PASSAGE} {prose('new')}"})
    [lead] = report.leads
    assert (lead.a, lead.b, lead.source) == ("new.txt", "archive/2025/old.txt", "archive/2025/old.txt")
    assert [(one.path, one.label) for one in report.references] == [(lead.b, "2025")]
    assert report.references[0].text[slice(*lead.passages[0].b)] == PASSAGE
    assert "The archive, which holds 7 texts." in report.searched


def test_archived_texts_are_not_compared_with_each_other(store):
    keep(store, {"one.txt": PASSAGE + prose(1), "two.txt": PASSAGE + prose(2)})
    report = against(store, essays(2026))
    assert (report.pairs, report.references) == ([], [])


def test_a_check_changes_nothing_in_the_archive(store):
    keep(store, essays(2025))
    before = files(store)
    assert against(store, {"new.txt": prose((2025, 1))}).leads
    assert files(store) == before


def test_a_passage_that_hundreds_hold_is_still_found_and_brings_few_of_them(store):
    keep(store, {f"{number}.txt": f"{prose(number, 5)} {PASSAGE * (number < 200)}" for number in range(600)})
    assert 0 < len(against(store, essays(2026) | {"new.txt": f"{PASSAGE} {prose('new')}"}).leads) <= 15


def test_every_source_of_a_long_collage_is_found(store):
    keep(store, essays(2025, 30))
    thesis = " ".join(f"{prose(('own', at), 15)} {prose((2025, at), 8)}" for at in range(25))
    assert len(against(store, {"thesis.txt": thesis}).leads) == 25


def test_last_years_reading_is_seen_to_be_common(store):
    words = prose("reading", 5).split()
    whole = {"old.txt": f"{prose('old')} {' '.join(words)}"}
    new = essays(2026) | {"new.txt": f"{' '.join(words)} {prose('new')}"}
    keep(store, whole)
    assert against(store, new).leads
    keep(store, {f"{at}.txt": f"{prose(at)} {' '.join(words[at % 7 * 5 :][:20])} {prose(-at)}" for at in range(1, 60)})
    assert not against(store, new).leads


@pytest.mark.parametrize("anonymise", [False, True])
def test_the_prompt_that_last_years_class_repeated_is_no_lead_for_one_essay(store, anonymise):
    keep(store, {name: f"{PASSAGE} {text}" for name, text in essays(2025, 12).items()})
    report = against(store, {"late.txt": f"{PASSAGE} {prose('late')}"}, anonymise=anonymise)
    assert (report.leads, len(report.notes)) == ([], 1)
    [lead] = against(store, {"late.txt": f"{PASSAGE} {prose('late')} {prose((2025, 3), 8)}"}).leads
    assert (lead.b, lead.words) == ("archive/2025/2025-3.txt", 80)


def test_a_passage_that_both_years_hold_is_still_shown_as_common(store):
    keep(store, {name: f"{PASSAGE} {text}" for name, text in essays(2025, 12).items()})
    report = against(store, {name: f"{PASSAGE} {text}" for name, text in essays(2026, 12).items()})
    assert (report.leads, len(report.common)) == ([], 1)


def test_results_do_not_depend_on_how_the_archive_is_divided(tmp_path, monkeypatch):
    old = {f"{number}.txt": f"{prose(number)} {prose(f'shared {number % 3}', 6)}" for number in range(45)}
    new = essays(2026) | {"a.txt": prose(7)[:700] + prose("a"), "b.txt": prose("shared 1", 6) + prose("b")}
    keep(tmp_path / "whole", old)
    monkeypatch.setattr(shards, "SHARD_CHARACTERS", 20_000)
    keep(tmp_path / "parts", old)
    assert len(list((tmp_path / "parts").glob("*.words"))) > 3
    assert against(tmp_path / "parts", new).pairs == against(tmp_path / "whole", new).pairs != []


def test_the_report_holds_only_the_matched_excerpt(store, tmp_path):
    keep(store, {"old.txt": f"A private remark about Grandmother. {prose('old')} {PASSAGE}"} | essays(2025))
    against(store, {"new.txt": f"{PASSAGE} {prose('new')}"}, out=tmp_path / "out")
    written = b"".join(file.read_bytes() for file in (tmp_path / "out").glob("*.*"))
    assert b"old.txt" in written
    assert b"Grandmother" not in written
    assert b"2025-1.txt" not in written


@pytest.mark.parametrize("anonymise", [False, True])
def test_a_students_own_work_is_reuse_and_no_lead(store, tmp_path, anonymise):
    keep(store, canvas(tmp_path / "old", [("hartzoe", 11, PASSAGE + prose(1)), ("marshbo", 12, prose(2))]))
    new = canvas(tmp_path / "new", [("vancezoe", 11, prose(3) + PASSAGE), ("marshbo", 13, prose(2))])
    report = against(store, new, anonymise=anonymise)
    [reuse], [lead] = report.reuse, report.leads
    texts = {document.path: document.text for document in report.documents}
    assert (texts[reuse.a], texts[lead.a]) == (prose(3) + PASSAGE, prose(2))  # a new name; a namesake
    assert (reuse.flagged, report.shares[reuse.a].matched) == (False, 0)


def test_a_name_identifies_a_student_across_systems(store, tmp_path):
    keep(store, canvas(tmp_path / "old", [("hartzoe", 11, prose(1)), ("marshbo", 12, prose(2))]))
    report = against(store, moodle(tmp_path / "new", [("Zoë Hart", prose(1)), ("Al Vance", prose(3))]))
    assert (len(report.reuse), report.leads) == (1, [])


@pytest.mark.parametrize("twice", ["old", "new"])
def test_a_name_that_two_students_bear_identifies_neither(store, tmp_path, twice):
    classes = {side: [("Bo Marsh", prose(1)), ("Al Vance", prose(side))] for side in ("old", "new")}
    classes[twice].append(("Bo Marsh", prose(2)))
    keep(store, moodle(tmp_path / "old", classes["old"]))
    report = against(store, moodle(tmp_path / "new", classes["new"]))
    assert (report.reuse, len(report.leads)) == ([], 1)


def test_two_assignments_added_together_make_no_namesakes(store, tmp_path):
    moodle(tmp_path / "old" / "first", [("Bo Marsh", prose(1)), ("Al Vance", prose(2))])
    moodle(tmp_path / "old" / "second", [("Al Vance", prose(3)), ("Bo Marsh", prose(4))])
    keep(store, tmp_path / "old")
    report = against(store, moodle(tmp_path / "new", [("Bo Marsh", prose(1)), ("Cy Li", prose(5))]))
    assert (len(report.reuse), report.leads) == (1, [])


def test_neither_a_file_name_nor_a_submission_id_is_an_identity(store, tmp_path):
    keep(store, {"essay.txt": prose(1), "other.txt": prose(2)})
    keep(store, moodle(tmp_path / "old", [("Bo Marsh", prose(3)), ("Al Vance", prose(4))]), "2024")
    assert len(against(store, {"essay.txt": prose(1)}).leads) == 1
    assert len(against(store, moodle(tmp_path / "new", [("Cy Li", prose(3)), ("Di Ng", prose(5))])).leads) == 1


@pytest.mark.parametrize("renamed", [False, True])
def test_an_archived_class_is_recognised_and_keeps_its_own_leads(store, renamed):
    work = essays(2025, 20) | {"a.txt": PASSAGE + prose("a"), "b.txt": prose("b") + PASSAGE}
    keep(store, work)
    work = {f"{'x' * renamed}{name}": text for name, text in work.items()}
    report = against(store, work)
    assert named(report.leads) == named(check(work, exact=True).leads) != []
    assert "already in the archive" in report.notes[-1]


def test_a_latecomer_to_an_archived_class_cannot_hide_behind_it(store):
    keep(store, essays(2025, 8))
    report = against(store, essays(2025, 6) | {"late.txt": prose((2025, 7))})
    assert named(report.leads) == [("late.txt", "archive/2025/2025-7.txt")]


def test_an_essay_revised_since_its_class_was_archived_does_not_accuse_itself(store):
    keep(store, essays(2025))
    report = against(store, essays(2025) | {"2025-2.txt": f"{prose((2025, 2))} {prose('more', 3)}"})
    assert (report.leads, named(report.reuse)) == ([], [("2025-2.txt", "archive/2025/2025-2.txt")])


def test_several_who_hand_in_last_years_essays_are_no_archived_class(store):
    keep(store, essays(2025, 4))
    report = against(store, essays(2026, 2) | {f"copy-{at}.txt": prose((2025, at)) for at in range(3)})
    assert (len(report.leads), report.notes) == (3, [])


@pytest.mark.parametrize("labels", [("autumn", "spring"), ("2025", "2026")])
def test_an_earlier_years_work_is_never_named_as_the_copy(store, labels):
    years = [essays(2025) | {"first.txt": PASSAGE + prose(1)}, essays(2026) | {"second.txt": prose(2) + PASSAGE}]
    for at in (1, 0) if labels[0].isdigit() else (0, 1):
        keep(store, years[at], labels[at])
    assert [lead.source for lead in against(store, years[0]).leads] == [None]
    assert [lead.source for lead in against(store, years[1]).leads] == [f"archive/{labels[0]}/first.txt"]


def test_anonymising_hides_former_students_and_keeps_the_unmatched_out_of_the_key(store, tmp_path):
    old = [("Quentin Oldfield", f"Quentin Oldfield wrote this. {PASSAGE}"), ("Ursula Unseen", prose(2))]
    keep(store, moodle(tmp_path / "old", old))
    new = moodle(tmp_path / "new", [("Al Vance", prose(3) + PASSAGE), ("Cy Li", prose(4) + prose(2)[:36])])
    assert against(store, new, anonymise=True, out=tmp_path / "out").leads
    assert not any(b"Oldfield" in file.read_bytes() for file in (tmp_path / "out").glob("*.*"))
    key = (tmp_path / "out-key.csv").read_text(encoding="utf-8")
    assert "Quentin Oldfield" in key
    assert "Ursula" not in key


def test_a_rewritten_essay_is_retrieved_by_meaning(store):
    polished = sorted((Path(__file__).parents[1] / "texts" / "polished").iterdir())
    archive.add(store, {file.name: file.read_text("utf-8") for file in polished[:5]} | {"e": example("ezra-pebble")})
    rewritten = load({"fern.txt": example("fern-inkwell")})
    assert not recall(store, rewritten, [], None, on_threads).references
    assert "e" in [one.student for one in recall(store, rewritten, [], Encoding(), on_threads).references]


def test_archived_texts_are_not_encoded_again(store, monkeypatch):
    archive.add(store, {"ada.txt": example("ada-quill")})
    earlier = recall(store, load({"bram.txt": example("bram-thistle")}), [], Encoding(), on_threads)
    [encoder] = {encoder for encoder, _ in earlier.vectors}
    [document], model = earlier.references, OnnxEncoder("no such model")
    monkeypatch.setattr(OnnxEncoder, "identity", encoder)
    assert earlier.knowing(Encoding()).stored(model, document, worded(document)).shape[1] == 384
    document.text = document.text.replace("the", "█")
    assert earlier.knowing(Encoding()).stored(model, document, worded(document)) is None


def test_exact_needs_no_model_and_a_full_check_says_what_it_could_not_search(store):
    code = """import sys, ownwords.api.archive as archive, ownwords
archive.add(sys.argv[1], {"old.txt": sys.argv[2]}, exact=True)
assert ownwords.check({"new.txt": sys.argv[2]}, archive=sys.argv[1], exact=True).leads
assert not {"onnxruntime", "tokenizers", "faiss", "huggingface_hub", "dask", "scipy"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", code, store, PASSAGE], check=True)
    report = check({"new.txt": PASSAGE}, archive=store)
    assert report.leads
    assert any("1 text added to the archive with --exact" in sentence for sentence in report.not_searched)


def test_a_missing_archive_or_a_report_inside_it_is_refused(store):
    with pytest.raises(UsageError, match="no archive"):
        against(store, essays(2026))
    assert not store.exists()
    keep(store, essays(2025))
    with pytest.raises(UsageError, match="inside the archive"):
        against(store, essays(2026), out=store / "out")
