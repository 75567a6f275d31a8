"""What every reader promises."""

import hashlib
import pickle
import quopri
import random
import zipfile
from io import BytesIO

import binary_samples
import pytest
import sample_files

from ownwords.readers import is_archive, is_plain, read

FIRST = (
    "The naïve café owner didn’t raise the price of soup (still €3) in twenty years, although the rent, the gas and "
    "the onions all went up, and her well-known rival across the square closed for good."
)
QUOTED = (
    "A town needs one room where nobody is asked why they have come, and where the cheapest thing on the menu buys "
    "a whole afternoon by the window."
)
LAST = "Bus drivers & dentists argue there about <football> while pupils finish their {homework} under the coat rack."
ESSAY = f"{FIRST}\n\n{QUOTED}\n\n{LAST}"


def epub(text):
    return sample_files.zipped(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": '<container><rootfile full-path="book/index.opf"/></container>',
            "book/index.opf": '<package><item id="a" href="one%201.html"/><itemref idref="a"/></package>',
            "book/one 1.html": sample_files.html(text),
        }
    )


def mhtml(text):
    head = b"MIME-Version: 1.0\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n"
    return head + quopri.encodestring(sample_files.html(text))


BUILDERS = sample_files.BUILDERS | {
    "doc": binary_samples.doc,
    "pages": binary_samples.pages,
    "epub": epub,
    "mht": mhtml,
}
every_format = pytest.mark.parametrize("kind", BUILDERS)
formatted = pytest.mark.parametrize("kind", [kind for kind in BUILDERS if kind != "txt"])


def read_as(kind, text):
    return read(f"essay.{kind}", BUILDERS[kind](text))


@every_format
@pytest.mark.parametrize("name", ["class/essay", "ESSAY.DOC", "essay.txt"])
def test_gives_the_same_text_whatever_the_format_and_name(kind, name):
    data = BUILDERS[kind](ESSAY)
    document = read(name, data)
    assert (document.path, document.text, document.status, document.reason) == (name, ESSAY, "read", None)
    assert document.disguises == document.block_quotes == ()
    assert document.sha256 == hashlib.sha256(data).hexdigest()
    assert pickle.loads(pickle.dumps(document)) == document
    assert is_plain(name, data) == (kind == "txt")
    assert not is_archive(data)


@every_format
def test_reports_a_block_quotation(kind):
    document = read_as(kind, f"{FIRST}\n\n> {QUOTED}\n\n{LAST}")
    assert [document.text[start:end].removeprefix("> ") for start, end in document.block_quotes] == [QUOTED]


@pytest.mark.parametrize("kind", ["docx", "odt", "rtf", "pdf", "doc", "pages"])
def test_indenting_the_whole_essay_makes_no_quotation(kind):
    assert read_as(kind, f"Soup\n\n> {FIRST}\n\n> {QUOTED}\n\n> {LAST}").block_quotes == ()


@every_format
def test_an_empty_document_is_unreadable(kind):
    document = read_as(kind, "")
    assert document.status == "unreadable"
    assert "empty" in document.reason


@formatted
def test_takes_out_white_text_and_says_where_it_was(kind):
    document = read_as(kind, ESSAY.replace("of soup", "of [[marzipan ferret ]]soup"))
    assert document.text == ESSAY
    [found] = document.disguises
    assert (found.kind, found.hidden, found.how) == ("hidden-text", "marzipan ferret", "white text")
    assert found.span == (ESSAY.index("soup"), ESSAY.index("soup"))


@formatted
def test_white_letters_become_spaces(kind):
    document = read_as(
        kind, ESSAY.replace("in twenty years, although the", "in[[x]]twenty[[x]]years,[[x]]although[[x]]the")
    )
    assert document.text == ESSAY
    assert [(found.kind, ESSAY[slice(*found.span)]) for found in document.disguises] == [
        ("hidden-spaces", " twenty years, although ")
    ]


@formatted
def test_white_quotation_marks_quote_nothing(kind):
    document = read_as(kind, f"{FIRST}\n\n[[“]]{QUOTED}[[”]]\n\n{LAST}")
    assert document.text == ESSAY
    assert [found.kind for found in document.disguises] == ["hidden-quotes"] * 2


@formatted
def test_a_stray_white_character_is_no_disguise(kind):
    document = read_as(kind, f"{ESSAY}[[.]]")
    assert (document.text, document.disguises) == (ESSAY, ())


@formatted
def test_white_dots_that_indent_short_lines_are_no_disguise(kind):
    document = read_as(kind, "\n\n".join([ESSAY, *["[[. . . .]]The sea is grey."] * 8]))
    assert document.disguises == ()


@formatted
def test_a_wholly_hidden_document_is_put_before_the_teacher(kind):
    document = read_as(kind, "[[Nothing to see here]]")
    assert (document.status, document.text, document.disguises[0].hidden) == ("read", "", "Nothing to see here")


def damaged(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice([1, 3, 20])):
        at = chance.randrange(len(data) + 1)
        data[at : at + chance.choice([1, 1, 1, 40])] = chance.choice(
            [chance.randbytes(1), b"9", b"", data[at : at + 80]]
        )
    return bytes(data[: chance.randrange(len(data) + 1)] if chance.random() < 0.2 else data)


def damaged_inside(data, chance):
    """Damage under the zip's checksums, so that the parser meets it."""
    archive = zipfile.ZipFile(BytesIO(data))
    parts = {name: archive.read(name) for name in archive.namelist()}
    victim = chance.choice(sorted(parts))
    return sample_files.zipped(parts | {victim: damaged(parts[victim], chance)})


@every_format
def test_damage_gives_text_or_a_reason(kind):
    chance = random.Random(kind)
    whole = BUILDERS[kind](f"{FIRST} [[hidden words]]\n\n> {QUOTED}\n\n[[“]]{LAST}[[”]]")
    for attempt in range(150):
        data = (damaged_inside if whole.startswith(b"PK") and attempt % 2 else damaged)(whole, chance)
        assert is_archive(data) in (True, False)
        document = read(f"essay.{kind}", data)
        if document.status == "read":
            assert document.text.encode() or document.disguises
        else:
            assert document.reason
            assert not document.text
        for start, end in (*document.block_quotes, *(one.span for one in document.disguises + document.formatting)):
            assert 0 <= start <= end <= len(document.text)


@formatted
def test_hiding_words_anywhere_leaves_the_essay_as_it_was(kind):
    chance = random.Random(kind)
    for _ in range(10):
        words = FIRST.split()
        places = chance.sample(range(len(words)), 4)
        marked = " ".join(f"[[ferret ]]{word}" if at in places else word for at, word in enumerate(words))
        document = read_as(kind, marked)
        assert document.text == FIRST
        assert [found.hidden for found in document.disguises] == ["ferret"] * 4


@formatted
@pytest.mark.parametrize("sign", ["............", "2041"])
def test_hidden_stops_and_digits_are_a_disguise_only_when_sprinkled(kind, sign):
    spaced = read_as(kind, f"[[{sign}]]{FIRST}\n\n[[{sign}]]{QUOTED}\n\n[[{sign}]]{LAST}")
    assert (spaced.text.split(), spaced.disguises) == (ESSAY.split(), ())
    assert read_as(kind, FIRST.replace(" t", f" [[{sign} ]]t")).disguises


def test_a_folded_menu_is_no_disguise():
    document = read("a.html", f"<nav hidden><h2>Guide</h2><ol><li>Table of Contents</ol></nav><p>{FIRST}".encode())
    assert (document.text, document.disguises) == (FIRST, ())
