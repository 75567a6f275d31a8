import io
import zipfile

import pytest
from sample_files import docx, zipped
from trees import ESSAY, write

from ownwords.intake import load

NESTED = zipped({"work/a.txt": ESSAY})
STAMP = "2026-03-03-09-41-07"


def receipt(name, answer="There is no student submission text data for this assignment.", files=()):
    listed = "".join(f"\tOriginal filename: x\n\tFilename: {file}\n\n" for file in files)
    text = f"Name: {name}\nAssignment: Essay\n\nSubmission Field:\n{answer}\n\nComments:\nSorry!\n\nFiles:\n{listed}"
    return text.replace("\n", "\r\n")


METADATA = """---
submission_11:
  :submitters:
  - :name: Zoë Hart
    :email: ZH@example.edu
  - :name: Al Vance
    :email: av@example.edu
  :created_at: 2026-03-03 09:19:41.000000000 Z
12.pdf:
  :submitters:
  - :name: Bo Marsh
  :created_at: !ruby/object:ActiveSupport::TimeWithZone 2026-03-04 10:00:00.000000000 -05:00
"""

# Each export: its files (with the essay, where no content is given), and how many documents each student has.
EXPORTS = {
    "moodle": (
        {
            "Zoë Hart_41_assignsubmission_file/a.txt": None,
            "Zoë Hart_41_assignsubmission_onlinetext/onlinetext.html": f"<p>{ESSAY}</p>",
            "Bo Marsh_42_assignsubmission_file_/b.zip": NESTED,
        },
        {"Zoë Hart": 2, "Bo Marsh": 1},
    ),
    "moodle, flat, with namesakes": (
        dict.fromkeys(f"{who}_assignsubmission_file_{n}.txt" for n, who in enumerate(["Bo_1", "Bo_1", "Bo_2", "Al_3"])),
        {"Bo": 2, "Bo (2)": 1, "Al": 1},
    ),
    "moodle, anonymous": (
        dict.fromkeys(f"Participant_{n}_assignsubmission_file/a.txt" for n in (7, 8)),
        {"Participant 7": 1, "Participant 8": 1},
    ),
    "moodle, a copy for each member": (
        dict.fromkeys(
            f"Team-{who}_assignsubmission_file_/a.txt" for who in ("A-Al_1", "A-Bo_2", "B-Cy-Li_3", "B-Di_4")
        ),
        {"Team-A": 2, "Team-B": 2},
    ),
    "moodle, with empty answers and feedback": (
        {
            "Al Li_41_assignsubmission_file/a.txt": None,
            "Al Li_41_assignsubmission_onlinetext/onlinetext.html": "<html><body><p>&nbsp;<br></p></body></html>",
            "Al Li_41_assignfeedback_file/marked.txt": "See me.",
            "Bo Ma_42_assignsubmission_file_a.txt": None,
            "Bo Ma_42_assignsubmission_onlinetext_onlinetext.html": "<!DOCTYPE html><html><body></body></html>",
        },
        {"Al Li": 1, "Bo Ma": 1},
    ),
    "moodle, hyphenated names with one file": (
        dict.fromkeys(f"Jean-{who}_assignsubmission_file_/a.txt" for who in ("Luc Roy_1", "Paul Ott_2")),
        {"Jean-Luc Roy": 1, "Jean-Paul Ott": 1},
    ),
    "moodle, hyphenated groups with one file": (
        dict.fromkeys(f"Team-{who}_assignsubmission_file/a.txt" for who in ("Red_1", "Blue_2")),
        {"Team-Red": 1, "Team-Blue": 1},
    ),
    "moodle, one group with hyphenated members": (
        dict.fromkeys(
            f"Group 1-{who}_assignsubmission_file_/a.txt" for who in ("Jean-Luc Roy_1", "Jean-Paul Ott_2", "Al Li_3")
        ),
        {"Group 1": 3},
    ),
    "moodle, two pairs with hyphens and one file": (
        dict.fromkeys(f"{who}_assignsubmission_file/a.txt" for who in ("A-Red_1", "A-Blue_2", "B-Red_3", "B-Blue_4")),
        {"A-Red": 1, "A-Blue": 1, "B-Red": 1, "B-Blue": 1},
    ),
    "moodle, a translated empty answer": (
        {"Al_1_assignsubmission_file/a.txt": None, "Al_1_assignsubmission_onlinetext/texto.html": "<body></body>"},
        {"Al": 1},
    ),
    "canvas, numbers in names, and no name": (
        dict.fromkeys(
            f"{who}_{9642727 + n}_a.txt"
            for n, who in enumerate(["eng_101_a_41924", "eng_101_a-late_41924", "lab_1_2_41925", "_41926", "_41926"])
        ),
        {"eng_101_a": 2, "lab_1_2": 1, "41926": 2},
    ),
    "google classroom, unusual names": (
        dict.fromkeys(
            f"{name} - Tides{copy}.txt"
            for name in ("Al Li", "Bo Ma", "Cy Ott", "J. Ott", "Kai Ott 2027")
            for copy in ("", "(1)")
        ),
        {"Al Li": 2, "Bo Ma": 2, "Cy Ott": 2, "J. Ott": 2, "Kai Ott 2027": 2},
    ),
    "canvas, groups": (
        dict.fromkeys(
            ["lab_1_419_96411_a.txt", "lab_1_419_96412_b.txt", "lab_2_LATE_420_96413_a.txt", "red_421_96414_7_a.txt"]
        ),
        {"lab_1": 2, "lab_2": 1, "red": 1},
    ),
    "canvas, uploads with awkward names": (
        dict.fromkeys(
            f"{who}_{96411 + n}_{name}"
            for n, (who, name) in enumerate(
                [("al_419", "hw3_question_1_2_a.txt"), ("al_419", "20260303_a.txt"), ("bo_420", "20418317_a.txt")]
            )
        ),
        {"al": 2, "bo": 1},
    ),
    "canvas, one student": (dict.fromkeys(["al_41924_9642727_a.txt", "al_41924_9642728_b.txt"]), {"al": 2}),
    "sakai": (
        {
            "Essay/grades.csv": "Display ID,grade\nzh,",
            "Essay/Hart, Zoë(zh)/timestamp.txt": "20260303094107000",
            "Essay/Hart, Zoë(zh)/comments.txt": "See me.",
            "Essay/Hart, Zoë(zh)/feedbackText.html": "<p>See me.</p>",
            "Essay/Hart, Zoë(zh)/Hart, Zoë(zh)_submissionText.html": f"<p>{ESSAY}</p>",
            "Essay/Hart, Zoë(zh)/Submission attachment(s)/comments.txt": None,
            "Essay/Hart, Zoë(zh)/Feedback Attachment(s)/marked.txt": "See me.",
            "Essay/Marsh, Bo(bm)/Marsh, Bo(bm)_submissionText.html": "<p></p>",
            "Essay/Marsh, Bo(bm)/Adjuntos de la entrega/b.zip": NESTED,
            "Essay/Marsh, Bo(bm)/Adjuntos al comentario/marked.txt": "See me.",
        },
        {"Zoë Hart": 2, "Bo Marsh": 1},
    ),
    "sakai, flat, with namesakes": (
        {f"Essay/Li, Al({login})_Submission attachment(s)_a.txt": None for login in ("al1", "al2")}
        | {"Essay/Li, Al(al1)_Feedback Attachment(s)_a.txt": "See me.", "Essay/Li, Al(al1)_comments.txt": "See me."},
        {"Al Li": 1, "Al Li (2)": 1},
    ),
    "schoology": (
        {
            "Hart, Zoë - s48/Revision 1 - On time/a.txt": None,
            "Hart, Zoë - s48/Revision 2 - Late/b.zip": NESTED,
            "Hart, Zoë - s49/Revisión 1 - A tiempo/a.txt": None,
            "Marsh, Bo/Revision 1 - On Time/a.txt": None,
            "Marsh, Bo/Revision 2/a.txt": None,
        },
        {"Zoë Hart": 2, "Zoë Hart (2)": 1, "Bo Marsh": 2},
    ),
    "google classroom": (
        dict.fromkeys(
            f"Essay/{name}.txt"
            for name in ("Al Li - Tides", "Al Li - Tides(1)", "Copy of Al Li - Tides", "Al_Li_final", "Bo Ma - Tides")
        ),
        {"Al Li": 4, "Bo Ma": 1},
    ),
    "google forms": (
        dict.fromkeys(["Sea Walls - Al Li.txt", "Sea Walls - Bo Ma.txt", "Sea Walls - Cy Ott.txt", "b - Al Li.txt"]),
        {"Al Li": 2, "Bo Ma": 1, "Cy Ott": 1},
    ),
    "canvas": (
        {
            "hartzoë_LATE_419_9641_a_1_2_b.txt": None,
            "hartzoë_419_9642_b.zip": NESTED,
            "marshbo_420_text.html": f"<html><body>\n<h1>Essay: Bo Marsh</h1>\n<div>{ESSAY}</div></body></html>",
        },
        {"hartzoë": 2, "Bo Marsh": 1},
    ),
    "canvas, anonymous": (
        dict.fromkeys(["anon_aB3dE_501_a.txt", "LATE_anon_aB3dE_502_b.txt", "anon_Zz9Qq_503_a.txt"]),
        {"anon_aB3dE": 2, "anon_Zz9Qq": 1},
    ),
    "canvas, quiz uploads": (
        dict.fromkeys(["hartzoe41_question_7_501_a.txt", "hartzoe41_question_8_502_b", "bo42_question_7_503_a.txt"]),
        {"hartzoe": 2, "bo": 1},
    ),
    "blackboard": (
        {
            f"My_Essay_z_hart_attempt_{STAMP}.txt": receipt("Zoë Hart (z_hart)", files=["a9f3.docx"]),
            "a9f3.docx": docx(ESSAY),
            "My_Essay_z_hart_attempt_2026-03-04-10-00-00_a.txt": None,
            f"My_Essay_bm_attempt_{STAMP}.txt": receipt("Bo Marsh (bm)", f"<p>{ESSAY}</p>"),
            f"My_Essay_Group 1_attempt_{STAMP}.txt": receipt("Group 1", ESSAY),
        },
        {"Zoë Hart": 2, "Bo Marsh": 1, "Group 1": 1},
    ),
    "blackboard, in Dutch": (
        {
            f"Essay_zh_poging_{STAMP}.txt": "Naam: Zoë Hart (zh)\n\nTekst:\nGeen tekst.\n\nOpmerkingen:\nGeen.\n",
            f"Essay_zh_poging_{STAMP}_a.txt": None,
            f"Essay_bm_poging_{STAMP}.txt": f"Naam: Bo (bm)\n\nTekst:\n<p>{ESSAY}</p>\n\nOpmerkingen:\nGeen.\n",
        },
        {"Zoë Hart": 1, "Bo": 1},
    ),
    "brightspace": (
        {
            "421-773 - Zoë Hart-Lee - Mar 3, 2026 930 AM/a.txt": None,
            "421-773 - Zoë Hart-Lee - Mar 4, 2026 1205 PM/index.html": f"<p>{ESSAY}</p>",
            "422-773 - Bo Marsh- 3 March 2026 14_05 - a - 2026 1000 words.txt": None,
            "index.html": "<table></table>",
        },
        {"Zoë Hart-Lee": 2, "Bo Marsh": 1},
    ),
    "gradescope": (
        {
            "assignment_5_export/submission_11/a.txt": None,
            "assignment_5_export/submission_11/b/b.zip": NESTED,
            "assignment_5_export/12.pdf": None,
            "assignment_5_export/submission_13/a.txt": None,
            "assignment_5_export/submission_metadata.yml": METADATA,
        },
        {"Zoë Hart and Al Vance": 2, "Bo Marsh": 1, "submission_13": 1},
    ),
    "ilias": (
        dict.fromkeys(
            f"Essay/Abgaben/{file}"
            for file in ("Hart_Zoe_zh_423/a.txt", "Hart_Zoe_zh_423/b/b.txt", "van_Marsh_Bo_bm_424/a.txt")
        ),
        {"Zoe Hart": 2, "van Marsh Bo": 1},
    ),
    "ilias, teams, in French": (
        dict.fromkeys(
            f"Essay/Remises/Team {folder}/a.txt" for folder in ("1/Hart_Zoe_zh_423", "1/Li_Al_al_425", "2/Ma_Bo_bm_424")
        ),
        {"Team 1": 2, "Team 2": 1},
    ),
    "teams": (
        {
            "Submitted files/Zoë Hart/Essay/Version 1/a.txt": None,
            "Submitted files/Zoë Hart/Essay/Version 2/a.txt": None,
            "Working files/Zoë Hart/Essay/a.txt": None,
            "Submitted files/Bo Marsh/Essay/Version 1/b.zip": NESTED,
        },
        {"Zoë Hart": 3, "Bo Marsh": 1},
    ),
    "teams, without the top folder": (
        dict.fromkeys(f"{name}/Essay/Version {n}/a.txt" for name in ("Al", "Bo", "Cy") for n in (1, 2)),
        {"Al": 2, "Bo": 2, "Cy": 2},
    ),
}


