import subprocess
import sys
from dataclasses import replace
from itertools import combinations, pairwise
from pathlib import Path
from random import Random

import pytest
from writers import CYRILLIC, HAN, LATIN, Writer

import ownwords
from ownwords.direction import a_is_source, with_sources
from ownwords.model.document import Disguise, Document, Span
from ownwords.model.findings import Answers, Pair, Passage

POLISHED = Path(__file__).parents[1] / "texts" / "polished"


def essay(name, writer, passage, words=120, **fields):
    return Document(name, f"{writer.write(words)}\n\n{passage}\n\n{writer.write(words)}", **fields)


def span(document, text):
    return Span(start := document.text.index(text), start + len(text))


def lead(a, b, in_a, in_b=None, kind="copy"):
    return Pair(a.path, b.path, True, 1, "", [Passage(span(a, in_a), span(b, in_b or in_a), kind, 80)], 0, 80, 0, 0)


def directed(leads, *documents, classmates=0, letters=LATIN, later=()):
    others = [Document(f"other {seed}", Writer(-seed - 1, letters).write(260)) for seed in range(classmates)]
    pairs = with_sources(leads, {document.path: document for document in [*documents, *others]}, later)
    assert all(pair.direction for pair in pairs if pair.flagged)
    assert not any(pair.source or pair.direction for pair in leads), "the pairs that were given must not change"
    return pairs


def decided(leads, *documents, **options):
    return [pair.source for pair in directed(leads, *documents, **options)]


def one_decided(pair, *documents, **options):
    [pair] = directed([pair], *documents, **options)
    return pair.source, " ".join(pair.direction)


def pasted(seed=1, letters=LATIN, **of_copy):
    author, copier = Writer(seed, letters), Writer(seed + 100, letters)
    passage = author.write(90)
    return essay("author", author, passage), essay("copier", copier, passage, **of_copy), passage


@pytest.mark.parametrize("letters", [LATIN, CYRILLIC, HAN], ids=["Latin", "Cyrillic", "Han"])
@pytest.mark.parametrize("classmates", [0, 3, 30, 100])
def test_the_author_of_a_pasted_passage_is_named_whichever_comes_first(classmates, letters):
    writer = Writer(1, letters)
    passage = writer.write(300)
    author, copier = essay("author", writer, passage, 400), essay("copier", Writer(101, letters), passage, 400)
    for pair in (lead(author, copier, passage), lead(copier, author, passage)):
        source, reasons = one_decided(pair, author, copier, classmates=classmates, letters=letters)
        assert source == "author"
        assert "author's text better than the rest of copier's" in reasons


@pytest.mark.parametrize("classmates", [0, 30])
def test_a_passage_that_both_took_from_outside_seldom_gets_a_source_whatever_their_lengths(classmates):
    named = []
    for seed in range(30):
        passage = Writer(seed).write(90)
        short, long = essay("short", Writer(seed + 100), passage, 60), essay("long", Writer(seed + 200), passage, 400)
        named += decided([lead(short, long, passage)], short, long, classmates=classmates)
    assert named.count(None) >= 28


@pytest.mark.parametrize("classmates", [0, 30])
@pytest.mark.parametrize(("share", "padding"), [(0.2, 0), (0.2, 100), (0.6, 0), (0.6, 200)])
def test_a_rewrite_in_the_copiers_own_style_is_never_the_original_however_long(share, padding, classmates):
    named = []
    for seed in range(10):
        author, copier = Writer(seed), Writer(seed + 100)
        rewrite = copier.reword(passage := author.write(90), share, padding)
        a, b = essay("copier", copier, rewrite), essay("author", author, passage)
        named += decided([lead(a, b, rewrite, passage, "light")], a, b, classmates=classmates)
    assert "copier" not in named
    if (share, padding) == (0.2, 0):
        assert named.count("author") >= (7 if classmates else 3)


