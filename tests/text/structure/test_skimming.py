import pytest

from ownwords.model.document import Document
from ownwords.text.structure.layout import skimmed


@pytest.mark.parametrize("prose", range(0, 1100, 37))
def test_a_long_table_is_skimmed_wherever_it_begins(prose):
    table = "1234 5678 " + "Northwesternmostcape Southeasternmostcape 1234 5678 " * 29
    text = f"{'x' * prose} {table}"
    short = skimmed(Document("lab.txt", text)).text
    assert len(short) == len(text)
    assert "0" * 400 in short
