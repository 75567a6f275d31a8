import math
import random
import textwrap
from dataclasses import replace

import pytest
from courses import DUTCH, ENGLISH, HINDI, course, document, essay
from optional import need

from ownwords.authorship import verify
from ownwords.authorship.methods import METHODS, Method
from ownwords.errors import UsageError


def queried(results):
    return [result.student for result in results if result.verdict == "inconsistent"]


def scores(results):
    return [result.score for result in results]


def with_text(documents, number, text):
    return [replace(one, text=text) if at == number else one for at, one in enumerate(documents)]


@pytest.mark.parametrize("language", [ENGLISH, DUTCH, HINDI], ids=["English", "Dutch", "Hindi"])
def test_only_the_ghostwritten_essay_is_queried(language):
    results = verify(*course(12, ghosts=[3], language=language))
    assert queried(results) == ["s3"]
    assert sum(result.verdict == "consistent" for result in results) >= 7


@pytest.mark.parametrize("language", [ENGLISH, DUTCH], ids=["English", "Dutch"])
def test_van_halterens_method_ranks_the_ghostwritten_essay_last(language):
    results = verify(*course(ghosts=[3], language=language), method=Method("van-halteren"))
    assert min(results, key=lambda result: result.score).student == "s3"


def test_a_result_holds_what_the_plot_needs():
    result = verify(*course(20))[0]
    assert len(result.own_scores) == 3
    assert len(result.class_scores) == 40
    assert result.thresholds[0] <= result.thresholds[1]
    assert sum(result.class_scores) / 40 < min(result.own_scores)
    assert 0.01 <= result.honest_queried < 0.1


def test_the_order_of_files_makes_no_difference():
    new, known = course(ghosts=[1])
    assert verify(new, known) == verify(new[::-1], random.Random(0).sample(known, len(known)))


@pytest.mark.parametrize("method", METHODS)
def test_the_word_processor_makes_no_difference(method):
    new, known = course()
    ending = ' It\'s a "well-known" thing -- or so... they say.'
    typed = [replace(one, text=one.text + ending) for one in new]
    curly = "  It’s a “well-known” thing—or so… they say."
    saved = [replace(one, text="\r\n".join(textwrap.wrap(one.text + curly, 60))) for one in new]
    assert scores(verify(typed, known, method=Method(method))) == scores(verify(saved, known, method=Method(method)))


def test_quotations_and_assignment_text_do_not_count():
    new, known = course()
    task, quotation = essay("teacher", "task", 200), essay("poet", "poem", 150)
    padded = with_text(new, 0, f'{task}\n\n{new[0].text} "{quotation}"')
    assert verify(padded, known, [task])[0].score == pytest.approx(verify(new, known)[0].score, abs=0.1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"text": "Far too short."}, "It has 3 words"),
        ({"text": ""}, "It has 0 words"),
        ({"text": "", "status": "unreadable"}, "could not be read"),
        ({"text": "我们每天都要做家务。" * 80}, "no spaces"),
        ({"submission": "newcomer"}, "no known work"),
        ({"text": essay("s0", "new", language=DUTCH)}, "this essay's language"),
    ],
)
def test_an_essay_that_cannot_be_judged_says_why(change, cause):
    new, known = course()
    first, *others = verify([replace(new[0], **change), *new[1:]], known)
    assert (first.score, first.verdict) == (None, "too-little-text")
    assert cause in first.reason
    assert None not in scores(others)


def test_too_little_known_work_gets_no_score():
    new, known = course()
    result = verify(new, with_text(known[2:], 0, essay("s0", "old", 100)))[0]
    assert (result.score, result.verdict, result.lacking) == (None, "too-little-text", "known-work")
    assert "150 are needed" in result.notes[0]


def test_a_short_text_with_a_quotation_is_still_scored():
    new, known = course()
    short = f'{essay("s0", "old", 125)} "{essay("poet", "poem", 30)}"'
    assert verify(new, with_text(known[2:], 0, short))[0].score is not None


def test_the_bar_for_a_query_falls_as_the_text_shrinks():
    new, known = course(12)
    full = verify(new, known)[0].thresholds
    less_known = verify(new, with_text(known[2:], 0, essay("s0", "old", 150)))[0].thresholds
    less_new = verify(with_text(new, 0, essay("s0", "new", 150)), known)[0].thresholds
    for lower, upper in (less_known, less_new):
        assert lower < full[0]
        assert upper - lower > full[1] - full[0]


@pytest.mark.parametrize(("students", "more"), [(1, "4 more students"), (4, "1 more student ")])
def test_a_small_class_is_told_what_more_is_needed(students, more):
    result = verify(*course(students, ghosts=[0]))[0]
    assert (result.score, result.verdict) == (None, "inconclusive")
    assert more in result.reason
    assert result.habits


def test_other_students_known_work_is_enough_to_judge_one_essay():
    new, known = course(12, ghosts=[0])
    assert verify(new[:1], known)[0].verdict == "inconsistent"
    assert verify(new[1:2], known)[0].verdict == "consistent"


