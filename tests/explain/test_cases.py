import random
from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from sample_findings import document, pair, passage

from ownwords.explain.cases import cases


def prose(seed, length=60):
    rng = random.Random(seed)
    return " ".join("".join(rng.choices("abcdefghij", k=6)) for _ in range(length))


ONE, TWO = prose("one"), prose("two")


def essay(name, *held, **fields):
    return document(name, " ".join([prose(name), *held, prose(name + " ends")]), **fields)


def lead(a, b, *texts, **fields):
    return pair(a, b, *(passage(a, b, text) for text in texts), **fields)


def found(documents, leads):
    return cases(leads, {one.path: one for one in documents})


def holders(case):
    return "".join(holder.path.removeprefix("essays/")[0] for holder in case.holders)


def held(case, one):
    (holder,) = (holder for holder in case.holders if holder.path == one.path)
    return [one.text[start:end] for start, end in holder.spans]


@pytest.mark.parametrize("seed", range(10))
def test_any_leads_that_connect_the_holders_give_one_case_with_one_id(seed):
    essays = [essay(name, ONE) for name in "abcdefg"]
    (whole,) = found(essays, [lead(a, b, ONE) for a, b in combinations(essays, 2)])
    rng = random.Random(seed)
    rng.shuffle(essays)
    (sparse,) = found(essays, [lead(one, rng.choice(essays[:at]), ONE) for at, one in enumerate(essays) if at])
    assert (sparse.id, sparse.holders) == (whole.id, whole.holders)
    assert [held(sparse, one) for one in essays] == [[ONE]] * 7
    assert {holder.words for holder in sparse.holders} == {60}


def test_the_id_outlasts_a_late_essay_and_a_renamed_file():
    a, b, c = (essay(name, ONE) for name in "abc")
    changed = " ".join("other" if at % 4 == 0 else word for at, word in enumerate(ONE.split()))
    late, renamed = essay("d", changed), replace(a, path="z.txt", student="Z", submission="z")
    ids = {
        found([a, b], [lead(a, b, ONE)])[0].id,
        found([renamed, b], [lead(b, renamed, ONE)])[0].id,
        found([a, b, c], [lead(c, a, ONE), lead(c, b, ONE)])[0].id,
        found([a, b, late], [pair(late, a, passage(late, a, changed, ONE, "light")), lead(a, b, ONE)])[0].id,
    }
    assert len(ids) == 1


@pytest.mark.parametrize("copied", "ab")
def test_with_dates_even_a_rewrite_keeps_its_id_when_a_late_copy_joins(copied):
    texts = {"a": ONE, "b": TWO}
    a, b = (essay(name, text, submitted="2026-11-01") for name, text in texts.items())
    late = essay("c", texts[copied], submitted="2026-11-09")
    rewrite = pair(a, b, passage(a, b, ONE, TWO, "heavy"))
    (after,) = found([a, b, late], [lead(late, {"a": a, "b": b}[copied], texts[copied]), rewrite])
    assert after.id == found([a, b], [rewrite])[0].id


def test_two_passages_of_one_essay_are_two_cases_in_the_order_of_their_leads():
    a, b, c = essay("a", ONE, TWO), essay("b", ONE), essay("c", TWO)
    assert [holders(case) for case in found([a, b, c], [lead(a, c, TWO), lead(a, b, ONE)])] == ["ac", "ab"]


def test_a_paragraph_of_a_whole_copied_essay_is_its_own_case_and_names_every_holder():
    whole = f"{prose('start', 200)} {ONE} {prose('end', 200)}"
    a, b, c = document("a", whole), document("b", "Title " + whole), essay("c", ONE)
    copy, paragraph = found([a, b, c], [lead(a, b, whole), lead(c, a, ONE)])
    assert (holders(copy), holders(paragraph)) == ("ab", "abc")
    assert held(paragraph, b) == [ONE]
    assert paragraph.leads == ((c.path, a.path),)


def test_one_who_holds_half_of_the_passage_joins_its_case():
    half = " ".join(ONE.split()[:30])
    a, b, c = essay("a", ONE), essay("b", ONE), essay("c", half)
    (case,) = found([a, b, c], [lead(a, b, ONE), lead(a, c, half)])
    assert [holder.words for holder in case.holders] == [60, 60, 30]


def test_all_the_files_of_two_students_are_one_case():
    files = [essay(f"{name}{at}", text, submission=name) for name in "ab" for at, text in enumerate((ONE, TWO))]
    (case,) = found(files, [lead(files[0], files[2], ONE), lead(files[1], files[3], TWO)])
    assert len(case.leads) == 2


def test_the_source_is_named_unless_it_is_also_a_copy():
    essays = a, b, c = [essay(name, ONE) for name in "abc"]
    assert found(essays, [lead(a, b, ONE, source=b.path), lead(a, c, ONE)])[0].source == b.path
    assert found(essays, [lead(a, b, ONE, source=b.path), lead(a, c, ONE, source=c.path)])[0].source is None
    assert found(essays, [lead(a, b, ONE, source=b.path), lead(b, c, ONE, source=c.path)])[0].source == c.path


def test_unconnected_cases_with_one_text_have_ids_of_their_own():
    essays = [document(name, ONE) for name in "abcd"]
    first, second = found(essays, [lead(*essays[:2], ONE), lead(*essays[2:], ONE)])
    assert first.id != second.id


def test_a_lead_with_no_counted_passage_is_a_case():
    a, b = essay("a"), essay("b")
    assert [holders(case) for case in found([a, b], [pair(a, b)])] == ["ab"]


def test_a_long_chain_is_followed():
    essays = [document(f"s{number}", ONE) for number in range(1500)]
    (case,) = found(essays, [lead(a, b, ONE) for a, b in pairwise(essays)])
    assert len(case.holders) == 1500