def files_of(export):
    return {name: content or ESSAY for name, content in EXPORTS[export][0].items()}


def by_student(documents):
    assert len({d.student for d in documents}) == len({d.submission for d in documents})
    return {d.student: sum(other.submission == d.submission for other in documents) for d in documents}


@pytest.mark.parametrize("export", EXPORTS)
@pytest.mark.parametrize("packing", ["zip", "folder", "wildcard", "zip in a student's folder"])
def test_every_export_gives_its_students_and_only_their_words(tmp_path, export, packing):
    if packing.startswith("zip"):
        write(tmp_path, {"downloads/all.zip": zipped(files_of(export))})
    else:
        write(tmp_path, files_of(export))
    inputs = tmp_path.iterdir() if packing == "wildcard" else tmp_path
    documents = load(inputs, per_folder=packing == "zip in a student's folder" and not export.startswith("google"))
    assert by_student(documents) == EXPORTS[export][1]
    assert {document.text.strip() for document in documents} == {ESSAY}


@pytest.mark.parametrize("export", EXPORTS)
def test_an_export_beside_its_unpacked_copy_has_the_same_students(tmp_path, export):
    write(tmp_path, {"all.zip": zipped(files_of(export))})
    write(tmp_path / "all", files_of(export))
    assert by_student(load(tmp_path)) == {student: 2 * count for student, count in EXPORTS[export][1].items()}


