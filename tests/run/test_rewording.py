"""Matching on meaning, with the real encoders."""

import re
from pathlib import Path
from random import Random

import pytest
from classes import EXAMPLES, TEXTS, example, excerpts, inserted, leads, only, pair_of, polished, short_answers, texts

import ownwords
from ownwords.linguistics.catalogue import ENGLISH
from ownwords.linguistics.cross_encoder import entailment
from ownwords.linguistics.encoder import OnnxEncoder, load_encoder
from ownwords.schedule import on_threads

ORIGINAL = (
    "My uncle repairs fishing boats, and he never throws a manual away. The pages are stained with oil, but he can "
    "find the diagram of any pump in seconds. Last winter the harbour office gave him a tablet with all the manuals "
    "on it. The screen would not respond to his wet gloves, and the battery died in the cold before noon. By March "
    "he was using it as a tray for screws. A school should ask how a tool will be treated before it buys a thousand."
)
REWRITE = (
    "A relative of mine mends trawlers for a living and keeps every handbook he has ever owned. Grease marks cover "
    "the paper, yet locating the drawing of a particular pump takes him only moments. The port authority handed him "
    "a device loaded with those handbooks during the cold season. Its display ignored his damp mittens, and freezing "
    "weather drained the charge by midday. When spring came, it had become a dish for his bolts. Before ordering "
    "hundreds of anything, educators ought to consider how the equipment will really be handled."
)


def with_both(original, rewrite):
    essays = polished()
    return essays | {"01": inserted(essays["01"], original), "02": inserted(essays["02"], rewrite)}


def test_the_example_class():
    report = ownwords.check(EXAMPLES / "essays", assignment=EXAMPLES / "assignment.txt", sources=EXAMPLES / "sources")
    found = {
        frozenset(re.findall(r"/(\w+)-", lead.a + lead.b)): {one.kind for one in lead.passages if not one.excused}
        for lead in report.leads
    }
    assert found == {
        frozenset(("ada", "bram")): {"copy"},
        frozenset(("cleo", "dov")): {"light"},
        frozenset(("ezra", "fern")): {"heavy"},
        frozenset(("gus", "whose")): {"copy"},
    }


def test_a_rewritten_paragraph_is_found_by_meaning_alone():
    essays = with_both(ORIGINAL, REWRITE)
    report = ownwords.check(essays)
    assert leads(report) == only(("01", "02"))
    assert excerpts(report, report.leads[0], "02") == [REWRITE]
    assert "same points" in report.leads[0].reason
    lead = report.leads[0]
    paired = [{essays[lead.a][slice(*a)], essays[lead.b][slice(*b)]} for a, b in lead.passages[0].sentences]
    assert paired == list(map(set, zip(*(re.split(r"(?<=\.) ", text) for text in (ORIGINAL, REWRITE)), strict=True)))
    exact = ownwords.check(essays, exact=True)
    assert not exact.leads
    assert "reworded" in exact.not_searched[0]


def test_two_who_alone_write_on_one_subject_are_no_lead():
    survey = (
        "We surveyed 140 beekeepers in three northern counties by post. Each was asked how many hives they had lost "
        "over the winter. The replies were coded by two of us, working apart. Losses were compared between counties "
        "with a chi-squared test. Nine forms came back blank and were left out."
    )
    other = (
        "Thirty-two beekeepers at a southern market agreed to be interviewed in June. What they feed their hives in "
        "spring was the main question. A volunteer recorded the answers and typed them up. To see whether the feed "
        "affects the honey yield, a rank test was used. Nobody refused a second visit."
    )
    assert not ownwords.check(with_both(survey, other)).leads


def test_entailment_tells_a_restatement_from_another_claim():
    premise = "The battery died in the cold before noon."
    claims = ["Freezing weather drained the charge by midday.", "The battery lasted all day despite the cold."]
    ((same, other),) = entailment([[(premise, claim) for claim in claims]], None, on_threads)
    assert same > -2 > -4 > other


@pytest.mark.parametrize("control", [polished, short_answers])
def test_making_the_same_points_is_no_lead(control):
    assert not ownwords.check(control()).leads


def test_two_who_reword_the_assignment_are_explained_by_it():
    other = ORIGINAL.replace("repairs", "fixes").replace("stained", "soaked").replace("died", "failed")
    assert not ownwords.check(with_both(other, REWRITE), assignment={"reading": ORIGINAL}).leads


def test_two_who_reword_a_source_are_leads_against_it_only():
    other = ORIGINAL.replace("repairs", "fixes").replace("stained", "soaked").replace("died", "failed")
    report = ownwords.check(with_both(other, REWRITE), sources={"reading": ORIGINAL})
    assert leads(report) == only(("01", "reading"), ("02", "reading"))


