import json
import subprocess
import sys
from functools import cache
from random import Random

import pytest
from optional import need

from ownwords.errors import UsageError
from ownwords.research.direction.trained import load
from ownwords.research.evaluation import direction, direction_learners
from ownwords.research.evaluation.direction import evaluate, reproduce, train
from ownwords.research.evaluation.learners import fit

need("spacy")
need("sklearn")
need("wittgenstein")

WHO = ["The farmer", "The old teacher", "A young sailor", "Our neighbour", "The baker"]
DID = ["carried", "painted", "sold", "repaired", "found"]
WHAT = ["a wooden boat", "the heavy basket", "a small table", "the red bicycle"]
WHERE = ["near the river", "in the market", "behind the school", "before the storm"]


def original(seed):
    random = Random(seed)
    return " ".join(" ".join(map(random.choice, (WHO, DID, WHAT, WHERE))) + "." for _ in range(2))


def scrambled(text):
    words = text.split()
    return " ".join(Random(text).sample(words, len(words)))


PAIRS = [(text, scrambled(text)) for text in map(original, range(24))]
BACKGROUND = [original(seed) for seed in range(100, 160)]
UNSEEN = original(999)


@cache
def model(*feature_sets):
    return train(PAIRS, BACKGROUND, feature_sets, "ripper" if feature_sets == ("pre-selected",) else "svm")


@pytest.mark.parametrize("feature_sets", [("pre-selected",), ("trees",), ("all", "trees")])
def test_a_saved_model_tells_an_unseen_original_from_its_rewrite(feature_sets, tmp_path):
    (path := tmp_path / "model.json").write_text(model(*feature_sets).to_json(), encoding="utf-8")
    opinion = load(path).opinion(UNSEEN, scrambled(UNSEEN))
    assert opinion == pytest.approx(model(*feature_sets).opinion(UNSEEN, scrambled(UNSEEN)))
    assert (opinion.a, opinion.b) == ("original", "rewritten")
    assert opinion.a_is_original > 0.7
    assert load(path).opinion(scrambled(UNSEEN), UNSEEN).a_is_original == pytest.approx(1 - opinion.a_is_original)


def test_loading_a_model_imports_no_learner():
    code = "import sys, ownwords.research.direction.trained; print({'sklearn', 'wittgenstein'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


@pytest.mark.parametrize(
    "damage", [{"format": "other"}, {"features": ["length"]}, {"features": []}, {"ranker": 1}, {"background": []}]
)
def test_a_damaged_model_is_refused(damage, tmp_path):
    (path := tmp_path / "model.json").write_text(json.dumps(json.loads(model("pre-selected").to_json()) | damage))
    with pytest.raises(UsageError, match="damaged"):
        load(path)


def test_evaluation_finds_the_telling_features():
    result = evaluate(PAIRS, BACKGROUND, learner="tree")
    assert result.one_text.accuracy > 0.9
    assert result.pair.accuracy > 0.9
    assert result.features[0][0].startswith(("perplexity", "log-probability"))
    assert "The original of a pair" in str(result)


def test_pairs_in_random_order_teach_nothing():
    pairs = [(original(seed), original(seed + 500)) for seed in range(200, 260)]
    assert evaluate(pairs, BACKGROUND, ["statistical", "trees"], "svm").pair.accuracy < 0.7


def test_the_experiments_give_a_figure_beside_each_of_the_thesis(monkeypatch):
    monkeypatch.setattr(direction_learners, "fit", lambda _, x, y: fit("tree", x, y))  # RIPPER would take minutes
    figures = {figure.name: figure for figure in reproduce(PAIRS, BACKGROUND, ["Quite another sort of writing."])}
    assert len(figures) == 24
    assert figures["A pair, pre-selected: artificial"].thesis == 0.95
    assert figures["A pair, pre-selected: artificial"].scores.accuracy > 0.9
    assert figures["Three classes"].scores.labels == ["artificial", "human", "original"]
    at_home, abroad = (figures[f"One text, statistical{where}: human"] for where in ("", ", models out of domain"))
    assert abroad.scores.accuracy < at_home.scores.accuracy


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((PAIRS[: direction.LEAST_PAIRS - 1], BACKGROUND), "at least"),
        ((PAIRS, [" ".join(text for text, _ in PAIRS)]), "holds 24"),
        ((PAIRS, BACKGROUND, ["length"]), "Choose"),
    ],
)
def test_training_that_would_mislead_is_refused(arguments, message):
    with pytest.raises(UsageError, match=message):
        train(*arguments)
