import json
import os
import subprocess
import sys
import zipfile

import pytest
from courses import course, essay, save

from ownwords import UsageError, verify_authorship
from ownwords.cli import main


@pytest.fixture
def folder(tmp_path, monkeypatch):
    new, known = course(12, ghosts=[3], prefix="Ann Lee ")
    save([*new, *known], tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def queried(report):
    return [result.student for result in report.authorship if result.verdict == "inconsistent"]


def test_the_command_writes_a_report_and_names_the_essay(folder, capsys):
    assert main(["authorship", "new", "--known", "known"]) == 0
    assert "new/Ann Lee 3/essay.txt" in capsys.readouterr().out
    report = json.loads((folder / "ownwords-report/report.json").read_text(encoding="utf-8"))
    assert len(report["documents"]) == 48
    assert [row["file"] for row in report["authorship"] if row["verdict"] == "inconsistent"] == [
        "new/Ann Lee 3/essay.txt"
    ]


def test_the_function_writes_nothing(folder):
    assert queried(verify_authorship("new", known="known")) == ["Ann Lee 3"]
    assert sorted(os.listdir(folder)) == ["known", "new"]


def test_an_export_is_matched_to_the_folders(folder):
    with zipfile.ZipFile("moodle.zip", "w") as export:
        for number, path in enumerate(folder.glob("new/*/*")):
            export.write(path, f"{path.parent.name.upper()}_{900 + number}_assignsubmission_file/essay.txt")
    assert queried(verify_authorship("moodle.zip", known="known")) == ["ANN LEE 3"]


@pytest.mark.parametrize("new", ["new/Ann Lee 3", "new/Ann Lee 3/essay.txt"])
def test_one_students_folder_or_file_will_do(folder, new):
    assert queried(verify_authorship(new, known="known")) == ["Ann Lee 3"]


def test_a_misspelt_folder_is_pointed_out(folder):
    (folder / "known/Ann Lee 3").rename(folder / "known/Anne Lee 3")
    report = verify_authorship("new", known="known")
    assert not queried(report)
    assert "for Ann Lee 3." in report.notes[0]
    assert "no new essay: Anne Lee 3." in report.notes[0]


def test_namesakes_are_not_judged(folder):
    (folder / "known/Ann Lee 3").rename(folder / "known/Lee Ann 3")
    (folder / "known/Ann Lee 4").rename(folder / "known/Ann_Lee_3")
    (result,) = [one for one in verify_authorship("new", known="known").authorship if one.student == "Ann Lee 3"]
    assert result.score is None
    assert "more than one student" in result.reason


def test_the_assignment_is_left_out(folder):
    for path in ("new/task.txt", "new/Ann Lee 0/essay.txt"):
        (folder / path).write_text(essay("teacher", "task"))
    results = verify_authorship("new", known="known", assignment="new/task.txt").authorship
    assert len(results) == 12
    assert results[0].verdict == "too-little-text"


@pytest.mark.parametrize(
    ("new", "known", "cause"),
    [
        ("new", "new", "same folder"),
        ("new", "nowhere", "no file or folder"),
        ("empty", "known", "no readable new work"),
        ("new", "known/Ann Lee 0", "one folder per student"),
    ],
)
def test_a_wrong_call_says_what_to_do(folder, new, known, cause):
    (folder / "empty").mkdir()
    with pytest.raises(UsageError, match=cause):
        verify_authorship(new, known=known)


def test_the_default_loads_nothing_heavy_and_ignores_the_hash_seed(folder):
    code = """import sys, ownwords
print(ownwords.verify_authorship("new", known="known").authorship)
assert not {"scipy", "sklearn", "spacy", "onnxruntime", "py3langid"} & set(sys.modules)"""
    first, second = (
        subprocess.check_output([sys.executable, "-X", "utf8", "-c", code], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second


def test_stray_work_that_may_be_a_students_own_does_not_count_against_them(folder):
    before = verify_authorship("new", known="known").authorship
    (folder / "known/lee_ann_0").mkdir()
    for path in ("known/lee_ann_0/old.txt", "known/stray.txt"):
        (folder / path).write_text(essay("Ann Lee 0", path))
    report = verify_authorship("new", known="known")
    assert report.authorship == before
    assert report.notes[0].endswith("known/lee_ann_0/old.txt; known/stray.txt.")


def test_the_summary_says_when_the_whole_class_has_changed(folder):
    save(course(12, ghosts=range(12), prefix="Ann Lee ")[0], folder)
    assert "Most of the class" in repr(verify_authorship("new", known="known"))
