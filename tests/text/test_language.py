import random

import pytest

from ownwords.text.language import UNKNOWN, language_name, language_of

TEXTS = {
    "English": "Schools should let pupils use their phones at lunch, because many of them need to call home.",
    "Dutch": "Scholen zouden leerlingen in de pauze hun telefoon moeten laten gebruiken, want dat is handig.",
    "German": "Schulen sollten den Kindern erlauben, in der Pause ihr Handy zu benutzen, weil das nützlich ist.",
    "French": "Les écoles devraient laisser les élèves utiliser leur téléphone pendant la pause de midi.",
    "Spanish": "Las escuelas deberían dejar que los alumnos usen el móvil durante el recreo, porque es muy útil.",
    "Russian": "Школы должны разрешать ученикам пользоваться телефонами на перемене, потому что это удобно.",
    "Japanese": "学校は昼休みに生徒が携帯電話を使うことを認めるべきだと思います。",
}


@pytest.mark.parametrize(("name", "text"), TEXTS.items())
def test_languages_are_told_apart(name, text):
    assert language_name(language_of(text)) == name


@pytest.mark.parametrize("text", ["", "Je ne sais pas.", "Photosynthesis.", "12 + 30 = 42\n" * 50, "\ud800"])
def test_some_texts_are_too_short_to_tell(text):
    assert language_of(text) == UNKNOWN


def test_disguised_english_is_english():
    assert language_of(TEXTS["English"].translate(str.maketrans("aeopc", "аеорс"))) == "en"
    assert language_of("\u200b".join(TEXTS["English"])) == "en"


def test_misspelt_english_is_never_another_language():
    draw = random.Random(0)
    for _ in range(200):
        text = "".join(draw.choice(["", *"aeiou"]) if draw.random() < 0.1 else letter for letter in TEXTS["English"])
        assert language_of(text[: draw.randrange(30, 100)]) in ("en", UNKNOWN)


def test_an_abstract_in_another_language_does_not_decide():
    assert language_of(" ".join([TEXTS["English"]] * 15 + [TEXTS["Dutch"]] * 100)) == "nl"
