import csv
import os
import random
import re
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest
from archives import EXAMPLES
from sample_files import docx_from_xml, word_run
from signed_work import PATHS, Signed, signed_class
from trees import write

import ownwords
from ownwords.api import archive
from ownwords.errors import UsageError
from ownwords.model.document import Disguise, Document, Formatted, Span
from ownwords.report.anonymise import anonymise, write_key
from ownwords.text import structure
from ownwords.text.words import Words

BODY = "The town will close the road, and I hope that the long wait is worth it."


def document(path, text=BODY, **fields):
    fields = {"student": path, "submission": path, "sha256": sha256(f"{path}{text}".encode()).hexdigest()} | fields
    return Document(path, text, **fields)


def texts(*documents):
    return [one.text for one in anonymise(documents)[0]]


def crowd(size, text=BODY):
    return [document(f"{number}.txt", f"{text} And so on, {number} times.") for number in range(size)]


def test_no_field_keeps_a_name():
    zoe = document(
        "export.zip/Zoë Quillfeather_4471902_assignsubmission_file/quillfeather-final.docx",
        f"Zoë Quillfeather\nzq99@uni.example\n\n{BODY} As ZOE says, quillfeather's view holds. 4471902",
        student="Zoë Quillfeather",
        submission="moodle:Zoë Quillfeather",
        names=("Zoë Quillfeather",),
        user_ids=("canvas:zq99",),
        properties={"author": "Quillfeather, Zoe", "title": "Zoë's essay", "created": "2026-11-02T10:00:00"},
        reason="It is the same as old/zoe-notes.docx, by Quillfeather.",
        disguises=(Disguise("hidden-text", Span(3, 3), "filler by Zoe Quillfeather", "white text"),),
        label="Quillfeather resit",
    )
    (hidden,), key = anonymise([zoe])
    assert not re.search("zo[eë]|quill|zq99|4471902|uni.example", repr(hidden), re.IGNORECASE)
    assert BODY in hidden.text
    assert hidden.path == f"{hidden.student}.docx"
    assert hidden.properties == {"author": hidden.student, "created": "2026-11-02T10:00:00"}
    assert (key[0].pseudonym, key[0].student, key[0].file) == (hidden.student, zoe.student, zoe.path)


@pytest.mark.parametrize(
    ("path", "header", "secrets"),
    [
        ("1.txt", "Name: Imogen Tarrow", "imogen|tarrow"),
        ("1.txt", "name: imogen tarrow\r", "imogen|tarrow"),
        ("1.txt", "**Student name:** Imogen Tarrow   Date: 3 May", "imogen|tarrow"),
        ("1.txt", "Name\tImogen Tarrow\nStudent number: 20 448 17", "imogen|tarrow|448"),
        ("1.txt", "Naam: Imogen van der Tarrow, Studentnummer: 4481", "imogen|tarrow|van der|4481"),
        ("1.txt", "Imogen Tarrow\nProfessor Ink\nEnglish 101", "imogen|tarrow"),
        ("1.txt", "Closing the road, by Imogen Tarrow (s448172)", "imogen|tarrow|448"),
        ("1.txt", "Hello, my name is Imogen Tarrow and I walk.", "imogen|tarrow"),
        ("1.txt", "Group members: Imogen Tarrow, Bo Li and Will Long", "imogen|tarrow|Bo|Li|Will|Long"),
        ("1.txt", "姓名：王小明\n我是王小明的同学", "王|小明"),
        ("1.txt", "الاسم: ليلى حداد\nأنا ليلى", "ليلى|حداد"),
        ("1.txt", "Write to imogen.tarrow@school.example today, said Imogen.", "imogen|tarrow|school"),
        ("imogen_tarrow.txt", "As I, imogen tarrow, see it", "imogen|tarrow"),
        ("ImogenTarrow.txt", "Imogens fiets is what Tarrow rides.", "imogen|tarrow"),
        ("tarrowimogen_12_34_essay.txt", "This is what Imogen Tarrow thinks, or Imogen says.", "imogen|tarrow"),
        ("Imogen Tarrow/essay.txt", "So Im\u200bogen T\u0430rrow thinks.", "ogen|rrow"),
        ("Zoë O'Tarrow.txt", "So Zoe\u0308 O’Tarrow thinks.", "zoe|\u0308|O’|tarrow"),
        ("1.txt", "Hello, this is Bill Stone (2043 1162) from the room by the stairs.", "bill|stone|2043|1162"),
        ("will-long.txt", "Will Long\nI asked Will about it.", "Will|Long"),
    ],
)
def test_a_name_goes_however_it_is_told(path, header, secrets):
    text = f"{header}\n\n{BODY}"
    hidden, *_ = texts(document(path, text), *crowd(4))
    assert not re.search(secrets, hidden.removesuffix(BODY), 0 if "Will" in secrets else re.IGNORECASE)
    assert hidden.endswith(BODY)
    assert len(hidden) == len(text)


