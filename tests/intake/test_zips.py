import io
import random
import struct
import tracemalloc
import zipfile

import pytest
from trees import ESSAY, write

from ownwords.intake import limits, load


def pack(members, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, content in members:
            archive.writestr(name, content)
    return stream.getvalue()


@pytest.fixture
def unpack(tmp_path):
    return lambda data: load(write(tmp_path, {"all.zip": data}) / "all.zip")


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_thirty_files_of_one_name_are_thirty_submissions(unpack):
    members = [("Essay.txt", f"{ESSAY} {n}") for n in range(30)]
    documents = unpack(pack(members))
    assert len({d.submission for d in documents}) == len({d.text for d in documents}) == 30
    assert all(document.path.endswith("/Essay.txt") for document in documents)
    assert unpack(pack(reversed(members))) == documents


@pytest.mark.parametrize(("raw", "shown"), [(b"Zo\xc3\xab", "Zoë"), (b"Zo\x89y", "Zoëy"), (b"e\xcc\x81s", "és")])
def test_names_not_marked_as_utf8(unpack, raw, shown):
    assert unpack(pack([("QQQQ.txt", ESSAY)]).replace(b"QQQQ", raw))[0].path == f"all.zip/{shown}.txt"


def test_a_name_wrongly_marked_as_utf8_costs_nothing(unpack):
    documents = unpack(pack([("éé.txt", ESSAY), ("Zoë.txt", ESSAY)]).replace("éé".encode(), b"Ren\x82"))
    assert [(d.student, d.text) for d in documents] == [("René.txt", ESSAY), ("Zoë.txt", ESSAY)]


def test_paths_cannot_leave_the_zip_and_nothing_is_written(unpack, tmp_path):
    documents = unpack(pack([("../../a.txt", ESSAY), ("/b.txt", ESSAY), ("c\\d.txt", ESSAY)]))
    assert [document.path for document in documents] == ["all.zip/a.txt", "all.zip/b.txt", "all.zip/c/d.txt"]
    assert [path.name for path in tmp_path.rglob("*")] == ["all.zip"]


def test_nesting_has_a_limit(unpack):
    data = pack([("a.txt", ESSAY)])
    for _ in range(limits.ZIP_DEPTH - 1):
        data = pack([("inner", data)])
    assert unpack(data)[0].text == ESSAY
    assert "too deep" in unpack(pack([("inner", data)]))[0].reason


def peak_bytes(work):
    tracemalloc.start()
    try:
        return work(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_bomb_costs_only_itself(unpack):
    bomb = pack([(f"{n}.txt", b"a" * 30 * limits.MB) for n in range(2)])
    data = pack([("bomb.zip", pack([(f"{n}.zip", bomb) for n in range(8)])), ("z.zip", pack([("a.txt", ESSAY)]))])
    (*refused, essay), peak = peak_bytes(lambda: unpack(data))
    assert essay.text == ESSAY
    assert len(refused) == 16
    assert all("left packed" in document.reason for document in refused)
    assert peak < 10 * limits.MB


def test_a_header_that_understates_the_size_is_not_believed(unpack):
    data = pack([("a.txt", b"a" * 30 * limits.MB)]).replace(struct.pack("<I", 30 * limits.MB), struct.pack("<I", 99))
    (document,), peak = peak_bytes(lambda: unpack(data))
    assert "damaged" in document.reason
    assert peak < 10 * limits.MB


@pytest.mark.parametrize(("limit", "cause"), [("ZIP_ENTRIES", "too many files"), ("UNPACKED_BYTES", "unpacks to over")])
def test_a_zip_past_a_limit_is_refused(unpack, monkeypatch, limit, cause):
    monkeypatch.setattr(limits, limit, 10)
    (document,) = unpack(pack([(f"{n}.txt", "x") for n in range(11)]))
    assert cause in document.reason


def test_the_limit_on_a_file_is_not_a_limit_on_a_download(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 200)
    write(tmp_path, {"all.zip": pack([("a.txt", ESSAY), ("b.txt", ESSAY * 3)]), "c.txt": ESSAY * 3})
    assert [document.reason for document in load(tmp_path)] == [None, limits.TOO_LARGE, limits.TOO_LARGE]


def test_passwords_and_unusual_methods_are_named(unpack):
    data = bytearray(pack([("a.txt", ESSAY)]))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    assert "password" in unpack(bytes(data))[0].reason
    assert "method" in unpack(pack([("a.txt", ESSAY)], zipfile.ZIP_LZMA))[0].reason


def test_damage_gives_text_or_a_reason(tmp_path):
    whole = pack([("Zoë/a.txt", ESSAY), ("b.zip", pack([("c.txt", ESSAY)]))], zipfile.ZIP_STORED)
    rng = random.Random(0)
    for n in range(600):
        data = bytearray(whole)
        for _ in range(rng.randint(1, 6)):
            data[rng.randrange(len(data))] = rng.choice([0, 255, rng.randrange(256)])
        write(tmp_path / "in", {f"{n}.zip": bytes(data[: rng.choice([None, None, rng.randrange(len(data))])])})
    documents = load(tmp_path / "in")
    assert len({document.path.split("/")[1] for document in documents}) == 600
    assert all(document.text or document.reason for document in documents)
