from dataclasses import replace

import pytest
from parts import AFTER, BEFORE

from ownwords.judge.credit import credits_source
from ownwords.model.document import Document, Formatted, Span

ORIGINAL = "Each tide left a little mud behind it, until the silted harbour could take no ship larger than a barge"
REWORDED = "Every tide dropped some silt, and in the end nothing bigger than a barge could enter the port"
BODY = f"{BEFORE}\n\n{ORIGINAL} (Pike, 1987). {AFTER}"

SIGNED = Document("week3.pdf", f"How the Harbour Was Lost to Mud\n\nOra Netley\n\n{BODY}", role="source")
UNSIGNED = Document("reading2.txt", BODY, role="source")
ARTICLE = Document(
    "Wikipedia/Silted harbour",
    BODY,
    role="source",
    properties={
        "title": "Silted harbour",
        "library": "Wikipedia",
        "address": "https://en.wikipedia.org/wiki/Silted_harbour",
    },
)
HERS = "Netley, O. (2021). How the harbour was lost to mud. Leeds: Marram."
ANOTHER = "Vale, A. (2019). Reading habits among teenage chess players. Leeds: Marram."


def credited(around, source, **fields):
    essay = Document("essay", around.replace("@", REWORDED), **fields)
    spans = [
        Span(at := text.index(words), at + len(words))
        for text, words in [(essay.text, REWORDED), (source.text, ORIGINAL)]
    ]
    return credits_source(essay, spans[0], source, spans[1])


@pytest.mark.parametrize(
    "around",
    [
        "@ (Netley, 2021).",
        "@ (Netley 14).",
        "@ (NETLEY, 2012, p. 3).",
        "@ (Vale, 2019; Netley, 2021).",
        '@ ("Harbour" 14).',
        "Netley's view is simple. @.",
        f"@. {AFTER} It was a slow end (Netley, 2021).",
        "In How the Harbour Was Lost to Mud we read this. @.",
        "According to the article, @.",
        "Netley (2021) tells the story.\n\n@ (p. 14).",
        "Netley (2021) tells the story.\n\n@ (ibid.).",
        f"@ [2].\n\nReferences\n\n[1] {ANOTHER}\n[2] {HERS}",
        f"@ [1-2].\n\nReferences\n\n{ANOTHER}\n\n{HERS}",
        f"@.²\n\nNotes\n\n1. {ANOTHER}\n2. {HERS}",
        f"@.2 So it ended.\n\n{AFTER}\n\n1 {ANOTHER}\n\n2 {HERS}",
        f"It began early.¹\n\n@.²\n\nNotes\n\n1. {HERS}\n2. Ibid., 14.",
        f"@.\n\nOra Netley, How the Harbour Was Lost to Mud (Leeds: Marram, 2021), 14.\n\n{AFTER}",
        "@ (Tide Trust, 2021).\n\nReferences\n\nTide Trust. (2021). How the harbour was lost to mud. Leeds: Marram.",
        r"@ \citep{netley2021}.",
        f"@ \\cite{{r2}}.\n\n\\bibitem{{r1}} {ANOTHER}\n\\bibitem{{r2}} {HERS}",
        f"@.[^b]\n\n[^a]: {ANOTHER}\n[^b]: {HERS}",
        f"@ [Net21].\n\nReferences\n\n[Net21] {HERS}",
        f"@ (2).\n\nReferences\n\n1. {ANOTHER}\n2. {HERS}",
        f"@.②\n\n① {ANOTHER}\n② {HERS}",
        "@.\n\n(Netley, 2021)",
        "Netley (2021) makes two points:\n\n- the river rose\n\n- @",
        "Netley (2021) tells the story.\n\nShe goes on to say that @.",
        "@ (Source A).",
    ],
)
def test_credit_that_names_the_source(around):
    assert credited(around, SIGNED)


@pytest.mark.parametrize(
    "around",
    [
        "@.",
        "@ (Vale, 2019).",
        "@ (Vale, 2021).",
        "@ (Harbour, 2019).",
        "@ (Pike, 1987).",
        "Vale argues that @.",
        "@ [7].",
        "@ (n.d.).",
        f"@ \\cite{{r1}}.\n\n\\bibitem{{r1}} {ANOTHER}\n\\bibitem{{r2}} {HERS}",
        "@ [1].\n\n[1] Vale, A. (2019). The lost harbour. Leeds: Marram.",
        "Vale (2019) tells the story.\n\nShe goes on to say that @.",
        "Vale (2019) tells the story.\n\n@ (p. 14).",
        "Netley (2021) tells the story.\n\n@.",
        f"@ [1].\n\nReferences\n\n[1] {ANOTHER}\n[2] {HERS}",
        f"@.\n\nReferences\n\n{HERS}",
        "@ (Vale, 2019).\n\nReferences\n\nVale, A. (2019). Netley Abbey and its monks. Leeds: Marram.",
    ],
)
def test_credit_that_cannot_mean_the_source(around):
    assert not credited(around, SIGNED)


