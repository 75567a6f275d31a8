import pytest
from sample_files import zipped
from trees import ESSAY, write

from ownwords import UsageError, check
from ownwords.api import archive

INSIDE = ["Ann/Draft 1.txt", "Ann/final [2].txt"]
FILES = {"a.txt": ESSAY, "old/a.txt": ESSAY, "older/b.md": ESSAY, "late.zip": zipped(dict.fromkeys(INSIDE, ESSAY))}
PATHS = {"in/a.txt", "in/old/a.txt", "in/older/b.md", *(f"in/late.zip/{name}" for name in INSIDE)}


@pytest.mark.parametrize(
    ("pattern", "gone"),
    [
        ("*draft*", ["late.zip/Ann/Draft 1.txt"]),
        ("old", ["old/a.txt"]),
        ("old/", ["old/a.txt"]),
        ("old*", ["old/a.txt", "older/b.md"]),
        ("?.MD", ["older/b.md"]),
        ("in/*.txt", ["a.txt"]),
        ("in/**/a.txt", ["a.txt", "old/a.txt"]),
        (".\\in\\old\\a.txt", ["old/a.txt"]),
        ("class/../class/in/old", ["old/a.txt"]),
        ("final [2].txt", ["late.zip/Ann/final [2].txt"]),
    ],
)
def test_patterns_as_a_teacher_types_them(tmp_path, monkeypatch, pattern, gone):
    monkeypatch.chdir(tmp_path)
    report = check(write(tmp_path / "class/in", FILES), exact=True, leave_out=pattern)
    assert PATHS - {document.path for document in report.documents} == {f"in/{path}" for path in gone}
    assert f"Note: {len(gone)} file" in repr(report)


def test_the_folders_above_the_essays_are_not_matched_and_an_idle_pattern_is_reported(tmp_path):
    report = check(write(tmp_path / "drafts/in", FILES), exact=True, leave_out=["*.md", "drafts"])
    assert len(report.documents) == 4
    assert "Pattern 2 to leave out matches no file" in repr(report)


@pytest.mark.parametrize(("pattern", "cause"), [("*", "every file was left out"), ("", "empty")])
def test_a_pattern_that_leaves_nothing_is_an_error(pattern, cause):
    with pytest.raises(UsageError, match=cause):
        check({"Al": ESSAY}, exact=True, leave_out=[pattern])


def test_the_archive_leaves_out_too(tmp_path):
    added = archive.add(tmp_path / "kept", {"Al": ESSAY, "Bo": ESSAY + " No."}, exact=True, leave_out="al")
    assert (added.added, added.notes) == (1, ["1 file was left out, as you asked."])
