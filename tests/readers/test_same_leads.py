from pathlib import Path

import pytest
from sample_files import BUILDERS

import ownwords
from ownwords.text.fold import plain

ESSAYS = Path(__file__).parents[2] / "examples" / "essays"
SAVERS = BUILDERS | {"utf16.txt": lambda text: text.replace("\n", "\r\n").encode("utf-16")}


def leads(folder):
    pairs = [pair for pair in ownwords.check([folder], exact=True).pairs if pair.flagged]
    return {frozenset(Path(path).name.split(".")[0] for path in (pair.a, pair.b)) for pair in pairs}


@pytest.mark.parametrize("kind", ["docx", "odt", "pdf", "utf16.txt"])
def test_a_class_gives_the_same_leads_in_any_format(kind, tmp_path):
    for essay in ESSAYS.iterdir():
        text = essay.read_text(encoding="utf-8")
        # The sample PDF's font has no look-alike letters.
        (tmp_path / f"{essay.stem}.{kind}").write_bytes(SAVERS[kind](plain(text) if kind == "pdf" else text))
    assert leads(tmp_path) == leads(ESSAYS) != set()
