from random import Random

from writers import HAN, Writer

from ownwords.explain.phrases import phrases_of, with_phrases
from ownwords.model.document import Document, Span
from ownwords.model.findings import Pair, Passage

PLAIN = "I think that it is a good thing for all of us to do, and so do they."
RARE = "Brackish marram dunes shelter natterjack toads each April"


def phrase(ours, theirs=None, flagged=True, **fields):
    theirs = theirs or ours
    texts = {"a": ours, "b": theirs, **{str(number): PLAIN for number in range(5)}}
    passage = Passage(Span(0, len(ours)), Span(0, len(theirs)), "copy", 9, **fields)
    pair = Pair("a", "b", flagged, 1, "", [passage], 0, 9, 0, 0)
    [pair] = with_phrases([pair], {path: Document(path, text) for path, text in texts.items()})
    return pair.passages[0].phrase


def test_the_rarest_words_of_one_sentence():
    assert phrase(f"{PLAIN} Zebu. {RARE}, and so do they. {PLAIN}") == RARE


def test_typos_are_avoided_and_disguises_undone():
    other = "Quartz veins thread the granite headland near Pendeen"
    assert phrase(f"{RARE.replace('marram', 'maram')}. {other.replace('a', 'а')}.", f"{RARE}. {other}.") == other


def test_only_what_counts_in_a_lead_has_a_phrase():
    assert phrase(RARE, flagged=False) == phrase(RARE, excuse="quotation") == phrase("...") == ""


def test_a_phrase_is_always_the_passages_own_wording():
    for seed in range(30):
        text = (Writer(seed, HAN) if seed % 2 else Writer(seed)).write(Random(seed).randint(1, 60))
        assert phrase(text)
        assert phrase(text) in text


def test_a_passage_alone_gives_its_rarest_run():
    common, rare = "We all think that it is a good thing", "Salmon climb stepped channels beside old limestone weirs"
    documents = {name: Document(name, common) for name in "abc"}
    assert phrases_of([f"{common}. {rare}. {common}.", ""], documents) == [rare, ""]