@pytest.mark.parametrize("name", ["whitejack", "Jack White"])
def test_a_writers_own_name_goes_even_as_ordinary_words_in_lower_case(name):
    [hidden] = texts(document("1.txt", f"{BODY} sincerely jack white. {BODY}", names=(name,)))
    assert hidden == f"{BODY} sincerely ██████████. {BODY}"


def test_a_name_goes_from_everyone_elses_text_too():
    mention = f"{BODY} I worked with Imogen, and Tarrow agreed."
    others = [document("2.txt", mention), document("old.txt", mention, role="archive")]
    others.append(document("Tarrow 2019.pdf", mention, role="source"))
    hidden, _ = anonymise([document("1.txt", f"Name: Imogen Tarrow\n{BODY}"), *others])
    assert not re.search("Imogen|Tarrow", repr(hidden))


def test_a_topic_in_a_file_name_and_everyday_words_stay():
    text = f"I think the Electoral College is old, like cell phones. Will it last? {BODY}"
    named = [document("Will Hope - Electoral College.txt", text), document("cell phones essay.txt", text)]
    assert texts(*named, *crowd(6, text))[:2] == [text, text]


def test_a_name_that_many_share_is_still_a_name():
    class_ = [document(f"{n}.txt", f"Imogen Tarrow\n{BODY} {BODY}") for n in range(8)]
    assert "Imogen" not in texts(document("x.txt", f"{BODY} {BODY} Imogen helped."), *class_)[0]


def test_masks_are_not_words():
    hidden = texts(document("1.txt", f"Imogen Tarrow\nID: 4481729\n{BODY}"), document("2.txt", "Name: Osric Pellam"))
    assert Words.of(hidden).bounds.tolist() == [0, len(BODY.split()), len(BODY.split())]


def test_one_person_has_one_pseudonym_in_new_known_and_archived_work():
    ada = {"student": "Ada Quill", "names": ("Ada Quill",), "user_ids": ("canvas:1042",)}
    documents = [
        document("new/Ada Quill/a.txt", "One.", **ada, submission="ada"),
        document("new/Ada Quill/b.txt", "Two.", **ada, submission="ada"),
        document("known/Ada Quill/a.txt", "Three.", **ada),
        document("2025/a.txt", "Four.", **ada | {"names": ("QUILL, Ada",)}, role="archive"),
        document("new/Bram Quill/a.txt", "One.", student="Bram Quill", names=("Bram Quill",), user_ids=("canvas:7",)),
    ]
    (*adas, bram), _ = anonymise(documents)
    assert len({(one.student, one.names, one.user_ids) for one in adas}) == 1
    assert adas[0].submission == adas[1].submission != adas[2].submission
    assert bram.student != adas[0].student
    assert bram.user_ids != adas[0].user_ids
    assert len({one.path for one in [*adas, bram]}) == 5