def test_one_known_text_each_is_calibrated_on_the_new_essays_or_not_at_all():
    new, known = course(12, known=1)
    results = verify(new, known)
    assert not queried(results)
    assert all(result.thresholds and not result.own_scores for result in results)
    (alone,) = verify(new[:1], known)
    assert (alone.verdict, alone.thresholds) == ("inconclusive", None)
    assert "second known text" in alone.reason


def test_a_known_text_that_is_the_new_one_cannot_vouch_for_it():
    new, known = course(12, ghosts=[0])
    draft = document("known/s0/draft.txt", new[0].text.replace(" because ", " as "))
    result = verify(new, [*known, draft])[0]
    assert result.score == verify(new, known)[0].score
    assert "known/s0/draft.txt was set aside" in result.notes[0]


def test_padding_with_ones_own_old_work_does_not_help():
    new, known = course(12, ghosts=[0])
    padded = with_text(new, 0, " ".join([new[0].text, *(" ".join(one.text.split()[:100]) for one in known[:3])]))
    result = verify(padded, known)[0]
    assert result.verdict == "inconsistent"
    assert "the student's earlier work" in result.notes[0]


def test_a_student_whose_essay_was_copied_is_not_queried():
    new, known = course()
    results = verify(with_text(new, 1, new[0].text), known)
    assert [result.verdict for result in results[:2]] == ["too-little-text"] * 2
    assert "another student's work" in results[0].notes[0]


def test_a_known_text_by_somebody_else_is_noticed():
    new, known = course(12, known=4)
    results = verify(new, with_text(known, 0, essay("stranger", "topic 0")))
    assert [note.split()[0] for note in results[0].notes] == ["known/s0/0.txt"]
    assert not queried(results)


def test_known_texts_that_disagree_support_no_query():
    new, known = course(12, known=4, ghosts=[0])
    for number in range(4):
        known = with_text(known, number, essay(f"stranger {number}", f"topic {number}"))
    assert verify(new, known)[0].verdict == "inconclusive"


def test_a_class_that_changes_as_a_whole_is_not_accused():
    results = verify(*course(12, ghosts=range(12)))
    assert len(queried(results)) <= 1
    assert "Most of the class" in results[0].notes[-1]


def test_two_essays_by_one_ghostwriter_do_not_vouch_for_each_other():
    new, known = course(12, ghosts=[0])
    results = verify([*new, document("new/s0/second.txt", essay("for s0", "other"))], known)
    assert queried(results) == ["s0", "s0"]


def test_each_language_is_a_class_of_its_own():
    english, dutch = course(6), course(6, language=DUTCH, prefix="z")
    assert verify(english[0] + dutch[0], english[1] + dutch[1]) == verify(*english) + verify(*dutch)


def test_a_large_class_is_judged_in_groups():
    results = verify(*course(55, known=2, ghosts=[7, 54]))
    assert None not in scores(results)
    assert {result.student for result in sorted(results, key=lambda result: result.score)[:4]} >= {"s7", "s54"}


def test_in_a_large_class_only_the_most_doubtful_keep_their_texts():
    results = verify(*course(110, known=1))
    kept, spared = ([one for one in results if not one.queried and bool(one.earlier) == has] for has in (True, False))
    assert len(kept) == 100
    assert max(scores(kept)) <= min(scores(spared))


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("seed", range(4))
def test_odd_texts_get_finite_scores_or_none(method, seed):
    generator = random.Random(seed)
    pieces = ["a", ".", "]", "\\", "^", "7", "İ", "\u0301", "…", "-", "'", "😀", "word", "\0"]
    new, known = (
        [replace(one, text=" ".join(generator.choices(generator.sample(pieces, 2), k=500))) for one in side[:3]]
        + side[3:]
        for side in course(7)
    )
    found = scores(verify(new, known, method=Method(method)))
    assert all(math.isfinite(score) for score in found if score is not None)
    assert None not in found[3:]


def test_an_unknown_method_is_refused():
    with pytest.raises(UsageError, match="contrast or van-halteren"):
        Method("guess")


@pytest.mark.parametrize("method", METHODS)
def test_syntax_changes_the_scores_and_keeps_the_ghostwriter_last(method):
    need("en_core_web_sm")
    new, known = course(5, known=2, ghosts=[2])
    deep = scores(verify(new, known, method=Method(method, "en_core_web_sm")))
    assert deep != scores(verify(new, known, method=Method(method)))
    assert min(deep) == deep[2]


def test_a_parser_for_another_language_is_not_used():
    need("en_core_web_sm")
    new, known = course(5, known=2, language=DUTCH)
    results = verify(new, known, method=Method(pipeline="en_core_web_sm"))
    assert scores(results) == scores(verify(new, known))
    assert "does not parse Dutch" in results[0].notes[0]


def test_a_pipeline_without_a_parser_is_refused():
    need("spacy")
    with pytest.raises(UsageError, match="no parser"):
        verify(*course(5, known=2), method=Method(pipeline="blank:en"))
