from classes import inserted, polished, texts

import ownwords
from ownwords.text.sentences import sentences

READING = texts("university")["reading"]
SENTENCES = [READING[start:end] for start, end in sentences(READING)]


def test_a_source_that_the_whole_class_copies_counts_in_the_shares():
    taken = " ".join(SENTENCES[4:7])
    essays = {name: inserted(text, taken) for name, text in polished(12).items()}
    report = ownwords.check(essays, sources={"reading": READING}, exact=True)
    assert len(report.leads) == 12
    for lead in report.leads:
        assert lead.share_a == report.shares[lead.a].matched >= lead.words / report.shares[lead.a].words - 0.001
        assert lead.share_b > 0


def test_matching_words_alone_never_claims_the_same_points():
    first = "The lighthouse keeper trimmed eleven wicks each evening and logged every collier"
    second = "Supplies came monthly by a tender whose skipper refused to land in fog"
    third = "the cottage was sold to a retired dentist who painted it yellow"
    between = [
        ("although nobody at head office ever read those dull salty pages", "until his pension fell due one wet March"),
        ("since she prefers cats over dogs on most days of any week", "but bananas ripen faster inside paper bags"),
    ]
    essays = polished(5)
    for name, (one, other) in zip(("01", "02"), between, strict=True):
        essays[name] = inserted(essays[name], f"{first} {one}. {second} {other} {other}; {third}.")
    (lead,) = ownwords.check(essays, exact=True).leads
    assert [passage.kind for passage in lead.passages] == ["heavy"]
    assert lead.reason.endswith("has some of the same wording.")