def test_pseudonyms_ignore_order_and_outlast_a_late_submission():
    documents = [document(f"{letter * 4}.txt", f"Essay {ord(letter)}.") for letter in "bcdefghijklm"]
    first = {row.file: row.pseudonym for row in anonymise(documents)[1]}
    assert sorted(first, key=first.get) not in (sorted(first), sorted(first, reverse=True))
    later = [*documents, document("aaaa.txt", "Late.")]
    random.Random(1).shuffle(later)
    assert first.items() < {row.file: row.pseudonym for row in anonymise(later)[1]}.items()


def test_identical_files_get_different_pseudonyms():
    hidden, _ = anonymise([replace(one, text=BODY, sha256="0" * 64) for one in crowd(300)])
    assert len({one.student for one in hidden}) == len({one.path for one in hidden}) == 300


def test_masking_changes_characters_in_place_and_never_a_line_end():
    rng = random.Random(2)
    pieces = ["Name: ", "Imogen", "Tarrow", " ", "\n", "\r\n", "😀", "e\u0301 ", "a@b.example", "s448172", ", ", "will"]
    for _ in range(100):
        text = "".join(rng.choices(pieces, k=30))
        (hidden,) = texts(document("Imogen Tarrow.txt", text))
        assert all(new == old or (new == "█" and old not in "\r\n") for new, old in zip(hidden, text, strict=True))
        assert not re.search(r"\b(Imogen|Tarrow)\b", hidden)


def test_a_class_has_the_same_leads_under_pseudonyms_and_its_report_names_nobody(tmp_path):
    essays = sorted((Path(__file__).parents[2] / "examples" / "essays").iterdir())
    named = [document(path.name, f"{path.stem.title()}\n{path.read_text('utf-8')}") for path in essays]
    hidden, key = anonymise(named)
    before, after = (ownwords.check({one.path: one.text for one in group}, exact=True) for group in (named, hidden))
    files = {row.shown_file: row.file for row in key}
    assert (
        {frozenset((files[pair.a], files[pair.b])) for pair in after.leads}
        == {frozenset((pair.a, pair.b)) for pair in before.leads}
        != set()
    )
    after.save(tmp_path)
    names = "|".join(word for path in essays for word in path.stem.split("-"))
    assert not [path for path in tmp_path.iterdir() if re.search(rf"(?i)\b({names})\b", path.read_text("utf-8"))]


ESSAYS = [path.read_text("utf-8") for path in sorted(EXAMPLES.iterdir())]


def found_in(folder, students):
    """Every name and number that any file holds, in its name or its bytes."""
    files = [path for path in folder.rglob("*") if path.is_file()]
    written = "\n".join(f"{path.name} {path.read_bytes().decode('utf-8', 'replace')}" for path in files)
    written = re.sub(r"\\[nt]", " ", written)
    words = set(re.findall(r"\w+", written.lower()))
    secrets = [secret for student in students for secret in student.secrets]
    return [secret for secret in secrets if (secret.lower() in words if secret.isalnum() else secret in written)]


@pytest.mark.parametrize("seed", range(2 * len(PATHS)))
def test_no_output_names_anyone_however_they_sign(tmp_path, seed):
    # Everyone copies, so that the page holds every text.
    students = signed_class(seed, ESSAYS * 2)
    folder = write(tmp_path / "in", {student.path: student.text for student in students})
    task = EXAMPLES.parent / "assignment.txt"
    named = ownwords.check(folder, assignment=task, exact=True, out=tmp_path / "out")
    assert len(found_in(tmp_path / "out", students)) > len(students)
    hidden = ownwords.check(folder, assignment=task, exact=True, anonymise=True, out=tmp_path / "out")
    assert found_in(tmp_path / "out", students) == []
    files = {
        row["shown_file"]: row["file"] for row in csv.DictReader((tmp_path / "out-key.csv").open(encoding="utf-8-sig"))
    }
    assert linked((files[lead.a], files[lead.b]) for lead in hidden.leads) == linked(
        (one.a, one.b) for one in named.leads
    )