@pytest.mark.parametrize(("note", "is_credit"), [("Netley, Harbour, 14.", True), (ANOTHER, False)])
def test_a_footnote_is_a_citation(note, is_credit):
    around = f"@. {AFTER}\n\n{note}"
    end, size = len(REWORDED) + 1, len(around) + len(REWORDED) - 1
    formatting = (Formatted(Span(end, end), "note-mark", "1"), Formatted(Span(size - len(note), size), "footnote", "1"))
    assert credited(around, SIGNED, formatting=formatting) == is_credit


@pytest.mark.parametrize(
    "opening",
    [
        "# How the Harbour Was Lost\n\n*By Ora Netley*, 12 March 2021",
        "The Observer\n\nHow the harbour was lost\n\nThe slow end of a town has a lesson for us all.\n\nOra Netley",
        "How the Harbour Was Lost\nWritten by Dr. Ora Netley | 2021",
        "\\title{How the Harbour Was Lost}\n\\author{Ora Netley}",
        HERS,
    ],
)
def test_the_ways_in_which_a_source_is_signed(opening):
    source = replace(UNSIGNED, text=f"{opening}\n\n{BODY}")
    assert credited("@ (Netley, 2021).", source)
    assert not credited("@ (Vale, 2019).", source)


@pytest.mark.parametrize("layout", ["Ora Netley\n\nThe Lost Harbour\n\n{}", "{}\n\nOra Netley is a lecturer."])
def test_a_name_that_may_be_the_authors_is_credit(layout):
    assert credited("Netley tells us that @.", replace(UNSIGNED, text=layout.format(BODY)))


def test_a_file_name_says_whose_it_is():
    source = replace(UNSIGNED, path="readings/netley-2021.pdf")
    assert credited("@ (Netley, 2021).", source)
    assert not credited("@ (Vale, 2019).", source)


def test_whoever_saved_a_file_refutes_no_citation():
    assert credited("@ (Vale, 2019).", replace(UNSIGNED, properties={"author": "Ilse Varga"}))


@pytest.mark.parametrize(
    ("around", "is_credit"),
    [
        ("@ (Vale, 2019).", True),
        ("Vale argues that @.", True),
        (f"@ (Netley, 2021).\n\nReferences\n\n{HERS}", True),
        (f"@ (Vale, 2019).\n\nReferences\n\n{ANOTHER}", False),
        ("@ (Pike, 1987).", False),
        ("@ (Pike 1987, p. 3).", False),
        (f"@. {AFTER} It was a slow end (Vale, 2019).", False),
        ("It began early (Vale, 2019). @.", False),
        ("Vale (2019) tells the story. @.", True),
        ("@ [2].", False),
        ("@. This shows that nothing lasts.", False),
    ],
)
def test_a_source_that_does_not_say_whose_it_is(around, is_credit):
    assert credited(around, UNSIGNED) == is_credit


@pytest.mark.parametrize(
    ("around", "is_credit"),
    [
        ("@ (Wikipedia, 2024).", True),
        ("@ (Wikipedia).", True),
        ("According to wikipedia, @.", True),
        ('@ ("Silted harbour," 2024).', True),
        ("@ [1].\n\n[1] https://en.m.wikipedia.org/wiki/Silted_harbour", True),
        ("@ (https://en.wikipedia.org/wiki/Silted_harbour).", True),
        ("A Silted Harbour is a sad thing. @.", False),
        ("@ (Vale, 2019).", False),
        ("@ [12].", False),
        ("According to the article, @.", False),
    ],
)
def test_an_encyclopedia(around, is_credit):
    assert credited(around, ARTICLE) == is_credit


@pytest.mark.parametrize(
    ("opening", "hers", "another"),
    [
        ("Как погибла гавань\n\nАнна Ветлугина", "@ (Ветлугина, 2012).", "@ (Рябов, 2012)."),
        ("Как погибла гавань\n\nАнна Ветлугина", "По мнению Ветлугиной, @.", "По мнению Рябова, @."),
        ("Wie der Hafen verschwand\n\nvon Heike Öhler", "@ (vgl. Oehler 2014: 4).", "@ (vgl. Sell 2014: 4)."),
        ("港口是怎样消失的\n\n作者：周明远", "@（周明远，2019）。", "@（林若溪，2019）。"),
    ],
)
def test_other_languages(opening, hers, another):
    source = replace(UNSIGNED, text=f"{opening}\n\n{BODY}")
    assert credited(hers, source)
    assert not credited(another, source)


@pytest.mark.parametrize(
    ("around", "is_credit"),
    [("They say that Saltby is dull. @.", False), ("The Gazette has the story. @.", True), ("Netley's view: @.", True)],
)
def test_the_town_in_a_byline_is_no_credit_where_the_source_is_about_it(around, is_credit):
    text = f"Lost to Mud\n\nBy Ora Netley, Saltby Gazette\n\nThis is about Saltby. {AFTER} {BEFORE}\n\n{BODY}"
    assert credited(around, Document("week3.txt", text, role="source")) == is_credit
