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
    documents = load(inputs, per_folder=packing == "zip in a student's folder")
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