def linked(pairs):
    """Who is joined to whom by leads. Which pairs stand for a group may differ."""
    groups = {}
    for a, b in pairs:
        group = groups.get(a, frozenset([a])) | groups.get(b, frozenset([b]))
        groups |= dict.fromkeys(group, group)
    return set(groups.values())


def test_nor_with_an_archive_a_quiz_and_the_cache(tmp_path):
    students = signed_class(1, ESSAYS * 2)
    old, new = students[:10], students[10:]
    archive.add(tmp_path / "kept", write(tmp_path / "old", {one.path: one.text for one in [*old, *new[:3]]}))
    folder = write(tmp_path / "in", {one.path: one.text for one in new[3:7]})
    with (folder / "quiz.csv").open("w", encoding="utf-8", newline="") as file:
        rows = [[" ".join(one.secrets[:2]), one.secrets[3], one.text, one.text[:400]] for one in [*new[:3], *new[7:]]]
        csv.writer(file).writerows([["Name", "Student ID", "Why?", f"Is {new[0].secrets[0]} right?"], *rows])
    for anonymised in (False, True):
        report = ownwords.check(folder, archive=tmp_path / "kept", anonymise=anonymised, out=tmp_path / "out")
    assert report.leads and any((tmp_path / "out/cache").iterdir())
    assert found_in(tmp_path / "out", students) == []


def word_file(text, author, editor):
    """With names in each place where Word keeps them, and in white text."""
    core = (
        f"<core><creator>{author}</creator><lastModifiedBy>{editor}</lastModifiedBy><title>By {author}</title></core>"
    )
    body = "".join(f"<w:p>{word_run(paragraph)}</w:p>" for paragraph in text.split("\n"))
    white = word_run(f"Ask {editor} first", '<w:color w:val="FFFFFF"/>')
    body += f'<w:p><w:ins w:author="{editor}">{word_run("That is all that I have to say.")}</w:ins>{white}</w:p>'
    return docx_from_xml(body, {"docProps/core.xml": core})


def test_nor_in_file_properties_earlier_writing_sources_or_teams(tmp_path):
    more = [path.read_text("utf-8") for path in sorted((Path(__file__).parents[1] / "texts/polished").iterdir())]
    students = signed_class(1, [ESSAYS[n] + more[n] for n in range(7)])
    names = [" ".join(one.secrets[:2]) for one in students]
    earlier = signed_class(1, ["".join(more[7 + n :: 7]) for n in range(7)])
    old = write(tmp_path / "old", {one.path: one.text for one in earlier})
    archive.add(tmp_path / "kept", old, label=f"With {names[0]}", exact=True)
    editors = ["Wendeline Outhwaite", *names]
    files = {one.path: word_file(one.text, *people) for one, *people in zip(students, names, editors, strict=False)}
    sources = write(tmp_path / "read", {f"{names[1]} notes.docx": word_file(ESSAYS[2], names[1], editors[0])})
    folder = write(tmp_path / "in", files | {students[0].path + ".pdf": b"%PDF-1.4 cut short"})
    options = {"archive": tmp_path / "kept", "sources": sources, "collaborators": [names[:2]], "out": tmp_path / "out"}
    everyone = [*students, Signed("", "", editors[0].split())]

    ownwords.check(folder, exact=True, **options)
    assert "Outhwaite" in found_in(tmp_path / "out", everyone)
    report = ownwords.check(folder, exact=True, anonymise=True, **options)
    assert report.leads and report.authorship
    assert found_in(tmp_path / "out", everyone) == []


@pytest.mark.parametrize("heading", ["Florida Senator", "Popular Vote", "Tallahassee, Florida", "From: Lucas Hope"])
def test_one_students_heading_blacks_out_no_ordinary_word_of_anothers(heading):
    other = f"In Florida the Senator lost, as we know. Popular vote counts for little there. Hope is not lost. {BODY}"
    assert texts(document("1.txt", f"{heading}\n\n{BODY}"), document("2.txt", other))[1] == other


