import pytest
from classes import excerpts, polished

import ownwords

COPIED = [
    "The lighthouse keeper trimmed eleven wicks each evening and logged every passing collier in violet ink.",
    "His predecessor had kept bees on the gallery until a northerly gale scattered the hives across the shingle.",
    "Supplies came monthly by a tender whose skipper refused to land whenever the barometer was falling.",
    "When the lamp was electrified the cottage was sold to a retired dentist who painted it yellow.",
]
OWN = "My grandmother never believed a single word of this story."


def sides(one, other):
    essays = polished(5)
    essays |= {name: f"{essays[name]}\n\n{' '.join(added)}" for name, added in (("01", one), ("02", other))}
    report = ownwords.check(essays, exact=True)
    (lead,) = report.leads
    return [" ".join(excerpts(report, lead, path)) for path in ("01", "02")]


@pytest.mark.parametrize("order", [list, reversed])
def test_a_sentence_of_ones_own_between_copied_ones_is_not_called_copied(order):
    assert sides(*order([COPIED, [*COPIED[:2], OWN, *COPIED[2:]]])) == [" ".join(COPIED)] * 2


def test_a_few_added_words_leave_a_passage_whole():
    changed = [*COPIED[:2], "All the same,", *COPIED[2:]]
    assert sides(COPIED, changed) == [" ".join(COPIED), " ".join(changed)]


def test_compare_leaves_the_sentence_out_too():
    text = " ".join([*COPIED[:2], OWN, *COPIED[2:]])
    result = ownwords.compare(text, " ".join(COPIED), exact=True)
    assert result.level == "copy"
    assert [text[slice(*one.a)] for one in result.passages] == [" ".join(COPIED[:2]), " ".join(COPIED[2:])]
