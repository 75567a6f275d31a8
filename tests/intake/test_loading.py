import os
import random

import pytest
from sample_files import docx, zipped
from trees import ESSAY, write

from ownwords import check
from ownwords.errors import UsageError
from ownwords.intake import load


def paths(documents):
    return [document.path for document in documents]


def test_an_unknown_folder_groups_nothing(tmp_path):
    root = write(tmp_path / "essays", {"a/one.txt": ESSAY, "a/two.docx": docx(ESSAY), "three.txt": ESSAY})
    documents = load(root)
    assert paths(documents) == ["essays/a/one.txt", "essays/a/two.docx", "essays/three.txt"]
    assert [document.student for document in documents] == ["a/one.txt", "a/two.docx", "three.txt"]
    assert len({document.submission for document in documents}) == 3
    assert all(document.text.strip() == ESSAY and not document.names for document in documents)


def test_order_and_repeats_of_arguments_change_nothing(tmp_path):
    write(tmp_path, {"x/class/a.txt": "one", "y/class/a.txt": "two", "y/class/sub/b.txt": "three"})
    named = ["x/class", "y/class", "y/class/sub", "y/class/a.txt", "x/../x/class"]
    expected = load([tmp_path / "x/class", tmp_path / "y/class"])
    assert paths(expected) == ["x/class/a.txt", "y/class/a.txt", "y/class/sub/b.txt"]
    for seed in range(5):
        random.Random(seed).shuffle(named)
        assert load(str(tmp_path / name) for name in named) == expected


def test_a_missing_path_is_named(tmp_path):
    with pytest.raises(UsageError, match="esays"):
        load(tmp_path / "esays")


def test_a_mapping_keeps_its_texts_and_shows_disguises():
    texts = {"Bo": "<p>Café\r\nau lait</p>", "Al": ESSAY.replace("e", "\u0435"), "Cy": ""}
    al, bo, cy = load(texts)
    assert (bo.path, bo.student, bo.text) == ("Bo", "Bo", texts["Bo"])
    assert al.disguises
    assert cy.status == "unreadable"
    with pytest.raises(UsageError, match="Al"):
        load({"Al": b"bytes"})


def test_litter_is_left_out_and_everything_else_is_accounted_for(tmp_path):
    litter = dict.fromkeys(["__MACOSX/a.txt", "._a.txt", "~$a.docx", ".DS_Store", ".~lock.a.odt#"], "x")
    files = {"a.txt": ESSAY, ".b.txt": ESSAY, "empty.txt": "", "cut.zip": zipped({"a.txt": ESSAY})[:60]}
    for source in (
        write(tmp_path / "in", litter | files),
        write(tmp_path, {"in.zip": zipped(litter | files)}) / "in.zip",
    ):
        found = {document.student: bool(document.reason) for document in load(source)}
        assert found == {"a.txt": False, ".b.txt": False, "empty.txt": True, "cut.zip": True}


def test_skipped_paths_are_not_read_even_when_a_wildcard_names_them(tmp_path):
    root = write(tmp_path / "in", {"a.txt": ESSAY, "task.txt": ESSAY, "readings/r.txt": ESSAY})
    skip = [root / "task.txt", root / "readings"]
    assert paths(load(root, skip=skip)) == ["in/a.txt"]
    assert paths(load(root.iterdir(), skip=skip)) == ["a.txt"]
    assert load(root, skip=[root]) == []


def test_a_source_of_the_same_name_gets_another_path(tmp_path):
    write(tmp_path, {"a/text.txt": ESSAY, "b/text.txt": ESSAY})
    assert paths(load(tmp_path / "a/text.txt", skip=[tmp_path / "b/text.txt"])) == ["a/text.txt"]


@pytest.mark.parametrize("out", ["", "in", "in/report"])
@pytest.mark.parametrize("told", [True, False])
def test_a_report_is_never_a_submission(tmp_path, out, told):
    write(tmp_path, {"in/a.txt": ESSAY})
    check({"Al": ESSAY, "Bo": ESSAY}, exact=True).save(write(tmp_path / out, {"cache/vectors": "x"}))
    assert paths(load(tmp_path / "in", out=tmp_path / out if told else None)) == ["in/a.txt"]


def test_nor_is_a_report_that_was_zipped_with_the_essays(tmp_path):
    page = check({"Al": ESSAY, "Bo": ESSAY}, exact=True).save(tmp_path / "out")
    write(tmp_path, {"all.zip": zipped({"a.txt": ESSAY, "old/report.html": page.read_bytes()})})
    assert paths(load(tmp_path / "all.zip")) == ["all.zip/a.txt"]