@pytest.mark.parametrize("credit", ["{} (Netley, 2021).", "According to Netley, {}."])
def test_a_cited_paraphrase_is_excused(credit):
    source = {"reading": f"Tools at Sea, by Ora Netley\n\n{example('ada-quill')}\n\n{ORIGINAL}"}
    essay = polished()["01"]
    assert ownwords.check({"01": inserted(essay, REWRITE)}, sources=source).leads
    report = ownwords.check({"01": inserted(essay, credit.format(REWRITE[:-1]))}, sources=source)
    assert not report.leads
    assert [passage.excuse for passage in pair_of(report, "01", "reading").passages] == ["cited"]


def test_dutch():
    assert leads(ownwords.check(texts("dutch"))) == only(("essay-1", "reworded"), ("essay-2", "rewritten"))


def test_a_translation_is_found_and_a_shared_subject_is_not():
    report = ownwords.check(TEXTS / "translated/essays", sources=TEXTS / "translated/sources")
    assert leads(report) == only(("essays/beavers.txt", "sources/german.txt"))
    assert {passage.kind for passage in report.leads[0].passages} == {"translated"}


def test_a_users_own_encoder():
    class Own:
        def encode(self, sentences):
            return load_encoder().encode(sentences).tolist()

    assert leads(ownwords.check(with_both(ORIGINAL, REWRITE), model=Own())) == only(("01", "02"))


def test_a_late_submission_is_the_only_one_encoded(tmp_path, monkeypatch):
    essays, encoded, encode = polished(5), [], OnnxEncoder.encode_tokens
    ownwords.check(essays, out=tmp_path)
    monkeypatch.setattr(OnnxEncoder, "encode_tokens", lambda self, batch: encoded.extend(batch) or encode(self, batch))
    cached = ownwords.check(essays | {"late": ORIGINAL}, out=tmp_path)
    assert sorted(encoded) == sorted(re.split(r"(?<=\.) ", ORIGINAL))
    assert cached.pairs == ownwords.check(essays | {"late": ORIGINAL}).pairs


def test_a_model_that_cannot_be_had_stops_the_check(tmp_path):
    with pytest.raises(ownwords.OwnwordsError, match="--exact"):
        ownwords.check(polished(2), model=tmp_path / "absent")


def test_a_copy_of_the_model_in_a_folder_searches_as_much():
    from huggingface_hub import hf_hub_download

    essays = with_both(ORIGINAL, REWRITE)
    named = ownwords.check(essays)
    copied = ownwords.check(essays, model=Path(hf_hub_download(ENGLISH, "config.json")).parent)
    assert (copied.pairs, copied.not_searched) == (named.pairs, named.not_searched)


def test_a_model_is_not_silently_ignored():
    with pytest.raises(ownwords.UsageError, match="--exact or --model"):
        ownwords.check(polished(2), exact=True, model=ENGLISH)


def test_a_rewrite_is_found_in_a_large_source_of_which_little_is_encoded(monkeypatch):
    encoded, encode = [], OnnxEncoder.encode_tokens
    monkeypatch.setattr(OnnxEncoder, "encode_tokens", lambda self, batch: encoded.extend(batch) or encode(self, batch))
    random = Random(1)
    made_up = ["".join(random.choices("bcdfghklmnprstaeiou", k=7)) for _ in range(9000)]
    filler = [
        "The {} of the {} was not in the {} when it had been {}.".format(*random.sample(made_up, 4))
        for _ in range(5000)
    ]
    book = "\n\n".join([*filler[:2500], example("ezra-pebble"), *filler[2500:]])
    report = ownwords.check({"01": example("fern-inkwell")}, sources={"book": book})
    assert leads(report) == only(("01", "book"))
    assert len(encoded) < 500
    assert "share few words with any essay" in report.not_searched[0]


def test_two_who_cite_one_work_for_their_rewordings_are_no_lead_unless_they_are_close():
    cited = "{} (Netley, 2021).".format
    assert not ownwords.check(with_both(cited(ORIGINAL[:-1]), cited(REWRITE[:-1]))).leads
    assert ownwords.check(with_both(cited(ORIGINAL[:-1]), f"{REWRITE[:-1]} (Oakum, 2019).")).leads
    close = ORIGINAL.replace("repairs", "fixes").replace("stained", "soaked").replace("died", "failed")
    for word in ("manual", "diagram", "winter", "screen", "tray", "tool", "thousand"):
        close = close.replace(word, word[::-1])
    assert ownwords.check(with_both(cited(ORIGINAL[:-1]), cited(close[:-1]))).leads
