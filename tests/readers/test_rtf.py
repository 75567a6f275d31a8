import pytest

from ownwords.readers import read

HEAD = (
    r"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}{\f1\fswiss\fcharset204 Arial;}{\f2\fcharset128 Mincho;}}"
    r"{\colortbl;\red255\green255\blue255;\red0\green0\blue90;}{\info{\title Soup}{\author Ada}}"
)


def read_body(body):
    return read("essay.rtf", (HEAD + body + "}").encode())


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (r"caf\'e9 {\f1\'e4\'e0} {\f2\'93\'fa}", "café да 日"),
        (r"\u8364\'80 {\uc2\u233 e'}{\uc0\u233 s} \u-10179?\u-8704?", "€ éés 😀"),
        (r"op\-tional\~ra\rquote s", "optional\xa0ra’s"),
        (r"We {\deleted ran\par }{\revised walked}", "We walked"),
        (r'{\field{\*\fldinst HYPERLINK "x"}{\fldrslt link}}{\header Page}{\*\annotation Why?}', "link"),
        (r"We walked\chftn{\*\footnote\chftn Slowly.} home.\par Next", "We walked home.\n\nSlowly.\n\nNext"),
        (r"{\shp{\*\shpinst{\sp{\sn a}{\sv 1}}{\shptxt Boxed}}{\shprslt Boxed}}", "Boxed"),
        (r"{One \*\unknown two}", "One two"),
        (r"A{\pict\bin3 }}}}{\*\unknown skipped}B", "AB"),
        (r"\trowd\cellx1\clcbpat2\cellx2\pard\intbl One\cell\cf1 Heading\cell\row", "One\tHeading"),
        (r"\cbpat2\cf1 Banner\par\pard\plain Body", "Banner\n\nBody"),
    ],
)
def test_reads_what_a_marker_sees(body, text):
    document = read_body(body)
    assert (document.text, document.disguises, document.properties) == (text, (), {"author": "Ada", "title": "Soup"})


@pytest.mark.parametrize("setting", [r"\v", r"\fs2", r"\cf1", r"\charscalex1"])
def test_hidden_text(setting):
    document = read_body(f"We walked {{{setting} ferret }}home.")
    assert (document.text, document.disguises[0].hidden) == ("We walked home.", "ferret")
