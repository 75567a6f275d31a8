import subprocess
import sys

import pytest
from labelled import ESSAYS, TEXTS, reworded, rows, write_csv, write_pan
from optional import need

from ownwords.cli import main
from ownwords.errors import UsageError
from ownwords.measures.trained import load
from ownwords.research.direction import trained
from ownwords.research.evaluation.learners import LEARNERS

need("sklearn")
need("wittgenstein")

USE = """
import sys
sys.modules["sklearn"] = sys.modules["wittgenstein"] = sys.modules["scipy"] = None
from ownwords.measures.trained import load
source, other, *paths = sys.argv[1:]
for path in paths:
    print(load(path).predict(source, source), load(path).predict(other, source))
"""


@pytest.fixture
def pairs(tmp_path):
    return write_csv(tmp_path / "pairs.csv", rows(12))


def test_every_learners_model_works_without_the_learner(pairs, tmp_path):
    paths = [str(tmp_path / "models" / f"{learner}.json") for learner in LEARNERS]
    for learner, path in zip(LEARNERS, paths, strict=True):
        assert main(["train", str(pairs), "--learner", learner, "--out", path]) == 0
    words = [sys.executable, "-c", USE, TEXTS[14], "Bees keep warm by shivering.", *paths]
    assert subprocess.check_output(words, text=True).splitlines() == ["copy none"] * len(LEARNERS)


def test_a_pan_corpus_gives_levels_by_obfuscation(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["train", str(write_pan(tmp_path / "pan"))]) == 0
    assert "Model: ownwords-model.json" in capsys.readouterr().out
    model = load("ownwords-model.json")
    assert set(model.classifier.labels) == {"none", "light", "copy"}
    assert model.predict(TEXTS[14], TEXTS[14]) == "copy"


def test_only_a_model_is_replaced(pairs, tmp_path, capsys):
    before, out = pairs.read_bytes(), tmp_path / "model.json"
    assert [main(["train", str(pairs), "--out", str(path)]) for path in (out, out, pairs, tmp_path)] == [0, 0, 2, 2]
    assert "would be replaced" in capsys.readouterr().err
    assert pairs.read_bytes() == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["model.json", "pairs.csv"]


def test_a_direction_model_is_trained_on_a_background(pairs, tmp_path):
    need("spacy")
    background, out = tmp_path / "background.txt", tmp_path / "direction.json"
    background.write_text("\n\n".join(ESSAYS[12:20]), encoding="utf-8")
    words = ["train", str(pairs), "--task", "direction", "--background", str(background), "--out", str(out)]
    assert main([*words, "--learner", "tree", "--features", "statistical"]) == 0
    assert trained.load(out).opinion(TEXTS[25], reworded(TEXTS[25], 4)).a_is_original > 0.5
    with pytest.raises(UsageError, match="not a model of levels"):
        load(out)