def test_mistakes_on_either_side_do_not_change_the_answer():
    random = Random(0)
    author, copier, passage = pasted()
    slipped = " ".join(word[:2] + word[3:] if random.random() < 0.3 else word for word in passage.split())
    for careless in (author, copier):
        changed = Document(careless.path, careless.text.replace(passage, slipped))
        other = copier if careless is author else author
        assert decided([lead(changed, other, slipped, passage)], changed, other, classmates=20) == ["author"]


def test_a_whole_essay_rewritten_has_no_direction_even_if_only_part_matched():
    author, rewriter = Writer(1), Writer(2)
    parts = [author.write(90) for _ in range(3)]
    rewritten = [rewriter.reword(part, 0.6, 30) for part in parts]
    a, b = Document("rewrite", "\n".join(rewritten)), Document("original", "\n".join(parts))
    assert decided([lead(a, b, rewritten[1], parts[1], "heavy")], a, b, classmates=20) == [None]
    assert decided([lead(a, b, rewritten[1], b.text, "heavy")], a, b, classmates=20) == [None]


def test_the_remainder_of_a_mostly_reworded_essay_decides_nothing():
    author, copier = Writer(1), Writer(2)
    rewrite = copier.reword(passage := author.write(300), 0.2)
    a, b = essay("copier", copier, rewrite, 50), essay("author", author, passage, 50)
    assert decided([lead(a, b, rewrite, passage, "light")], a, b, classmates=20) == [None]


def test_containment_goes_by_the_rest_of_the_longer_text_and_not_by_length():
    excerpts, additions = [], []
    for seed in range(10):
        alone = Document("alone", passage := (author := Writer(seed)).write(200))
        at_home, added_to = essay("home", author, passage), essay("added to", Writer(seed + 100), passage)
        excerpts += decided([lead(alone, at_home, passage)], alone, at_home, classmates=20)
        additions += decided([lead(alone, added_to, passage)], alone, added_to, classmates=20)
        assert decided([lead(alone, at_home, passage)], alone, at_home) == [None]
    assert set(excerpts) - {None} == {"home"}
    assert set(additions) == {None}  # nothing shows that the one who handed in nothing else wrote it


def test_nearly_all_is_said_only_of_nearly_all():
    author = Writer(1)
    host = essay("host", author, passage := author.write(20))
    for around, said in [("Yes.", True), (Writer(2).write(25), False), (f'Not so: "{Writer(2).write(30)}"', False)]:
        short = Document("short", f"{passage} {around}")
        assert ("Nearly all" in one_decided(lead(short, host, passage), short, host, classmates=20)[1]) == said


def test_answers_and_data_show_no_direction():
    author, copier, passage = pasted()
    answers = [Answers("1", ("author", span(author, passage)), ("copier", span(copier, passage)), True, 0)]
    for pair in (replace(lead(author, copier, passage), answers=answers), lead(author, copier, passage, kind="data")):
        assert decided([pair], author, copier, classmates=20) == [None]


def test_quoting_a_reading_does_not_make_a_student_its_author():
    reading = Writer(1)
    passage, quoted = reading.write(90), reading.write(150)
    other = essay("other", Writer(3), passage)
    for marks, source in [("", "quoter"), ('"', None)]:
        quoter = Document("quoter", f"{Writer(2).write(60)} {marks}{quoted}{marks}\n\n{passage}")
        assert decided([lead(quoter, other, passage)], quoter, other, classmates=20) == [source]


def test_neither_an_archive_nor_a_disguise_names_a_source_for_a_passage_that_fits_neither():
    for fields in ({"role": "archive"}, {"disguises": (Disguise("zero-width", Span(0, 9999)),)}):
        doubts = []
        for seed in range(10):
            passage = Writer(seed).write(90)
            a, b = essay("a", Writer(seed + 100), passage), essay("b", Writer(seed + 200), passage, **fields)
            source, reasons = one_decided(lead(a, b, passage), a, b, classmates=20)
            doubts.append(source is None and "both may have it from elsewhere" in reasons)
        assert sum(doubts) >= 5