def test_a_run_together_name_is_parted_by_what_anyone_wrote():
    named = [
        document("1.txt", f"{BODY}\n\nSincerely, Wren", names=("tarrowwren",)),
        document("2.txt", f"{BODY} As Tarrow said to Osric, it is late. {BODY}", names=("pellamosric",)),
    ]
    assert not re.search("Tarrow|Osric|Wren", " ".join(texts(*named)))


@pytest.mark.parametrize(
    "kept",
    [
        "Works Cited\n\nHalloran, P. (2019). Roads. Ashgrove Press.\n\nVell, S. (2020). Tides. Ashgrove Press.",
        "1\t10.25\t48213\n2\t11.50\t48977\n3\t12.75\t49301\n4\t13.00\t50112\n5\t14.25\t50999",
        "The town had 12,500 people in 1990-1995, and by 3/4/2020 it had spent 5000000 on 0.1234567 of a road.",
    ],
)
def test_references_data_and_amounts_stay(kept):
    assert texts(document("1.txt", f"Imogen Tarrow\n\n{BODY}\n\n{kept}"))[0].endswith(kept)


def test_a_short_answer_is_no_signature():
    assert texts(document("quiz.csv/row 2", "Zebulon Pike", question="Who?", names=("Al Li",))) == ["Zebulon Pike"]


def test_the_files_setting_is_carried_without_its_names():
    notes = tuple(Formatted(Span(at, at + 1), "footnote", note) for at, note in enumerate(["tarrow", "x", "tarrow"]))
    people = {"last_editor": "Bo Pellam", "tracked_authors": "Pellam, Bo; Dr Ink", "title": "Tarrow's road"}
    fields = {"formatting": notes, "pages": (0, 9), "properties": people | {"editing_minutes": "4"}}
    imogen = document("1.txt", names=("Imogen Tarrow",), question="Is Pellam right?", **fields)
    (hidden, bo), _ = anonymise([imogen, document("2.txt", student="Bo Pellam", names=("Bo Pellam",))])
    assert hidden.properties == {"editing_minutes": "4", "last_editor": bo.student, "tracked_authors": bo.student}
    assert (hidden.pages, hidden.question) == ((0, 9), "Is ██████ right?")
    assert hidden.formatting == tuple(one._replace(note=note) for one, note in zip(notes, "121", strict=True))


def test_names_in_another_order_are_two_students():
    hidden, _ = anonymise([document(name, student=name, names=(name,)) for name in ("Li Wei", "Wei Li")])
    assert hidden[0].student != hidden[1].student


def test_the_key_is_private_lies_beside_the_folder_and_keeps_earlier_rows(tmp_path, monkeypatch):
    (tmp_path / "out").mkdir()
    monkeypatch.chdir(tmp_path / "out")
    write_key(anonymise([document("=Zoë.txt")])[1], ".")
    key = anonymise([document("bram.txt", "Another class.")])[1]
    write_key(key, ".")
    path = write_key(key, ".")
    assert sorted(tmp_path.rglob("*")) == [tmp_path / "out", path]
    assert os.name != "posix" or path.stat().st_mode & 0o777 == 0o600
    rows = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    assert sorted(row["file"] for row in rows) == ["'=Zoë.txt", "bram.txt"]


def test_the_key_does_not_replace_someone_elses_file(tmp_path):
    (tmp_path / "out-key.csv").write_text("question,answer\n1,b\n")
    with pytest.raises(UsageError, match="Move or rename"):
        write_key([], tmp_path / "out")
    assert (tmp_path / "out-key.csv").read_text() == "question,answer\n1,b\n"


def test_a_citation_of_a_students_namesake_is_still_a_citation():
    cited = document("2.txt", f"{BODY[:-1]} (Tarrow & Vell, 2019). {BODY}")
    (_, hidden), _ = anonymise([document("1.txt", names=("Imogen Tarrow",)), cited])
    assert "Tarrow" not in hidden.text
    assert structure.parts(hidden) == structure.parts(cited) != []
