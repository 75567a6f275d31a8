from labelled import TEXTS, reworded
from optional import need

from ownwords.measures import Text, feature
from ownwords.research.evaluation.candidates import nearest
from ownwords.research.evaluation.corpus import Corpus, Example

need("scipy")

CORPUS = Corpus.of(Example(reworded(text, 5), text, "heavy") for text in TEXTS[:12])


def test_the_nearest_sources_are_those_of_the_plain_measure():
    found, overlap = nearest(CORPUS, n=2, count=3), feature("overlap-2")
    for pair in CORPUS.pairs:
        own = [example for example in found if example.a == pair.a]
        ranked = sorted(CORPUS.sources, key=lambda b, a=pair.a: -overlap(Text(a), Text(b)))
        assert [example.b for example in own] == ranked[:3]
        assert [example.level for example in own] == ["heavy", "none", "none"]
        assert len({example.group for example in own}) == 1


def test_a_source_must_share_enough():
    assert {example.level for example in nearest(CORPUS, n=3, count=5, least=20)} == {"heavy"}
    assert nearest(Corpus.of([Example("one", "one", "copy")]), n=3, count=5) == []