def test_an_inherited_mistake_is_given_as_a_reason():
    author, copier = Writer(1), Writer(2)
    passage = f"{author.write(90)} It is definately so."
    a = Document("Ada", f"{author.write()} I definately agree. {passage}")
    b = Document("Bram", f"{copier.write()} We definitely do. {passage}")
    source, reasons = one_decided(lead(a, b, passage), a, b)
    assert source == "Ada"
    assert 'Both versions have "definately", as Ada writes elsewhere; Bram writes "definitely".' in reasons


def test_a_disguise_marks_the_copy_unless_the_wording_says_otherwise():
    text = Writer(1).write()
    doctored = text.replace("o", "о")
    disguise = Disguise("look-alikes", Span(0, 50), how="Cyrillic letters")
    plain, disguised = Document("plain", text), Document("disguised", doctored, disguises=(disguise,))
    source, reasons = one_decided(lead(disguised, plain, doctored, text), plain, disguised)
    assert source == "plain"
    assert "Cyrillic letters" in reasons

    author, copier, passage = pasted()
    author.disguises = (Disguise("zero-width", span(author, passage)),)
    assert decided([lead(author, copier, passage)], author, copier) == [None]
    author.disguises = (Disguise("zero-width", Span(0, 20)), Disguise("hidden-text", span(author, passage)))
    assert decided([lead(author, copier, passage)], author, copier) == ["author"]


def test_a_supplied_source_is_the_source_and_archived_work_is_never_the_copy():
    author, copier, passage = pasted(role="source")
    assert decided([lead(author, copier, passage)], author, copier) == ["copier"]
    copier.role = "archive"
    assert decided([lead(author, copier, passage)], author, copier) == [None]
    twin = Document("last year", author.text, role="archive", label="2026 autumn")
    source, reasons = one_decided(lead(author, twin, author.text), author, twin)
    assert source == "last year"
    assert "2026 autumn" in reasons


def test_archived_work_that_may_be_younger_is_not_the_source():
    text = Writer(1).write()
    new = Document("new", text, submitted="2027-03-01T09:00:00")
    for submitted, later, source in [("2027-02-01", (), "old"), ("2027-04-01", (), None), (None, {"old"}, None)]:
        old = Document("old", text, role="archive", submitted=submitted)
        assert decided([lead(new, old, text)], new, old, later=later) == [source]


def test_times_and_properties_are_shown_and_decide_nothing():
    text, properties = Writer(1).write(), {"author": "A. Quill"}
    early = Document("early", text, submitted="2027-01-02T09:00:00+02:00", properties=properties)
    late = Document("late", text, submitted="2027-01-02T08:00:00+00:00", properties=properties)
    source, reasons = one_decided(lead(late, early, text), early, late)
    assert source is None
    assert "early handed in first and both files' properties name the same author" in reasons
    author, copier, passage = pasted(submitted="2027-01-01T09:00:00")
    author.submitted = "2027-01-02T09:00:00"
    assert decided([lead(author, copier, passage)], author, copier) == ["author"]


def test_two_who_copied_from_a_third_are_not_each_others_source():
    author, first, passage = pasted()
    second = essay("second", Writer(3), passage)
    first.disguises = (Disguise("zero-width", span(first, passage)),)  # which alone would name `second`
    leads = [lead(first, author, passage), lead(second, author, passage), lead(first, second, passage)]
    assert decided(leads, author, first, second, classmates=20) == ["author", "author", None]
    assert "author" not in directed(leads, author, first, second, classmates=20)[2].direction[0]

    reading = Document("reading", passage, role="source")
    leads = [lead(first, author, passage), lead(first, reading, passage)]
    assert decided(leads, author, first, reading, classmates=20) == [None, "reading"]


def test_a_collage_has_a_source_for_each_part():
    one, other = Writer(1), Writer(2)
    first, second = one.write(90), other.write(90)
    documents = essay("collage", Writer(3), f"{first} {second}"), essay("1", one, first), essay("2", other, second)
    leads = [lead(documents[0], documents[1], first), lead(documents[0], documents[2], second)]
    assert decided(leads, *documents, classmates=20) == ["1", "2"]