@pytest.mark.parametrize(
    ("export", "student", "names", "user_ids", "submitted"),
    [
        ("moodle", "Bo Marsh", ("Bo Marsh",), (), None),
        ("moodle, anonymous", "Participant 7", (), (), None),
        ("moodle, a copy for each member", "Team-B", ("Cy-Li", "Di"), (), None),
        ("canvas", "Bo Marsh", ("Bo Marsh",), ("canvas:420",), None),
        ("canvas, anonymous", "anon_Zz9Qq", (), (), None),
        ("blackboard", "Bo Marsh", ("Bo Marsh",), ("blackboard:bm",), "2026-03-03T09:41:07"),
        ("brightspace", "Zoë Hart-Lee", ("Zoë Hart-Lee",), ("brightspace:421",), "2026-03-03T09:30:00"),
        ("brightspace", "Bo Marsh", ("Bo Marsh",), ("brightspace:422",), "2026-03-03T14:05:00"),
        ("gradescope", "Bo Marsh", ("Bo Marsh",), (), "2026-03-04T10:00:00-05:00"),
        ("canvas, groups", "lab_1", ("lab_1",), ("canvas:419",), None),
        ("sakai", "Zoë Hart", ("Zoë Hart",), ("sakai:zh",), "2026-03-03T09:41:07+00:00"),
        ("schoology", "Zoë Hart", ("Zoë Hart",), ("schoology:s48",), None),
        ("ilias, teams, in French", "Team 1", ("Zoe Hart", "Al Li"), ("ilias:423", "ilias:425"), None),
    ],
)
def test_who_and_when(tmp_path, export, student, names, user_ids, submitted):
    document = next(d for d in load(write(tmp_path, files_of(export))) if d.student == student)
    assert (document.names, document.user_ids, document.submitted) == (names, user_ids, submitted)


