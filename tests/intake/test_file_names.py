import pytest
from archives import prose
from sample_files import zipped
from trees import ESSAY, write

from ownwords import check
from ownwords.api import archive
from ownwords.intake import load


def students(tmp_path, names):
    by_name = {one.path.partition("/")[2]: one.student for one in load(write(tmp_path, dict.fromkeys(names, ESSAY)))}
    return [by_name[name] for name in names]


@pytest.mark.parametrize(
    "shown",
    [
        {"Ada Quill.txt": "Ada Quill", "two/bo-marsh.md": "Bo Marsh", "Cy_O'Neil_final.txt": "Cy O'Neil"},
        {"王小明.txt": "王小明", "Zoë van Hart-Lee.txt": "Zoë van Hart-Lee", "s1033.txt": "s1033.txt"},
        {"Ada Quill.txt": "Ada Quill", "a.txt": "a.txt", "night-trains.txt": "night-trains.txt", "b.txt": "b.txt"},
        {"Wei (Tom) Li.txt": "Wei (Tom) Li", "María del Mar Gil de Soto (final).txt": "María del Mar Gil de Soto"},
        {"AdaQuill.txt": "Ada Quill", "BoMcKay_final.txt": "Bo McKay", "McKay.txt": "McKay.txt"},
        {"Ada Quill Tides.txt": "Ada Quill", "Bo Marsh Tides draft.txt": "Bo Marsh"},
        {"Harbour Wall.txt": "Harbour Wall.txt", "Why we sail.txt": "Why we sail.txt"},
        {"sample-one.txt": "sample-one.txt", "sample-two.txt": "sample-two.txt"},
        {"Al Li.txt": "Al Li.txt", "Al Li (2).txt": "Al Li (2).txt", "Bo Ma.txt": "Bo Ma"},
    ],
)
def test_a_plain_name_is_shown_as_one(tmp_path, shown):
    assert students(tmp_path, shown) == list(shown.values())


def test_sections_are_one_class_and_files_with_free_names_stay_apart(tmp_path):
    first = ["Al Li - Tides", "Li Al - Tides", "Untitled document", "Untitled document(1)", "Big Ideas - mine"]
    second = ["Al Li - Tides", "Bo Ma - Tides", "Big Ideas - ours"]
    zips = {f"{n}.zip": zipped({f"{name}.txt": ESSAY for name in names}) for n, names in enumerate([first, second])}
    documents = load(write(tmp_path, zips))
    assert [one.student for one in documents].count("Al Li") == 2
    assert len({one.submission for one in documents}) == len({one.student for one in documents}) == 7


@pytest.mark.parametrize("layout", ["{} - {}.txt", "{}_{}.txt"])
@pytest.mark.parametrize("stored_without_names", [False, True])
def test_a_students_own_draft_is_no_lead_but_a_classmates_is(tmp_path, layout, stored_without_names):
    names = ["Ada Quill", "Bo Marsh", "Cy Ott", "Di Vance"]
    drafts = {layout.format(name, "Draft"): prose((1, n)) for n, name in enumerate(names)}
    archive.add(tmp_path / "kept", drafts if stored_without_names else write(tmp_path / "one", drafts), exact=True)
    finals = {layout.format(name, "Final"): f"{prose((1, n % 3))} {prose((2, n))}" for n, name in enumerate(names)}
    del finals[layout.format("Ada Quill", "Final")]
    report = check(write(tmp_path / "two", finals), archive=tmp_path / "kept", exact=True)
    assert [("Di Vance" in lead.a, "Ada Quill" in lead.b) for lead in report.leads] == [(True, True)]
    assert len(report.reuse) == 2


@pytest.mark.parametrize("folder", ["Quill, Ada(aq)/Submission attachment(s)", "Quill, Ada - s48/Revision 1 - Late"])
def test_a_draft_that_was_archived_before_its_export_was_known_is_still_its_students(tmp_path, folder):
    archive.add(tmp_path / "kept", {f"{folder}/draft.txt": prose(1)}, exact=True)
    final = write(tmp_path / "in", {f"{folder}/final.txt": f"{prose(1)} {prose(2)}"})
    report = check(final, archive=tmp_path / "kept", exact=True)
    assert (len(report.leads), len(report.reuse)) == (0, 1)


def test_an_archived_file_is_removed_by_its_name_or_its_students(tmp_path):
    folder = write(tmp_path / "in", {"ada-quill.txt": prose(1), "bo-marsh.txt": prose(2)})
    archive.add(tmp_path / "kept", folder, exact=True)
    for typed in ("ada-quill.txt", "Bo Marsh"):
        assert len(archive.remove(tmp_path / "kept", student=typed)) == 1
