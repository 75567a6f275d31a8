"""A part of an essay by another hand."""

import re
from dataclasses import replace

import pytest
from courses import course, essay

from ownwords.authorship import verify


def with_essay(text):
    new, known = course(12, known=4)
    longer = [replace(one, text=essay(one.student, "new", 750)) for one in new[1:]]
    return {result.student: result for result in verify([replace(new[0], text=text), *longer], known)}


@pytest.mark.parametrize(("before", "where"), [(0, "at the start"), (250, "partway through"), (500, "at the end")])
def test_a_third_by_an_outsider_is_shown_where_it_is(before, where):
    own, foreign = essay("s0", "new", 500), essay("a ghost", "new", 250) + " "
    cut = min(
        (end.start() for end in re.finditer(r"^|(?<=\. )|$", own + " ")),
        key=lambda at: abs(len(own[:at].split()) - before),
    )
    results = with_essay((own + " ")[:cut] + foreign + own[cut:])
    start, end = results["s0"].stretch.span
    assert min(end, cut + len(foreign)) - max(start, cut) > 0.7 * max(end - start, len(foreign))
    assert results["s0"].verdict != "consistent"
    assert where in results["s0"].reason
    assert all(start <= mark.start < end for habit in results["s0"].stretch.habits for mark in habit.marks)
    assert [student for student, result in results.items() if result.queried] == ["s0"]


def test_a_change_of_subject_is_no_change_of_writer():
    assert not with_essay(f"{essay('s0', 'new', 500)} {essay('s0', 'a digression', 250)}")["s0"].queried


def test_no_part_of_a_wholly_bought_essay_is_called_the_students():
    result = with_essay(f"{essay('a ghost', 'new', 500)} {essay('another ghost', 'new', 250)}")["s0"]
    assert (result.verdict, result.stretch) == ("inconsistent", None)


@pytest.mark.parametrize("ending", ["", "."])
def test_an_essay_without_sentences_is_judged_whole(ending):
    result = with_essay(essay("s0", "new", 750).replace(".", "") + ending)["s0"]
    assert result.score is not None
    assert result.stretch is None
