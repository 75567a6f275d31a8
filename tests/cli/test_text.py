import os
import subprocess
import sys

from sample_files import docx

from ownwords.cli import main


def test_prints_the_text_exactly_in_any_locale(tmp_path):
    text = "Café\r\nsoup\n€3"
    (tmp_path / "essay.txt").write_bytes(text.encode("utf-16"))
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "cp437"}
    command = [sys.executable, "-m", "ownwords", "text", tmp_path / "essay.txt"]
    result = subprocess.run(command, capture_output=True, env=os.environ | locale)
    assert (result.returncode, result.stdout, result.stderr) == (0, text.encode(), b"")


def test_warns_of_disguises_apart_from_the_text(tmp_path, capsys):
    (tmp_path / "essay.docx").write_bytes(docx("We walked [[ferret ]]home."))
    assert main(["text", str(tmp_path / "essay.docx")]) == 0
    output = capsys.readouterr()
    assert output.out == "We walked home."
    assert "white text" in output.err


def test_failures_name_their_cause(tmp_path, capsys):
    (tmp_path / "essay.txt").touch()
    for name, status, cause in (("essay.txt", 1, "It is empty"), ("other.txt", 2, "not there"), (".", 2, "a folder")):
        assert main(["text", str(tmp_path / name)]) == status
        output = capsys.readouterr()
        assert not output.out
        assert cause in output.err
