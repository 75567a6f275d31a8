import re
import sys

import pytest
from labelled import ESSAYS, rows, write_csv, write_pan
from optional import need

from ownwords.cli import main

need("sklearn")


@pytest.fixture
def pairs(tmp_path):
    return str(write_csv(tmp_path / "pairs.csv", rows()))


@pytest.fixture
def pan(tmp_path):
    return str(write_pan(tmp_path / "pan"))


def printed(capsys, *words):
    assert main(["evaluate", *words]) == 0
    return capsys.readouterr().out


def last_figure(output, start):
    return float(re.search(rf"^\| {start}.* (\S+) +\|$", output, re.MULTILINE)[1])


def test_pairs_get_the_whole_report(capsys, pairs):
    output = printed(capsys, pairs)
    assert "32 pairs: 8 none, 8 heavy, 8 light, 8 copy." in output
    assert "each of 4 groups left out in turn" in output
    assert last_figure(output, "coverage-3") > 0.8 > -0.8 > last_figure(output, "rewording")
    assert float(re.search(r"Accuracy: (\S+)% \(95% interval", output)[1]) > 90
    assert all(part in output for part in ("Information gain", "Called heavy", "Derived or not", "p = ", "otherwise: "))


def test_the_order_of_rows_makes_no_difference(capsys, tmp_path):
    body = [row[:3] for row in rows()]
    paths = [write_csv(tmp_path / f"{n}.csv", body[::n], ("a_text", "b_text", "label")) for n in (1, -1)]
    first, second = (printed(capsys, str(path), "--learner", "tree", "--folds", "3") for path in paths)
    assert first == second
    assert "3-fold cross-validation" in first


def test_features_are_chosen_by_name_and_deep_adds_to_them(capsys, pairs):
    need("spacy")
    output = printed(capsys, pairs, "--features", "jaccard-2:stems, standard", "--deep", "--learner", "naive-bayes")
    assert all(f"| {name} " in output for name in ("jaccard-2:stems", "synsets", "dependencies"))


@pytest.mark.parametrize("options", [[], ["--task", "documents"]])
def test_sources_are_found_in_a_pan_corpus(capsys, pan, options):
    assert "Counting the 0 derived pairs that the filter dropped: recall 1.000, F 1.000" in printed(
        capsys, pan, *options
    )


def test_a_pair_that_the_filter_drops_is_a_miss(capsys, tmp_path):
    body = [row for row in rows() if row[2] == "copy"] + [("Nothing alike.", "Quite different.", "heavy", "x")] * 2
    output = printed(capsys, str(write_csv(tmp_path / "p.csv", body)), "--task", "passages")
    assert "Counting the 1 derived pairs that the filter dropped: recall 0.889" in output


def test_plagdet_of_a_check(capsys, pan):
    assert last_figure(printed(capsys, pan, "--task", "plagdet", "--exact"), "8 ") > 0.8


def test_plagdet_of_another_detector(capsys, pan, tmp_path):
    for path in sorted(tmp_path.rglob("*.xml"))[:4]:
        (tmp_path / path.name).write_text(path.read_text().replace('"plagiarism"', '"detected-plagiarism"'))
    assert last_figure(printed(capsys, pan, "--detections", str(tmp_path)), "8 ") == 0.667


@pytest.mark.parametrize(
    ("task", "row"),
    [("pairs", "5: two levels, best"), ("documents", "6.2: all features, F"), ("passages", "6.3: best")],
)
def test_the_experiments_of_the_thesis(capsys, pairs, pan, task, row):
    need("spacy")
    output = printed(capsys, pairs if task == "pairs" else pan, "--task", task, "--thesis")
    assert "| Thesis | Here" in output
    assert last_figure(output, row) > 0.9


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--learner", "forest"], "naive-bayes"),
        (["--features", "jacard-3"], "jaccard-N"),
        (["--folds", "0"], "two folds"),
        (["--exact"], "--exact has no meaning"),
        (["--thesis", "--learner", "tree"], "--learner has no meaning"),
        (["--task", "plagdet"], "PAN corpus"),
    ],
)
def test_a_wrong_call_says_what_to_do(capsys, pairs, options, message):
    assert main(["evaluate", pairs, *options]) == 2
    assert message in capsys.readouterr().err


def test_a_corpus_that_is_absent_or_all_of_one_label(capsys, tmp_path):
    assert main(["evaluate", str(tmp_path / "p.csv")]) == 2
    assert "is not there" in capsys.readouterr().err
    assert main(["evaluate", str(write_csv(tmp_path / "p.csv", rows()[3::4]))]) == 2
    assert "--task passages" in capsys.readouterr().err


@pytest.mark.parametrize(("module", "extra"), [("sklearn", "train"), ("spacy", "deep")])
def test_an_absent_extra_is_named(capsys, monkeypatch, pairs, module, extra):
    from ownwords.linguistics.parser import load_pipeline

    load_pipeline.cache_clear()
    monkeypatch.setitem(sys.modules, module, None)
    assert main(["evaluate", pairs, "--deep"]) == 1
    assert f'install the "{extra}" extra' in capsys.readouterr().err


def test_direction_needs_a_background_that_can_be_read(capsys, pairs, tmp_path):
    assert main(["evaluate", pairs, "--task", "direction"]) == 2
    assert "--background PATH" in capsys.readouterr().err
    (tmp_path / "empty.txt").touch()
    assert main(["evaluate", pairs, "--background", str(tmp_path / "empty.txt")]) == 2
    assert "empty.txt in the background corpus" in capsys.readouterr().err


def test_direction_tells_rewrites_that_are_full_of_nonsense(capsys, pairs, tmp_path):
    need("spacy")
    (tmp_path / "background.txt").write_text("\n\n".join(ESSAYS[8:]), encoding="utf-8")
    output = printed(capsys, pairs, "--background", str(tmp_path / "background.txt"), "--learner", "logistic")
    assert "The original of a pair: 100.0%" in output


def test_authorship_takes_a_folder_for_each_author(capsys, tmp_path):
    for number in range(15):
        (folder := tmp_path / f"author {number % 5}").mkdir(exist_ok=True)
        (folder / f"{number}.txt").write_text("\n\n".join(ESSAYS[number::15]), encoding="utf-8")
    assert "Equal error rate" in printed(capsys, str(tmp_path), "--task", "authorship")
