import pytest
from courses import course, save

from ownwords.errors import UsageError
from ownwords.research.evaluation.authorship import (
    Trial,
    attributed,
    equal_error_rate,
    evaluate,
    oracle_threshold,
    single_threshold,
)

# Bo's scores run high, so one threshold does badly and one for each profile makes a single mistake.
TRIALS = [
    *(Trial(text, "ann", text == "a", score) for text, score in {"a": 2.0, "b": 1.0, "c": 0.0}.items()),
    *(Trial(text, "bo", text == "b", score) for text, score in {"a": 3.0, "b": 5.0, "c": 6.0}.items()),
]


def test_the_measures_on_a_worked_example():
    assert single_threshold(TRIALS) == (2 / 4, 2 / 2)
    assert oracle_threshold(TRIALS) == (1 / 4, 1 / 2)
    assert equal_error_rate(TRIALS) == 0.5
    assert attributed([trial for trial in TRIALS if trial.text != "c"]) == (1, 2)


def test_a_tie_is_no_attribution():
    assert attributed([Trial("a", "ann", True, 1.0), Trial("a", "bo", False, 1.0)]) == (0, 1)


def test_rates_need_both_kinds_of_claim():
    with pytest.raises(UsageError, match="both genuine and false"):
        equal_error_rate(TRIALS[:1])


def test_a_corpus_of_authors_is_evaluated(tmp_path):
    save(course(6)[1][:-1], tmp_path)  # the last author has too few texts to take part
    lines = evaluate(tmp_path / "known").splitlines()
    assert [line.split()[1] for line in lines[2:4]] == ["Single", "Oracle"]
    assert lines[-1] in ("Attributed: 15 of 15", "Attributed: 14 of 15")


def test_too_small_a_corpus_is_refused(tmp_path):
    save(course(5, known=2)[1], tmp_path)
    with pytest.raises(UsageError, match="3 texts each"):
        evaluate(tmp_path / "known")
