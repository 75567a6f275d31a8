"""Which language a text is written in."""

import re
from functools import cache
from typing import Any

from ownwords.text.fold import plain

UNKNOWN = "und"

_SAMPLE_PIECES = 5
_PIECE_CHARACTERS = 240
# Counted in UTF-8, where scripts that say more with a letter also take more bytes. About eight English words.
_FEWEST_BYTES = 40
_LEAST_CONFIDENCE = 0.8
_ENGLISH_SHARE = 0.12
# Common in English and rare elsewhere: "in", "is", "of", "to", "was" and "for" are also Dutch, Polish or Danish.
_ENGLISH = """the and that this these those with which what when where why who how they their them there you your she
his it its are were been would could should can not but from because if or about than some many more people"""
_ENGLISH_WORDS = frozenset(_ENGLISH.split())
_LANGUAGES = """af Afrikaans am Amharic ar Arabic as Assamese az Azerbaijani ba Bashkir be Belarusian bg Bulgarian
bn Bengali br Breton bs Bosnian ca Catalan cs Czech cy Welsh da Danish de German dz Dzongkha el Greek en English
eo Esperanto es Spanish et Estonian eu Basque fa Persian fi Finnish fo Faroese fr French fy Frisian ga Irish gd Gaelic
gl Galician gu Gujarati ha Hausa he Hebrew hi Hindi hr Croatian ht Haitian hu Hungarian hy Armenian id Indonesian
ig Igbo is Icelandic it Italian ja Japanese jv Javanese ka Georgian kk Kazakh km Khmer kn Kannada ko Korean ku Kurdish
ky Kyrgyz la Latin lb Luxembourgish lg Ganda ln Lingala lo Lao lt Lithuanian lv Latvian mg Malagasy mk Macedonian
ml Malayalam mn Mongolian mr Marathi ms Malay mt Maltese my Burmese ne Nepali nl Dutch no Norwegian om Oromo or Odia
pa Punjabi pl Polish ps Pashto pt Portuguese qu Quechua ro Romanian ru Russian rw Kinyarwanda sa Sanskrit se Sami
si Sinhala sk Slovak sl Slovenian sn Shona so Somali sq Albanian sr Serbian st Sotho sv Swedish sw Swahili ta Tamil
te Telugu tg Tajik th Thai tk Turkmen tl Tagalog tr Turkish tt Tatar ug Uyghur uk Ukrainian ur Urdu uz Uzbek
vi Vietnamese xh Xhosa yo Yoruba zh Chinese zu Zulu"""
_NAMES = dict(re.findall(r"(\w+) (\w+)", _LANGUAGES))


def language_of(text: str) -> str:
    """The ISO 639-1 code of the text's main language, or UNKNOWN if it is too short or too odd to tell."""
    sample = plain(_sample(text)).lower()
    words = re.findall(r"[^\W\d_]+", sample)
    if len("".join(words).encode()) < _FEWEST_BYTES:
        return UNKNOWN
    # Little words survive bad spelling, and settle most English texts without loading the model.
    english = [word for word in words if word in _ENGLISH_WORDS]
    if len(set(english)) >= 2 and len(english) >= _ENGLISH_SHARE * len(words):
        return "en"
    code, confidence = _identifier().classify(sample)
    return str(code) if confidence >= _LEAST_CONFIDENCE else UNKNOWN


def language_name(code: str) -> str:
    """The language's name in English."""
    return "an unknown language" if code == UNKNOWN else _NAMES.get(code, code)


def _sample(text: str) -> str:
    """Pieces from all along the text, since a title page or an abstract may be in another language."""
    if len(text) <= _SAMPLE_PIECES * _PIECE_CHARACTERS:
        return text
    step = len(text) // _SAMPLE_PIECES
    starts = [piece * step + (step - _PIECE_CHARACTERS) // 2 for piece in range(_SAMPLE_PIECES)]
    return " ".join(text[start : start + _PIECE_CHARACTERS] for start in starts)


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    identifier.set_languages([code for code in identifier.labels if code in _NAMES])
    return identifier