@pytest.mark.parametrize(
    "names",
    [
        ["essay_2026_101_al.txt", "essay_2026_102_bo.txt", "draft_2025_103_cy.txt"],
        ["period_1_101_al.txt", "period_1_102_bo.txt", "period_2_103_cy.txt"],
        ["al_1_2026_a.txt", "al_1_2026_b.txt", "bo_2_2026_a.txt"],
        [f"Submissions/English_Period_{n}_2026/{who}.txt" for n in ("One", "Two", "Six") for who in "ab"],
        [f"Submitted files/Period {n}/Essay/{who}.txt" for n in (1, 2) for who in "ab"],
        [f"Class {n}/Essay/Version 1/{who}.txt" for n in (1, 2, 3) for who in "ab"],
        ["2025-2026 - English - Autumn 2025/a.txt", "2025-2026 - English - Autumn 2025/b.txt"],
        [f"my_scans_of_{STAMP}_al.txt", f"my_scans_of_{STAMP}_bo.txt", f"my_scans_of_{STAMP}.txt"],
        [f"Period {n}/Revision 1 - Peer review/{who}.txt" for n in (1, 2) for who in "ab"],
        [f"Essays (late)/{name}.txt" for name in ("a", "b", "comments")],
        [f"{topic} - {n}.txt" for topic in ("Sea Walls", "Night Trains", "Cold Baths") for n in range(5)],
        [f"Harbour Wall - {who}.txt" for who in ("al", "bo")] + ["Three Stones - cy.txt", "Every Winter - di.txt"],
        ["submission_1/a.txt", "submission_1/b.txt", "index.html"],
    ],
)
def test_a_teachers_own_names_that_resemble_an_export_group_nothing(tmp_path, names):
    documents = load(write(tmp_path, dict.fromkeys(names, ESSAY)))
    assert len({document.submission for document in documents}) == len(names)


