"""Whose the files are, as more arrive and the teacher corrects them."""

from random import Random

import pytest
from archives import prose
from terms import STUDENTS, essays, moodle_zip
from trees import write

from ownwords import intake
from ownwords.app import adding, roster
from ownwords.app.courses import Course, Team
from ownwords.app.students import students, submissions

ADA, BRAM, *_ = STUDENTS


@pytest.fixture
def course(tmp_path):
    return Course.create(tmp_path, "History")


@pytest.fixture
def week(course):
    return course.add_assignment("Week 1")


@pytest.fixture
def add(tmp_path_factory):
    def added(assignment, files):
        drop = write(tmp_path_factory.mktemp("drop"), files)
        return adding.add(assignment, "submissions", intake.load(sorted(drop.iterdir())))

    return added


def shown(assignment):
    return sorted((files[0].owner.student, len(files)) for files in submissions(assignment).values())


def test_a_second_download_adds_only_the_late_and_the_revised(week, add):
    texts = essays(1)
    add(week, {"class.zip": moodle_zip(texts)})
    again = texts | {ADA: texts[ADA] + " Revised.", "Gus Tumble": texts[BRAM]}
    assert add(week, {"class (1).zip": moodle_zip(again)}) == 2
    assert dict(shown(week)) == dict.fromkeys(again, 1) | {ADA: 2}


def test_a_renamed_folder_of_unnamed_files_is_the_same_class(week, add):
    add(week, {f"class/{number}.txt": prose(number) for number in range(4)})
    assert add(week, {f"class again/{number}.txt": prose(number) for number in range(5)}) == 1


@pytest.mark.parametrize("late", ["late/essay.txt", "essay (1).txt", "Bram Thistle.txt"])
def test_a_late_copy_of_a_whole_file_is_another_students(week, add, late):
    add(week, {"early/essay.txt": prose(1)})
    assert add(week, {late: prose(1)}) == 1
    assert len(submissions(week)) == 2


def test_two_files_of_one_common_name_are_two_students(week, add):
    for number in range(2):
        add(week, {"essay.txt": prose(number)})
    assert [file.path for file in week.contents.files] == ["essay.txt", "(2)/essay.txt"]
    assert shown(week) == [("essay.txt", 1), ("essay.txt (2)", 1)]


def test_a_file_named_after_a_student_joins_them_and_a_late_namesake_does_not(week, add):
    add(week, {f"class/{ADA}_700_assignsubmission_file/essay.txt": prose(1)})
    add(week, {f"{ADA}.txt": prose(2)})
    add(week, {f"class/{ADA}_701_assignsubmission_file/essay.txt": prose(3)})
    assert shown(week) == [(ADA, 2), (f"{ADA} (2)", 1)]


def test_corrections_outlast_a_second_download_and_keep_a_team(course, week, add):
    download = {"class.zip": moodle_zip(essays(1))}
    add(week, download)
    ada, bram = week.contents.files[:2]
    week.contents.teams.append(Team([ada.owner.submission, bram.owner.submission], "data"))
    roster.reassign(course, week, {ada.id: "Ada Wren; Ivo Candle"})
    assert add(week, download) == 0
    assert (ada.owner.student, ada.owner.names) == ("Ada Wren and Ivo Candle", ("Ada Wren", "Ivo Candle"))
    assert week.contents.teams[0].submissions == [ada.owner.submission, bram.owner.submission]
    roster.reassign(course, week, {ada.id: "bram thistle"})
    assert (ada.owner, week.contents.teams) == (bram.owner, [])


def test_students_are_one_across_platforms_and_namesakes_are_two(course, add):
    files = [
        {f"a/{name}_{7 + at}_assignsubmission_file/essay.txt": prose(at) for at, name in enumerate([ADA, BRAM])},
        {f"b/{name}_{at + 1}0_90{at}_essay.txt": prose(at) for at, name in enumerate(["quillada", "kimjo", "kimjo"])},
        {f"c/{name}_{at + 1}0_91{at}_essay.txt": prose(at) for at, name in enumerate(["wrenada", "kimjo", "kimjo"])},
    ]
    for drop in files:
        add(course.add_assignment("Week"), drop)
    found = students(course.assignments())
    assert [(one.user_ids, len(one.files)) for one in found] == [
        (("canvas:10",), 3),
        ((), 1),
        (("canvas:20",), 2),
        (("canvas:30",), 2),
    ]


@pytest.mark.parametrize("seed", range(8))
def test_however_a_class_is_split_into_drops_each_file_is_there_once(week, add, seed):
    draw = Random(seed)
    files = {
        f"{name}_{700 + at}_assignsubmission_file/part {part}.txt": prose((part, draw.randrange(2)), 3)
        for at, name in enumerate(STUDENTS)
        for part in range(draw.randint(1, 3))
    }
    drops = [draw.sample(sorted(files), draw.randint(1, len(files))) for _ in range(3)]
    for number, drop in enumerate(draw.sample([*drops, files], 4)):
        add(week, {f"download {number}/{path}": files[path] for path in drop})
    assert sorted(file.path.partition("/")[2] for file in week.contents.files) == sorted(files)
    assert [name for name, _ in shown(week)] == sorted(STUDENTS)
