"""Paragraphs, each with another way to store it that reads the same."""

import re
from unicodedata import normalize

ENGLISH = (
    "The owner has not raised the price of soup since I was nine, although the rent, the gas and the onions all went "
    "up, and her rival across the square closed for good in the spring of the year that the last bus stopped. "
    "Drivers argue about football with retired dentists while pupils finish their homework under the coat rack."
)
GERMAN = (
    "Über der Bäckerei wohnt eine ältere Schülerin, die täglich frühmorgens Körbe voller Brötchen über die Brücke "
    "trägt, während müde Händler ihre Stände öffnen und fröhliche Möwen über den Dächern kreisen. Später zählt sie "
    "die Münzen, füttert die Hühner und läuft pünktlich zur nächsten Prüfung in die kühle Schule."
)
ARABIC = (
    "كان جدي يفتح دكانه الصغير قبل شروق الشمس ويرتب صناديق البرتقال والتمر على الرصيف ثم يجلس قرب الباب يشرب الشاي "
    "وينتظر الصيادين العائدين من البحر ليسمع أخبار الريح والموج ويبيعهم الخبز والملح بثمن قليل لم يتغير منذ عشرين سنة"
)
KOREAN = (
    "할아버지는 해가 뜨기 전에 작은 가게의 문을 열고 귤 상자를 길가에 가지런히 쌓아 두셨다. 바다에서 돌아온 어부들이 "
    "바람과 파도 이야기를 들려주면 따뜻한 보리차를 내어 주셨고, 빵과 소금의 값은 스무 해 동안 한 번도 올리지 않으셨다."
)
JAPANESE = (
    "祖父は日が昇るまえに小さな店のドアを開けて、みかんの箱を道ばたにずらりと並べていた。"
    "海からもどった漁師が風や波の話をすると、あたたかい麦茶をふるまい、パンの値段は二十年あげなかった。"
)


def cut(text, space):
    return re.sub(r"(\w\w)(?=\w)", rf"\1{space}", text)


def loose(text):
    return re.sub("(.)\u0308", r"¨\1", normalize("NFD", text))


PAIRS = {
    "hair spaces": (ENGLISH, cut(ENGLISH, "\u200a")),
    "thin spaces": (ENGLISH, cut(ENGLISH, "\u2009")),
    "hair spaces with zero-width ones": (ENGLISH, cut(ENGLISH, "\u200a\u200b")),
    "hair spaces, and thin ones between words": (ENGLISH, cut(ENGLISH, "\u200a").replace(" ", "\u2009")),
    "thin spaces between words": (ENGLISH, ENGLISH.replace(" ", "\u2009")),
    "thin spaces before a word": (
        ENGLISH,
        ENGLISH.replace("and the ", "and\u2009the ").replace("of the ", "of\u2009the "),
    ),
    "loose accents": (GERMAN, loose(GERMAN)),
    "vowel marks": (ARABIC, re.sub("([بتجدرسلمن])", "\\1\u064e", ARABIC)),
    "tatweel": (ARABIC, re.sub(r"([بتجسلمن])(?=\w)", "\\1\u0640\u0640", ARABIC)),
    "Persian keyboard": (ARABIC, ARABIC.replace("ي", "ی").replace("ك", "ک").replace("أ", "ا")),
    "decomposed Hangul": (KOREAN, normalize("NFD", KOREAN)),
    "Korean spacing": (KOREAN, re.sub(r" (\S+) ", r"\1 ", KOREAN)),
    "decomposed kana": (JAPANESE, normalize("NFD", JAPANESE)),
}
