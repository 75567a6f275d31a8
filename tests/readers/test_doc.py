from binary_samples import DELETED, VANISHED, doc_from_runs

from ownwords.readers import read


def test_reads_what_a_marker_sees():
    runs = [
        ("We ", b""),
        ("ran ", DELETED),
        ("wal\x1fked\x02 ", b""),
        ("ferret ", VANISHED),
        ("\x13 LINK \x13 PAGE \x142\x15 \x14home\x15.\rOne\x07Two 😀\x07\x07", b""),
    ]
    document = read("a", doc_from_runs([(text, look, b"") for text, look in runs], footnote="\x02 Slowly.\r"))
    assert document.text.split("\n\n") == ["We walked home.", "Slowly.", "One", "Two 😀"]
    assert [found.hidden for found in document.disguises] == ["ferret"]