def test_a_students_report_is_a_submission(tmp_path):
    root = write(tmp_path / "in", {"report.html": f"<p>{ESSAY}</p>", "report.json": "[]"})
    assert paths(load(root)) == ["in/report.html", "in/report.json"]


FOLDERS = {"Ann Lee/a.txt": ESSAY, "Ann Lee/old/b.zip": zipped({"x/c.txt": ESSAY}), "Bo/a.txt": ESSAY, "z.txt": ESSAY}


@pytest.mark.parametrize("packing", ["folder", "zip", "zipped folder"])
def test_one_student_per_folder(tmp_path, packing):
    if packing == "folder":
        source = write(tmp_path, FOLDERS)
    else:
        wrapper = "class/" if packing == "zipped folder" else ""
        source = write(tmp_path, {"c.zip": zipped({wrapper + name: FOLDERS[name] for name in FOLDERS})}) / "c.zip"
    documents = load(source, per_folder=True)
    assert [document.names for document in documents] == [("Ann Lee",), ("Ann Lee",), ("Bo",), ()]
    assert len({document.submission for document in documents}) == 3


def test_a_wildcard_may_name_the_students_folders(tmp_path):
    write(tmp_path, {"Ann/a.txt": ESSAY, "Ann/b.txt": ESSAY, "Bo/a.txt": ESSAY})
    assert [document.student for document in load(tmp_path.iterdir(), per_folder=True)] == ["Ann", "Ann", "Bo"]


def test_namesakes_are_told_apart(tmp_path):
    write(tmp_path, {"one/Ann/a.txt": ESSAY, "two/Ann/a.txt": ESSAY})
    assert [document.student for document in load(tmp_path.iterdir(), per_folder=True)] == ["Ann", "Ann (2)"]


@pytest.mark.skipif(os.name == "nt", reason="needs links, pipes and names that are not Unicode")
def test_links_pipes_and_broken_names(tmp_path):
    root = write(tmp_path, {"private.txt": ESSAY, "in/a.txt": ESSAY}) / "in"
    (root / "link.txt").symlink_to(tmp_path / "private.txt")
    (root / "loop").symlink_to(root)
    os.mkfifo(root / "pipe")
    (root / os.fsdecode(b"Ren\xe9.txt")).write_text(ESSAY)
    found = {document.student: document.status for document in load(root)}
    assert found == {"a.txt": "read", "Ren\ufffd.txt": "read"} | dict.fromkeys(
        ["link.txt", "loop", "pipe"], "unreadable"
    )
    assert load(root / "link.txt")[0].text == ESSAY


def test_documents_may_be_listed_corrected_and_then_checked(tmp_path):
    essay = " ".join(f"{ESSAY[:-1]} in year {n}." for n in range(8))
    write(tmp_path, {"all.zip": zipped(dict.fromkeys(["a[1].txt", "a1.txt", "b.txt"], essay)), "late.txt": essay})
    one, spare, other = load(tmp_path / "all.zip")
    other.student, other.submission = one.student, one.submission
    report = check([one, other, tmp_path / "late.txt"], exact=True)
    assert spare.path not in paths(report.documents)
    assert [document.student for document in report.documents] == ["a1.txt", "a1.txt", "late.txt"]
    assert {lead.b for lead in report.leads} == {"late.txt"}


def test_wildcards_that_the_shell_left_alone(tmp_path):
    root = write(tmp_path / "class [2]", {"a.txt": ESSAY, "b.txt": ESSAY, "c.md": ESSAY, "task1.txt": ESSAY})
    assert paths(load(root / "*.txt", skip=[root / "task?.txt"])) == ["a.txt", "b.txt"]
    with pytest.raises(UsageError, match=r"no file or folder .*\*\.pdf"):
        load(root / "*.pdf")


@pytest.mark.parametrize("work", ["b.txt", "late/b.docx"])
def test_a_report_folder_that_would_hide_essays_is_refused(tmp_path, work):
    root = write(tmp_path / "in", {"a.txt": ESSAY, "two/decisions (1).json": "{}", "two/cache/vectors": "x"})
    assert paths(check(root, exact=True, out=root / "two").documents) == ["in/a.txt"]
    write(root / "two", {work: ESSAY})
    with pytest.raises(UsageError, match=f"{work}.*unchecked"):
        check(root, exact=True, out=root / "two")
    with pytest.raises(UsageError, match="unchecked"):
        check({"Al": ESSAY}, sources=root, exact=True, out=root / "two")


def test_neither_a_killed_save_nor_an_old_key_is_a_submission(tmp_path):
    root = write(tmp_path / "in", {"a.txt": ESSAY, "old/.saving-x1/old-report.html": f"<p>{ESSAY}</p>"})
    check(root, exact=True, anonymise=True, out=root / "first")
    assert paths(load(root)) == ["in/a.txt"]
