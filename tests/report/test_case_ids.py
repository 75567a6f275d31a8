"""A case keeps its id from one report in a folder to the next."""

import json
from dataclasses import replace

import pytest
from archives import prose
from sample_coursework import chain, holder
from sample_findings import pair, passage, report


def saved_ids(folder, essays, leads):
    report(essays, pairs=leads).save(folder)
    return [case["id"] for case in json.loads((folder / "report.json").read_bytes())["cases"]]


@pytest.mark.parametrize("seed", range(8))
def test_a_rewrite_keeps_its_id_when_a_late_essay_copies_one_side_and_a_file_is_renamed(tmp_path, seed):
    original, reworded = prose((seed, "original"), 6), prose((seed, "reworded"), 6)
    a, b, late = holder("A", original), holder("B", reworded), holder("Late", (original, reworded)[seed % 2])
    before = saved_ids(tmp_path, [a, b], [pair(a, b, passage(a, b, original, reworded, "heavy"))])
    a = replace(a, path="z.txt", student="Z", submission="z.txt")
    copy = chain([late, (a, b)[seed % 2]], (original, reworded)[seed % 2])
    assert saved_ids(tmp_path, [a, b, late], [*copy, pair(b, a, passage(b, a, reworded, original, "heavy"))]) == before


def test_another_passage_of_the_same_students_is_another_case(tmp_path):
    one, other = prose("one", 6), prose("other", 6)
    essays = [holder(name, one, other) for name in "ABC"]
    assert saved_ids(tmp_path, essays, chain(essays, one)) != saved_ids(tmp_path, essays, chain(essays, other))


def test_a_case_that_splits_leaves_its_id_to_one_part(tmp_path):
    text = prose("held", 6)
    essays = [holder(name, text) for name in "ABCDE"]
    (whole,) = saved_ids(tmp_path, essays, chain(essays, text))
    smaller, larger = saved_ids(tmp_path, essays, [*chain(essays[:2], text), *chain(essays[2:], text)])
    assert smaller != larger == whole


def test_a_new_case_does_not_take_an_id_that_an_old_one_keeps(tmp_path):
    text, reworded = prose("held", 6), prose("reworded", 6)
    a, b, c, d = holder("A", text, reworded), holder("B", text, reworded), holder("C", text), holder("D", text)
    (old,) = saved_ids(tmp_path, [a, b], chain([a, b], text))
    grown = chain([a, b], f"{text}\n\n{reworded}")
    new, kept = saved_ids(tmp_path, [a, b, c, d], [*chain([c, d], text), *grown])
    assert new != kept == old
