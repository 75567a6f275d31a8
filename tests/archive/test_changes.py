import os
import sqlite3
from contextlib import closing
from random import Random

import pytest
from archives import NAMES, canvas, essays, example, files, moodle, prose
from tiny_model import write_model

from ownwords import OwnwordsError, UsageError, check
from ownwords.api import archive
from ownwords.archive import database, records


@pytest.fixture
def store(tmp_path):
    return tmp_path / "archive"


def students(store):
    return sorted(document.student for document in archive.contents(store))


def found(store, text):
    return [lead.b for lead in check({"new.txt": text}, archive=store, exact=True).leads]


def execute(store, statement):
    with closing(sqlite3.connect(store / database.FILE)) as sql, sql:
        sql.execute(statement)


def test_adding_the_same_work_again_changes_no_byte(store, tmp_path):
    export = moodle(tmp_path / "old", [(name, prose(name)) for name in NAMES[:4]])
    archive.add(store, export, exact=True)
    archive.add(store, {"loose.txt": prose(1)}, exact=True)
    before = files(store)
    again = moodle(tmp_path / "again", [("Cy Li", ""), (NAMES[2], prose(NAMES[2]))])
    for work in (export, again, {"loose.txt": prose(1)}):
        assert archive.add(store, work, label="another", exact=True).added == 0
    assert files(store) == before


def test_the_same_text_from_another_student_is_kept(store, tmp_path):
    archive.add(store, moodle(tmp_path / "a", [("Bo Marsh", prose(1)), ("Cy Li", prose(2))]), exact=True)
    result = archive.add(store, moodle(tmp_path / "b", [("Al Vance", prose(1)), ("Cy Li", prose(2))]), exact=True)
    assert (result.added, result.already_there) == (1, 1)
    assert students(store) == ["Al Vance", "Bo Marsh", "Cy Li"]


def test_adding_leaves_older_indexes_alone_and_joins_many_small_ones(store):
    archive.add(store, essays(0), exact=True)
    [first] = store.glob("*.words")
    archive.add(store, essays(1), exact=True)
    assert first.exists()
    for year in range(2, 20):
        archive.add(store, essays(year, 2), exact=True)
    assert len(list(store.glob("*.words"))) < 8
    assert all(found(store, prose((year, 1))) for year in range(20))


def test_only_the_owner_can_read_the_files(store):
    previous = os.umask(0)
    try:
        archive.add(store, {"ada.txt": example("ada-quill")})
    finally:
        os.umask(previous)
    assert len(list(store.iterdir())) == 3
    assert os.name == "nt" or not any(path.stat().st_mode & 0o077 for path in (store, *store.iterdir()))


def test_removing_erases_name_text_and_vectors(store, tmp_path):
    work = [("Zebedee Quarrel", example("ezra-pebble")), ("Bo Marsh", example("ada-quill"))]
    archive.add(store, moodle(tmp_path / "old", work))
    with database.reading(store) as opened:
        [number] = [number for number, one in records.everything(opened) if one.student == "Zebedee Quarrel"]
        traces = [b"Zebedee", b"Upper Dimble", records.vectors_of(opened, number).numbers[:32]]
    before = files(store)
    assert all(any(trace in content for content in before.values()) for trace in traces)
    assert len(archive.remove(store, student="quarrel, zebedee")) == 1
    after = files(store)
    assert not any(trace in content for content in after.values() for trace in traces)
    assert before.keys() & after.keys() == {database.FILE}
    assert (found(store, example("ezra-pebble")), len(found(store, example("ada-quill")))) == ([], 1)


def test_no_trace_outlasts_any_order_of_adding_and_removing(store, tmp_path):
    draw, held = Random(3), set()
    for term in range(3):
        names = [f"Marked{term}x{number:04} Pupil" for number in range(1000, 1030)]
        work = [(name, f"{name.upper()} {prose(name, draw.choice([1, 3, 60]))}") for name in names]
        archive.add(store, moodle(tmp_path / str(term), work), label=str(term), exact=True)
        held.update(names)
        for name in draw.sample(sorted(held), 4):
            held.remove(name)
            archive.remove(store, student=name)
            assert not any(name.lower().encode() in content.lower() for content in files(store).values())
    assert students(store) == sorted(held)


def test_removing_also_erases_the_stray_copy_of_a_row_that_has_moved(store, tmp_path):
    archive.add(store, moodle(tmp_path / "old", [(name, prose(name)) for name in NAMES[:4]]), exact=True)
    with closing(sqlite3.connect(store / database.FILE)) as sql, sql:
        sql.execute("PRAGMA secure_delete = OFF")  # even with it on, SQLite now and then leaves such a copy
        sql.execute("UPDATE documents SET about = CAST(about || '     ' AS BLOB) WHERE id = 1")
    assert files(store)[database.FILE].count(b'"student": "Ada Hart"') == 2
    archive.remove(store, student="Ada Hart")
    assert b"Ada Hart" not in files(store)[database.FILE]


