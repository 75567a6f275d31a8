from archives import prose

from ownwords import check
from ownwords.api import archive
from ownwords.archive.batch import Place


def test_a_class_that_is_too_small_to_recognise_does_not_match_its_own_label(tmp_path):
    archive.add(tmp_path, {"one.txt": prose(1)}, label="week 1", exact=True)
    work = {"one.txt": prose(1), "late.txt": prose(2)}
    assert check(work, archive=tmp_path, exact=True).leads
    report = check(work, archive=tmp_path, archived_as=Place("week 1"), exact=True)
    assert (report.leads, report.reuse) == ([], [])


def test_later_work_is_not_named_as_the_source(tmp_path):
    archive.add(tmp_path, {"other.txt": f"{prose(1, 8)} {prose(2)}"}, label="week 2", exact=True)

    def source(*later):
        place = Place("week 1", frozenset(later))
        [lead] = check({"a.txt": f"{prose(3)} {prose(1, 8)}"}, archive=tmp_path, archived_as=place, exact=True).leads
        return lead.source

    assert (source(), source("week 2")) == ("archive/week 2/other.txt", None)