def test_excused_passages_and_near_misses_give_no_direction():
    author, copier, passage = pasted()
    quoted, near = lead(author, copier, passage), lead(author, copier, passage)
    quoted = replace(quoted, passages=[replace(quoted.passages[0], excuse="quotation")])
    near = replace(near, flagged=False)
    assert decided([quoted, near], author, copier) == [None, None]
    assert directed([quoted, near], author, copier)[1] is near


def test_many_identical_essays_and_a_book_length_one():
    text = Writer(1).write()
    twins = [Document(str(number), text) for number in range(500)]
    assert set(decided([lead(twins[0], twin, text) for twin in twins[1:]], *twins)) == {None}
    author, book, passage = pasted(words=100_000)
    assert decided([lead(book, author, passage)], author, book, classmates=20) == ["author"]


def test_among_polished_essays_in_one_style_the_author_is_not_blamed():
    texts = [path.read_text(encoding="utf-8") for path in sorted(POLISHED.glob("*.txt"))]
    named = []
    for source, host in pairwise(texts):
        passage = max(source.split("\n\n"), key=len)
        a, b = Document("author", source), Document("copier", f"{host}\n\n{passage}")
        others = [Document(text, text) for text in texts if text not in (source, host)]
        named += decided([lead(a, b, passage)], a, b, *others)
    assert len(named) == 29
    assert named.count("copier") <= 1


def test_short_chinese_essays_have_enough_text_of_their_own():
    author = Writer(1, HAN)
    passage = author.write(90)
    a, b = essay("author", author, passage, 60), essay("copier", Writer(2, HAN), passage, 60)
    assert len(a.text) - len(passage) < 250
    assert decided([lead(a, b, passage)], a, b, classmates=20, letters=HAN) == ["author"]


def test_check_names_the_source():
    author, copier, _ = pasted()
    [found] = ownwords.check({"author": author.text, "copier": copier.text}, exact=True).leads
    assert found.source == "author"


def test_two_bare_texts_stay_at_one_half_and_context_moves_it_symmetrically():
    author, copier, passage = pasted()
    longer = Writer(2).reword(passage, 0.3, 40)
    assert a_is_source(passage, longer, [Passage(Span(0, len(passage)), Span(0, len(longer)), "light", 90)])[0] == 0.5
    assert a_is_source(passage, longer, [])[0] == 0.5
    forward, reasons = a_is_source(author.text, copier.text, lead(author, copier, passage).passages)
    backward, _ = a_is_source(copier.text, author.text, lead(copier, author, passage).passages)
    assert 0.7 < forward <= 0.95
    assert forward + backward == pytest.approx(1)
    assert "A's text" in reasons[0]


def test_direction_loads_no_heavy_library():
    code = "import sys, ownwords.direction; print({'scipy', 'sklearn', 'spacy', 'onnxruntime'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def test_a_source_named_for_three_holders_is_not_lost_with_more():
    named_at_three = 0
    for seed in range(8):
        passage = (author := Writer(seed)).write(45)  # short, so that some are near the threshold
        holders = [essay("author", author, passage), *(essay(f"{n}", Writer(100 + n), passage) for n in range(4))]
        named = [
            set(decided([lead(a, b, passage) for a, b in combinations(holders[:count], 2)], *holders[:count])) - {None}
            for count in (3, 4)
        ]
        assert named[0] <= named[1] <= {"author"}
        named_at_three += len(named[0])
    assert named_at_three


def test_a_passage_of_which_classmates_have_pieces_gets_no_source():
    author, copier, passage = pasted()
    words = passage.split()
    others = [essay(f"{start}", Writer(200 + start), " ".join(words[start : start + 12])) for start in (0, 20, 40, 60)]
    source, reasons = one_decided(lead(author, copier, passage), author, copier, *others, classmates=20)
    assert source is None
    assert "turn up elsewhere in the class" in reasons
    assert decided([lead(author, copier, passage)], author, copier, classmates=20) == ["author"]
