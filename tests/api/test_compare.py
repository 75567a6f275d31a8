import json

import pytest
from classes import EXAMPLES, example, longest_paragraph, polished
from optional import need

import ownwords
from ownwords.cli import main


@pytest.mark.parametrize(
    ("a", "b", "level"),
    [
        ("bram-thistle", "ada-quill", "copy"),
        ("dov-lantern", "cleo-marsh", "light"),
        ("fern-inkwell", "ezra-pebble", "heavy"),
        ("hana-wren", "ada-quill", "none"),
    ],
)
def test_levels(a, b, level):
    result = ownwords.compare(example(a), example(b))
    assert result.level == level
    assert {passage.kind for passage in result.passages} == {level} - {"none"}


def test_two_bare_texts_have_no_direction():
    text = longest_paragraph(polished()["01"])
    result = ownwords.compare(text, text.replace(" the ", " a "))
    assert result.level != "none"
    assert result.a_is_source == pytest.approx(0.5, abs=0.1)


def test_one_identical_sentence_is_a_copy():
    sentence = "The harbour office gave him a tablet last winter."
    assert ownwords.compare(sentence, sentence).level == "copy"


@pytest.mark.parametrize("empty", ["", " \n", "?"])
def test_an_empty_text_shares_nothing(empty):
    assert ownwords.compare(empty, example("ada-quill")).level == ownwords.compare(empty, empty).level == "none"


def test_a_str_is_text_and_a_path_is_a_file(tmp_path):
    file = EXAMPLES / "essays/ada-quill.txt"
    assert ownwords.compare(file, example("ada-quill"), exact=True).level == "copy"
    assert ownwords.compare(str(file), example("ada-quill"), exact=True).level == "none"
    with pytest.raises(ownwords.UsageError, match="10 texts"):
        ownwords.compare(file, file.parent)
    (tmp_path / "broken.docx").write_bytes(b"PK\3\4")
    with pytest.raises(ownwords.UsageError, match="cannot be read"):
        ownwords.compare(file, tmp_path / "broken.docx")


def test_the_command_prints_text_or_json(capsys):
    words = ["compare", str(EXAMPLES / "essays/bram-thistle.txt"), str(EXAMPLES / "essays/ada-quill.txt")]
    assert main(words) == 0
    assert "Level: copy" in capsys.readouterr().out
    assert main([*words, "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    (passage,) = printed["passages"]
    assert example("bram-thistle")[slice(*passage["a"])] == example("ada-quill")[slice(*passage["b"])]
    assert (printed["level"], type(printed["a_is_source"])) == ("copy", float)


def test_deep_adds_measures():
    need("spacy")
    texts = example("dov-lantern"), example("cleo-marsh")
    assert (
        ownwords.compare(*texts, deep=True, exact=True).measures.keys()
        > ownwords.compare(*texts, exact=True).measures.keys()
    )


def test_a_notebook_shows_both_texts():
    assert "stepladder" in ownwords.compare(example("dov-lantern"), example("cleo-marsh"), exact=True)._repr_html_()
