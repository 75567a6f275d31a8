import pytest
from archives import essays, moodle, prose
from trees import write

from ownwords.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(line, *more, status=0):
        assert main([*line.split(), *more]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_add_list_check_and_remove(run, tmp_path):
    moodle(tmp_path / "old", [("Bo Marsh", prose(1)), ("Cy Li", prose(2)), ("Al Vance", "")])
    added = run("archive add kept old --exact --label", "History 2025")
    assert added.startswith('Added 2 texts as "History 2025".\nLeft out:\n  old/Al Vance')
    assert "Already in the archive: 2 texts." in run("archive add kept old --exact")
    assert run("archive list kept") == "History 2025: 2 texts, 400 words (2 added with --exact)\n"
    assert run("archive list kept --students").startswith("Bo Marsh: archive/History 2025/old/Bo Marsh_700")
    write(tmp_path / "new", essays(2026) | {"copy.txt": prose(1)})
    assert "copy.txt and Bo Marsh [History 2025]" in run("check new --archive kept --exact")
    assert run("archive remove kept --student", "Bo Marsh").startswith("Erased 1 text.\n  Bo Marsh")
    assert run("archive rebuild kept --exact") == "Made the indexes again.\n"
    assert "Nothing stands out." in run("check new --archive kept --exact")


def test_an_archive_and_a_key_among_the_essays_are_not_read_as_essays(run, tmp_path):
    write(tmp_path / "class", essays(2026))
    for _ in range(2):
        assert "Left out" not in run("archive add class/kept class --exact")
    for _ in range(2):
        printed = run("check class --archive class/kept --exact --anonymise --out class/out")
        assert printed.startswith("Read 6 of 6 files.")
    assert printed.endswith(f"{(tmp_path / 'class' / 'out-key.csv').resolve()}\n")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("archive add essays essays --exact", "holds other files"),
        ("archive add essays/2026-0.txt essays --exact", "is a file"),
        ("archive add kept absent --exact", "no file or folder"),
        ("archive add kept empty --exact", "nothing to add"),
        ("archive list kept", "no archive"),
        ("archive remove essays --label x", "no archive"),
        ("archive rebuild kept", "no archive"),
        ("check essays --archive essays", "no archive"),
    ],
)
def test_a_wrong_call_says_why_and_leaves_nothing_behind(run, tmp_path, line, message):
    write(tmp_path, {"empty/blank.txt": " ", "essays/2026-0.txt": prose(1)})
    before = sorted(tmp_path.rglob("*"))
    assert message in run(line, status=2)
    assert sorted(tmp_path.rglob("*")) == before
