import csv
import errno
import io
import json
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from sample_coursework import holding, rewrite
from sample_findings import ARCHIVED, COPIED, FILLER, PRIVATE, READING, document, everything, pair, passage, report

from ownwords.errors import OwnwordsError, UsageError

NAMES = ["pairs.csv", "report.html", "report.json", "students.csv"]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def rows(path, **options):
    return list(csv.DictReader(io.StringIO(path.read_bytes().decode("utf-8-sig"), newline=""), **options))


def test_the_json_has_the_promised_fields_and_no_essay_text(tmp_path):
    everything().save(tmp_path)
    text = (tmp_path / "report.json").read_text("utf-8")
    saved = json.loads(text)
    documents = {one["student"]: one for one in saved["documents"]}
    assert documents["Ivo Candle"].items() >= {"status": "unreadable", "matched": None, "disguises": []}.items()
    assert documents["Gus Tumble"]["disguises"] == [{"kind": "hidden-text", "span": [8, 8], "how": "white text"}]
    first = saved["pairs"][0]
    assert (first["a"], first["flagged"], first["source"]) == ("essays/bram-thistle.txt", True, "essays/ada-quill.txt")
    assert first["passages"][0].items() >= {"a": [0, 41], "b": [0, 41], "kind": "copy", "excused": True}.items()
    assert saved["groups"][0] == {"members": ["essays/ada-quill.txt", "essays/bram-thistle.txt"]}
    assert saved["authorship"][0].items() >= {"file": "essays/zoë-fable.txt", "verdict": "inconsistent"}.items()
    assert not [words for words in (COPIED, "padding to fool", "cars are loud") if words in text]


def test_the_spreadsheets_open_in_excel_and_never_clear_an_unread_file(tmp_path):
    everything().save(tmp_path)
    assert (tmp_path / "students.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    students = {row["student"]: row for row in rows(tmp_path / "students.csv")}
    assert [students[name]["matched_percent"] for name in ("Zoë Fable", "Ivo Candle")] == ["0", ""]
    assert [students[name]["leads"] for name in ("Cleo Marsh", "Gus Tumble", "Ivo Candle")] == ["2", "0", ""]
    assert [row["finding"] for row in rows(tmp_path / "pairs.csv")] == [*["lead"] * 5, "near miss", "own earlier work"]


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@SUM(1)", " =1", "\t=1", "\r=1", "＝1", "a;=1", 'a;"=1', "a\n=1"]
)
@pytest.mark.parametrize("delimiter", ",;\t")
def test_no_cell_is_a_formula_whichever_separator_the_spreadsheet_assumes(tmp_path, name, delimiter):
    a, b = document(name, COPIED, path=name, reason=name), document("B", COPIED)
    report([a, b], pairs=[pair(a, b, passage(a, b, COPIED), source=name, note=name)]).save(tmp_path)
    for table in ("pairs.csv", "students.csv"):
        text = (tmp_path / table).read_bytes().decode("utf-8-sig")
        cells = [cell for row in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter) for cell in row]
        assert "1" in text
        assert not [cell for cell in cells if re.match(r"\s*[-=+@＝]", cell)]


def test_only_the_matched_part_of_archived_work_is_in_any_output(tmp_path):
    findings = everything()
    findings.save(tmp_path)
    outputs = [*(content.decode() for content in contents(tmp_path).values()), repr(findings), findings._repr_html_()]
    assert not [output for output in outputs if PRIVATE[10:] in output]
    assert f'[[{len(PRIVATE) + 1},"{ARCHIVED}"]]' in (tmp_path / "report.html").read_text("utf-8")


def test_the_page_holds_only_the_text_that_it_shows(tmp_path):
    page = everything().save(tmp_path).read_text("utf-8")
    assert READING in page
    assert "Nobody else wrote" not in page
    assert "a hidden menu" not in page
    assert json.dumps(FILLER * 2)[1:-1] not in page  # the rest of the long source


def test_a_class_of_200_long_essays_is_under_two_megabytes(tmp_path):
    essays = [document(f"S{number}", f"{FILLER * 4}{COPIED}{FILLER * 3}") for number in range(200)]
    pairs = [
        pair(a, b, passage(a, b, COPIED), flagged=number < 40)
        for number, (a, b) in enumerate(zip(essays[::2], essays[1::2], strict=True))
    ]
    assert report(essays, pairs=pairs).save(tmp_path).stat().st_size < 2_000_000