def test_removing_a_label_leaves_the_others(store):
    for year in (2024, 2025):
        archive.add(store, essays(year), label=f"Year {year}", exact=True)
    assert len(archive.remove(store, label="Year 2024")) == 6
    assert archive.labels(store) == [("Year 2025", 6, 1200, 6)]
    assert not any(b"2024" in content for content in files(store).values())
    archive.remove(store, label="Year 2025")
    assert (archive.labels(store), found(store, prose((2025, 1)))) == ([], [])


def test_namesakes_are_not_removed_together(store, tmp_path):
    archive.add(store, canvas(tmp_path / "a", [("marshbo", 11, prose(1)), ("licy", 12, prose(2))]), exact=True)
    archive.add(store, canvas(tmp_path / "b", [("marshbo", 13, prose(3)), ("hartbo", 11, prose(4))]), exact=True)
    with pytest.raises(UsageError, match="canvas:11; canvas:13"):
        archive.remove(store, student="Bo Marsh")
    archive.remove(store, student="Bo Hart")  # and so what that user handed in under an earlier name
    assert sorted(one.user_ids for one in archive.contents(store)) == [("canvas:12",), ("canvas:13",)]
    archive.remove(store, student="canvas:13")
    assert students(store) == ["licy"]


def test_namesakes_without_ids_are_told_apart_by_path(store, tmp_path):
    work = [("Bo Marsh", prose(1)), ("Bo Marsh", prose(2)), ("Cy Li", prose(3))]
    archive.add(store, moodle(tmp_path / "a", work), label="x", exact=True)
    with pytest.raises(UsageError, match="Bo Marsh_701"):
        archive.remove(store, student="Bo Marsh")
    archive.remove(store, student="archive/x/a/Bo Marsh_701_assignsubmission_file/essay.txt")
    assert students(store) == ["Bo Marsh", "Cy Li"]


@pytest.mark.parametrize("which", [{"student": "Bo"}, {"student": ""}, {"label": "%"}, {"label": " "}, {}])
def test_removing_what_is_not_there_is_refused(store, tmp_path, which):
    archive.add(store, moodle(tmp_path / "a", [("Bo Marsh", prose(1)), ("Cy Li", prose(3))]), exact=True)
    with pytest.raises(UsageError):
        archive.remove(store, **which)
    assert len(students(store)) == 2


@pytest.mark.parametrize("damage", [lambda data: None, lambda data: b"", lambda data: data[:-8], lambda d: d[::-1]])
def test_a_damaged_index_is_made_again(store, damage):
    archive.add(store, {"ada.txt": example("ada-quill"), "ezra.txt": example("ezra-pebble")})
    new = {"bram.txt": example("bram-thistle"), "fern.txt": example("fern-inkwell")}
    expected, sound = check(new, archive=store).pairs, files(store)
    for file in (*store.glob("*.words"), *store.glob("*.vectors")):
        content = damage(file.read_bytes())
        file.unlink() if content is None else file.write_bytes(content)
    assert check(new, archive=store).pairs == expected != []
    assert archive.rebuild(store) == 0
    assert {**files(store), database.FILE: b""} == {**sound, database.FILE: b""}


def test_damaged_vectors_are_encoded_again(store):
    archive.add(store, {"ada.txt": example("ada-quill"), "ezra.txt": example("ezra-pebble")})
    execute(store, "UPDATE vectors SET numbers = zeroblob(length(numbers)) WHERE id = 1")
    with pytest.raises(OwnwordsError, match="archive rebuild"):
        archive.rebuild(store, exact=True)
    assert (archive.rebuild(store), archive.rebuild(store)) == (1, 0)


def test_another_encoder_is_named_and_rebuild_changes_to_it(store, tmp_path, monkeypatch):
    monkeypatch.setenv("OWNWORDS_CACHE", str(tmp_path / "cache"))
    first, second = (write_model(tmp_path / f"model{seed}", seed=seed) for seed in (1, 2))
    archive.add(store, essays(2025), model=first)
    archive.add(store, essays(2024, 2), exact=True)

    def unsearched():
        return [one for one in check(essays(2026), archive=store, model=second).not_searched if "archive" in one]

    assert "6 texts in the archive that another model encoded" in unsearched()[1]
    assert archive.rebuild(store, model=second) == 8
    assert unsearched() == []


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("PRAGMA user_version = 99", "format 99"),
        ("PRAGMA application_id = 5", "another program"),
        ("UPDATE texts SET text = CAST('other words' AS BLOB)", "is damaged"),
        ("UPDATE documents SET about = CAST('{' AS BLOB)", "is damaged"),
        ("DELETE FROM texts", "is damaged"),
    ],
)
def test_an_unknown_or_damaged_database_gives_a_message(store, statement, message):
    archive.add(store, essays(2025), exact=True)
    execute(store, statement)
    with pytest.raises(OwnwordsError, match=message):
        found(store, prose((2025, 1)))


@pytest.mark.parametrize("length", [100, 9000])
def test_a_truncated_database_gives_a_message(store, length):
    archive.add(store, essays(2025), exact=True)
    os.truncate(store / database.FILE, length)
    with pytest.raises(OwnwordsError, match="is damaged"):
        archive.add(store, essays(2026), exact=True)
