import pytest

from ownwords.readers import read


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<title>T</title><p>We\n <b>wal</b>ked<script>x</script> <!-- c --> <del>far</del> home", "We walked home"),
        ("Typed<br>answer<table><td>One<td>Two</table>", "Typed\nanswer\n\nOne\tTwo"),
        ('We <span epub:type="pagebreak" hidden>Page 12</span>walked', "We walked"),
        ("<div>" * 2000 + "Deep", "Deep"),
        ('<table><td bgcolor="#000"><font color=white>Heading</table>', "Heading"),
        ('<p style="background:url(a.png);color:#fff">Heading', "Heading"),
        ('<link rel="stylesheet" href="a.css"><p style="color:#fff">Heading', "Heading"),
        ("<style>@media print{p{display:none}} p::after{display:none} ??{color:red}</style><p>Heading", "Heading"),
        ("<style>.a{color:#000} p{color:#fff}</style><p class=a>Heading", "Heading"),
    ],
)
def test_reads_what_a_marker_sees(page, text):
    document = read("answer.html", page.encode())
    assert (document.text, document.disguises) == (text, ())


@pytest.mark.parametrize(
    "attribute",
    [
        "hidden",
        "class=c1",
        "style='display: none'",
        "style='font-size:.01em'",
        "style='opacity:0'",
        "style='COLOR:rgba(0,0,0,0)'",
        "style='position:absolute;left:-9999px'",
    ],
)
def test_hidden_text(attribute):
    page = f"<style>.c0,.c1{{color:rgb(255, 255, 255)}}</style><p>We walked <span {attribute}>ferret </span>home."
    document = read("answer.html", page.encode())
    assert (document.text, document.disguises[0].hidden) == ("We walked home.", "ferret")


def test_the_declared_encoding_is_used():
    assert read("a.html", '<meta charset="windows-1250"><p>żółć'.encode("cp1250")).text == "żółć"