def test_numpy_numbers_and_undecodable_file_names_are_saved(tmp_path):
    a, b = document("A", COPIED, path="caf\udce9.txt"), document("B", COPIED)
    lead = replace(pair(a, b, passage(a, b, COPIED)), overlap=np.float32(0.5), words=np.int32(3), flagged=np.True_)
    for _ in range(2):
        report([a, b], pairs=[lead]).save(tmp_path)
    saved = json.loads((tmp_path / "report.json").read_bytes())["pairs"][0]
    assert saved.items() >= {"a": a.path, "overlap": 0.5, "words": 3, "flagged": True}.items()


def test_a_rerun_writes_the_same_bytes_and_touches_nothing_else(tmp_path):
    everything().save(tmp_path)
    assert sorted(contents(tmp_path)) == NAMES
    (tmp_path / "marks.csv").write_text("mine")
    before = contents(tmp_path)
    report([document("A", "Other.")]).save(tmp_path)
    assert contents(tmp_path) != before
    everything().save(str(tmp_path))
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", NAMES)
def test_someone_elses_file_is_never_replaced(tmp_path, name):
    (tmp_path / name).write_text("student,file,mark\nAda,a.txt,9\n")
    before = contents(tmp_path)
    with pytest.raises(UsageError, match=f"{name}.*Move or rename"):
        everything().save(tmp_path)
    assert contents(tmp_path) == before


def test_a_table_saved_again_by_excel_is_replaced_unless_it_has_gained_a_column(tmp_path):
    everything().save(tmp_path)
    table = tmp_path / "students.csv"
    table.write_bytes(table.read_bytes()[3:].replace(b",", b";"))
    everything().save(tmp_path)
    table.write_bytes(table.read_bytes().replace(b"\r\n", b",mark\r\n"))
    with pytest.raises(UsageError):
        everything().save(tmp_path)


def test_a_file_is_not_a_folder(tmp_path):
    (tmp_path / "out").write_text("mine")
    with pytest.raises(UsageError, match="Name a folder"):
        everything().save(tmp_path / "out")


@pytest.mark.parametrize(
    ("earlier", "step", "call"),
    [
        (earlier, *step)
        for earlier, moves in ((True, 8), (False, 4))
        for step in [("write_bytes", 3), *(("replace", call + 1) for call in range(moves))]
    ],
)
@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_failure_at_any_step_leaves_the_folder_as_it_was(tmp_path, monkeypatch, earlier, step, call, fault):
    if earlier:
        report([document("A", "Other.")]).save(tmp_path)
    before, real, calls = contents(tmp_path), getattr(Path, step), iter(range(1, 99))

    def failing(*arguments):
        if next(calls) == call:
            raise fault
        return real(*arguments)

    monkeypatch.setattr(Path, step, failing)
    with pytest.raises((OwnwordsError, KeyboardInterrupt)):
        everything().save(tmp_path)
    assert contents(tmp_path) == before


def test_every_holder_of_a_passage_has_as_many_leads_in_the_spreadsheet(tmp_path):
    holding(*"ABCDEFG").save(tmp_path)
    assert [row["leads"] for row in rows(tmp_path / "students.csv")] == ["6"] * 7
    (case,) = json.loads((tmp_path / "report.json").read_bytes())["cases"]
    assert (len(case["holders"]), len(case["leads"]), case["source"]) == (7, 6, None)


def test_the_json_pairs_a_rewrites_sentences_and_holds_no_phrase(tmp_path):
    findings = rewrite()
    findings.save(tmp_path)
    text = (tmp_path / "report.json").read_text("utf-8")
    (found,) = findings.pairs[0].passages
    assert json.loads(text)["pairs"][0]["passages"][0]["sentences"] == [[[*a], [*b]] for a, b in found.sentences]
    assert found.phrase not in text


def test_a_spreadsheet_of_the_first_release_is_replaced(tmp_path):
    header = "student,file,status,words,matched_percent,assignment_percent,leads,disguises,authorship,reason"
    (tmp_path / "students.csv").write_text(f"\ufeff{header}\n", "utf-8")
    findings = holding("A", "B")
    findings.shares["essays/a.txt"] = replace(findings.shares["essays/a.txt"], common=0.5)
    findings.save(tmp_path)
    assert [row["common_percent"] for row in rows(tmp_path / "students.csv")] == ["50", "0"]