def test_sources_are_never_grouped(tmp_path):
    documents = load(write(tmp_path, files_of("teams")), role="source")
    assert len({document.submission for document in documents}) == 4
    assert {document.role for document in documents} == {"source"}


@pytest.mark.parametrize("metadata", ["[" * 200_000, "a: b", "a: {':submitters': [1]}", "\0"], ids=range(4))
def test_broken_metadata_costs_only_the_names(tmp_path, metadata):
    files = files_of("gradescope") | {"assignment_5_export/submission_metadata.yml": metadata}
    assert by_student(load(write(tmp_path, files)))["submission_11"] == 2


@pytest.mark.parametrize("answer", ["There is no student submission text data.", "<p>It is in the comments.</p>"])
def test_an_essay_in_blackboards_comment_box_is_read(tmp_path, answer):
    essay = f"{ESSAY} {ESSAY}\n\nIn short:\n{ESSAY}"
    write(tmp_path, {f"Essay_bm_attempt_{STAMP}.txt": receipt("Bo (bm)", answer).replace("Sorry!", essay)})
    [document] = load(tmp_path)
    assert document.text.count(ESSAY) == 3
    assert "Files" not in document.text and "no student" not in document.text


def test_a_link_is_listed_as_not_checked(tmp_path):
    page = (
        "<html><body>\n<h1>Essay: Al Li</h1><p>This is a link. <a href='https://example.org'>Go</a></p></body></html>"
    )
    files = {"lial_419_link.html": page, "mabo_420_text.html": "<p>https://example.org/d/1</p>"}
    documents = load(write(tmp_path, files))
    assert [(one.student, one.status) for one in documents] == [("Al Li", "unreadable"), ("mabo", "unreadable")]
    assert all("link, which was not checked" in one.reason for one in documents)


def test_a_canvas_upload_that_the_teacher_unpacked_is_still_one_students(tmp_path):
    names = ["al_419_9641_work/a.txt", "al_419_9641_work/old/b.txt", "bo_420_9642_a.txt"]
    assert by_student(load(write(tmp_path, dict.fromkeys(names, ESSAY)))) == {"al": 2, "bo": 1}


@pytest.mark.parametrize(
    ("minute", "times"), [(30, ["2026-03-03T09:00:00", None, "2026-03-03T09:30:00"]), (0, [None] * 3)]
)
def test_moodles_upload_times_count_unless_they_are_the_time_of_zipping(tmp_path, minute, times):
    members = {
        "Al_1_assignsubmission_file/a.txt": (2026, 3, 3, 9, 0, 0),
        "Al_1_assignsubmission_onlinetext/onlinetext.html": (2026, 3, 9, 9, 0, 0),
        "Bo_2_assignsubmission_file/a.txt": (2026, 3, 3, 9, minute, 0),
    }
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, time in members.items():
            archive.writestr(zipfile.ZipInfo(name, time), ESSAY)
    assert [one.submitted for one in load(write(tmp_path, {"all.zip": stream.getvalue()}))] == times
