import subprocess
import sys

import pytest

from ownwords.readers import read

ESSAY = "The owner has not raised her prices since I was nine.\r\nIt was {} all the same, and we went back.\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("word", ["naïve", "£5", "“dear”", "a café", "½", "a\xa0lot", "€3", "señor’s"])
def test_one_unusual_character_is_enough_to_decode_by(encoding, word):
    assert read("essay.txt", ESSAY.format(word).encode(encoding)).text == ESSAY.format(word)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Мы долго шли по лесу и наконец увидели маленький дом у реки.", "cp1251"),
        ("Περπατήσαμε πολλή ώρα στο δάσος και είδαμε ένα μικρό σπίτι.", "cp1253"),
        ("我们在森林里走了很久，终于看到了河边的一座小房子。", "gbk"),
        ("\ufeffZażółć", "utf-16-be"),
        ("Some words, and no byte-order mark.", "utf-16-le"),
        ("Długo szliśmy przez las i w końcu zobaczyliśmy mały dom nad rzeką, gdzie świeciło słońce.", "cp1250"),
        ("Ormanda uzun süre yürüdük ve sonunda ırmağın kıyısında küçük bir ev gördüğümüze şaşırdık.", "cp1254"),
        ("Nous avons marché longtemps dans la forêt, et à la fin l’été nous a paru très doux.", "mac_roman"),
    ],
)
def test_other_scripts(text, encoding):
    assert read("essay.txt", text.encode(encoding)).text == text.removeprefix("\ufeff")


@pytest.mark.parametrize(
    "text", ["  Spa\u200bced\rоdd ﬁ \xad\n\n\n", "<Title> My essay\nOn <b> tags.", "Padded\0\0\0\0"]
)
def test_the_text_is_unchanged(text):
    assert read("essay.txt", text.encode()).text == text


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_markdown_quotations(end):
    text = "<p>Since 3 > 2:</p>\n\n> One\n> two\nand three\n\nMine.".replace("\n", end)
    [(start, stop)] = read("essay.md", text.encode()).block_quotes
    assert text[start:stop] == "> One\n> two\nand three".replace("\n", end)


def test_a_quoted_line_in_plain_text_takes_no_others_with_it():
    assert read("essay.txt", b"> One\n> two\nMine.").block_quotes == ((0, 11),)


def test_plain_text_loads_no_parser():
    code = "import sys, ownwords.readers as r; r.read('a.txt', b'Hi'); print({'lxml', 'pypdfium2'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "set()"
