import pytest

from ownwords.model.document import Disguise, Document, Span
from ownwords.text.disguises import find, without_template

OWN = "This part is my own, and so it needs no tricks at all. " * 5
PASTED = "Cheap soup keeps every table crowded after school"


@pytest.mark.parametrize(
    ("doctored", "kind", "how"),
    [
        (PASTED.translate(str.maketrans("aeo", "аео")), "look-alikes", "Cyrillic letters"),
        ("Some good old soup for school".replace("o", "ο"), "look-alikes", "Greek letters"),
        (
            "Горячий суп собирает всех соседей вместе".translate(str.maketrans("ос", "oc")),
            "look-alikes",
            "Latin letters",
        ),
        (" ".join(f"{w[:2]}\u200b{w[2:]}" for w in PASTED.split()), "zero-width", "zero-width characters inside words"),
    ],
)
def test_shows_where_the_doctored_passage_is(doctored, kind, how):
    assert find(f"{OWN}{doctored} {OWN}") == [Disguise(kind, Span(len(OWN), len(OWN) + len(doctored)), how=how)]


def test_many_scattered_words_count_too():
    assert len(find(f"{OWN}sоup " * 12)) == 12


@pytest.mark.parametrize(
    "text",
    [
        "“Curly” café – naïve… ",
        "She wrote «Мы долго шли по лесу и увидели дом» in Russian. ",
        "The Greek λόγος και ο κόσμος means word. ",
        "TNFα and IFNγ rose 5 μg; ρgh and Δt; αβ-tubulin; 𝑥𝑦 = sin𝑥. ",
        "Мiсто i рiчка бiля лiсу. ",
        "می\u200cخواهم کتاب\u200cها ",
        "A family 👨\u200d👩\u200d👧 ❤\ufe0f. ",
        "Pasted\u200b \u200bfrom\u200b \u200ba\u200b \u200bPDF. ",
        "Hy\xadphen\xadat\xaded web text. ",
        "See example.org/long\u200bpath\u200bname. ",
        "Bir ılık kış akşamı; IPA fɑðər. ",
    ],
)
def test_honest_text_is_no_disguise(text):
    assert find(text * 20) == []


def test_a_few_stray_characters_are_no_disguise():
    assert find(f"{OWN}sоup and brеad, wa\u200bter and wi\ufeffne.") == []


def hiding(path, *hidden, kind="hidden-text"):
    return Document(path, "Text.", disguises=tuple(Disguise(kind, Span(0, 0), text) for text in hidden))


def hidden_in(documents):
    return [[found.hidden for found in document.disguises] for document in documents]


def test_the_assignments_own_text_is_no_disguise():
    assignment = [hiding("form.docx", "Form 12"), Document("task.txt", "Write your  answer about soup here.")]
    essays = [hiding("a", "Form 12\nferret marzipan"), hiding("b", "Write your answer about soup here.", "soup")]
    assert hidden_in(without_template(essays, assignment)) == [["ferret marzipan"], ["soup"]]


def test_what_most_of_the_class_hides_is_no_disguise():
    essays = [hiding("a", "Form 12", "ferret"), hiding("b", "Form 12", "ferret"), hiding("c", "Form 12"), hiding("d")]
    assert hidden_in(without_template(essays, [])) == [["ferret"], ["ferret"], [], []]
    assert without_template(essays[:2], []) == essays[:2]
