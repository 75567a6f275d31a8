"""Authorship verdicts in a check with an archive."""

import json

import pytest
from archives import NAMES, moodle
from courses import essay
from trees import write

from ownwords import check
from ownwords.api import archive

CLASS = NAMES[:12]
TOPICS = ("rivers", "trains", "bread")


def earlier(name, topic):
    return f"{essay(name, topic)} This is by {name}."


def archived(folder, names=CLASS, topics=TOPICS, write_text=earlier):
    for topic in topics:
        work = moodle(folder / topic, [(name, write_text(name, topic)) for name in names])
        archive.add(folder / "archive", work, label=topic, exact=True)
    return folder / "archive"


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    return archived(tmp_path_factory.mktemp("styles"))


def handed_in(folder, names=CLASS):
    return moodle(folder / "new", [(name, essay("a ghost" if name == CLASS[0] else name, "new")) for name in names])


@pytest.mark.parametrize("size", [1, 12])
def test_verdicts_come_from_archived_work(store, tmp_path, size):
    report = check(handed_in(tmp_path, [*CLASS[:size], "Nel Newcomer"]), archive=store, exact=True)
    assert sorted(result.student for result in report.authorship) == sorted(CLASS[:size])
    ghostwritten = min(report.authorship, key=lambda result: result.score)
    assert (ghostwritten.student, ghostwritten.verdict != "consistent") == (CLASS[0], True)
    assert all("name alone" in result.notes[-1] for result in report.authorship)
    assert f"Writing style, in 1 of {size + 1} texts: the archive has no text" in report.not_searched[-1]


@pytest.mark.parametrize("anonymise", [False, True])
def test_the_page_holds_the_queried_students_earlier_writing_and_nobody_elses(store, tmp_path, anonymise):
    report = check(handed_in(tmp_path), archive=store, exact=True, anonymise=anonymise, out=tmp_path / "out")
    assert sum(result.queried for result in report.authorship) == 1
    page, saved = ((tmp_path / "out" / name).read_text(encoding="utf-8") for name in ("report.html", "report.json"))
    shown = {(name, topic) for name in CLASS for topic in TOPICS if essay(name, topic)[:80] in page}
    assert shown == {(CLASS[0], topic) for topic in TOPICS}
    assert not any(essay(CLASS[0], topic)[:80] in saved for topic in TOPICS)
    assert len(json.loads(saved)["authorship"]) == len(CLASS)
    assert (CLASS[0] in page) != anonymise


def test_too_few_archived_students_is_given_as_the_cause(tmp_path):
    store = archived(tmp_path, CLASS[:3], TOPICS[:1])
    report = check(handed_in(tmp_path, CLASS[:3]), archive=store, exact=True)
    assert not report.authorship
    assert "needs work by 5 students" in repr(report)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"one.txt": essay("a", "new"), "two.txt": essay("b", "new")}, "nothing says whose the files are"),
        ({f"{CLASS[0]}_1_assignsubmission_file/a.txt": essay("a", "new", 60)}, "a text needs 150 words"),
        ({"Nel Newcomer_1_assignsubmission_file/a.txt": essay("a", "new")}, "the archive has no text"),
    ],
)
def test_a_check_without_verdicts_says_what_is_lacking(store, tmp_path, files, cause):
    report = check(write(tmp_path / "new", files), archive=store, exact=True)
    assert not report.authorship
    assert cause in report.not_searched[-1]


def test_hidden_names_are_not_taken_for_missing_ones(store, tmp_path):
    report = check(handed_in(tmp_path, ["Nel Newcomer"]), archive=store, exact=True, anonymise=True)
    assert "the archive has no text" in report.not_searched[-1]


def test_short_answers_added_later_do_not_push_out_a_students_essays(tmp_path):
    archived(tmp_path, CLASS[:6], TOPICS[:2])
    store = archived(tmp_path, CLASS[:6], [f"quiz {at}" for at in range(8)], lambda *whose: essay(*whose, 20))
    report = check(handed_in(tmp_path, CLASS[:6]), archive=store, exact=True)
    assert [len(result.own_scores) for result in report.authorship] == [2] * 6
    assert not any("set aside" in note for result in report.authorship for note in result.notes)
