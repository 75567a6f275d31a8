import pickle
import random

import numpy as np
import pytest
from tiny_model import float_tokens, write_model

from ownwords.linguistics.catalogue import MULTILINGUAL
from ownwords.linguistics.encoder import load_encoder, unit


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("OWNWORDS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "model"


def test_a_paraphrase_is_nearer_than_another_sentence_on_the_subject():
    vectors = load_encoder().encode(
        [
            "Phones distract pupils during lessons.",
            "In class, students lose focus because of their mobiles.",
            "My phone has a cracked screen.",
        ]
    )
    assert (vectors.shape, vectors.dtype) == ((3, 384), np.float32)
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.03


def test_the_multilingual_model_matches_a_translation():
    english, dutch, other = load_encoder(MULTILINGUAL).encode(
        ["The river flooded the village.", "De rivier overstroomde het dorp.", "De bakker verkoopt vers brood."]
    )
    assert english @ dutch > 0.8 > 0.4 > english @ other


def test_a_vector_does_not_depend_on_its_batch():
    draw = random.Random(1)
    words = ["the", "river", "never", "floods", "unbelievably", "naïve", "village", "1999", "?", "school"]
    sentences = [" ".join(draw.choices(words, k=draw.randrange(12))) for _ in range(60)]
    encoder = load_encoder()
    alone = np.concatenate([encoder.encode([sentence]) for sentence in sentences])
    assert np.array_equal(encoder.encode(sentences), alone)


def test_token_offsets_count_code_points_and_markers_are_text():
    sentence = "😀 naïve [SEP] cafés"
    (vectors, offsets), (none, nowhere) = load_encoder().encode_tokens([sentence, ""])[1]
    assert [sentence[start:end] for start, end in offsets] == ["😀", "naïve", "[", "SEP", "]", "cafés"]
    assert vectors.shape == (6, 384)
    assert (none.shape, nowhere.shape) == ((0, 384), (0, 2))


def test_odd_sentences_get_vectors():
    encoder = load_encoder()
    vectors = encoder.encode(["", "\0", "broken \ud83d pair", "x" * 1_000_000, "word " * 1_000_000])
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1)
    assert encoder.encode([]).shape == (0, 384)


@pytest.mark.parametrize(
    ("pooling", "pool"),
    [("mean_tokens", lambda x: x.mean(0)), ("cls_token", lambda x: x[0]), ("max_tokens", lambda x: x.max(0))],
)
def test_the_graph_agrees_with_a_float_network(folder, pooling, pool):
    encoder = load_encoder(write_model(folder, pooling=pooling))
    sentences = ["the quick brown fox", "a", "jumps over lazy dogs", "the quick brown cat"]
    results = zip(sentences, *encoder.encode_tokens(sentences), strict=True)
    for sentence, vector, (words, _) in results:
        expected = float_tokens(folder, sentence)
        assert vector @ unit(pool(expected)) > 0.999
        assert (unit(words) * unit(expected[1:-1])).sum(axis=1).min() > 0.999


def test_the_models_length_and_case_settings_are_honoured(folder):
    encoder = load_encoder(write_model(folder, length=5, lower_case=True))
    plain, longer, capitals, other = encoder.encode(["a b c", "a b c d", "A B C", "a b d"])
    assert np.array_equal(plain, longer)
    assert np.array_equal(plain, capitals)
    assert not np.array_equal(plain, other)


def test_an_encoder_travels_as_its_name():
    encoder = load_encoder()
    encoder.encode(["Started."])
    assert len(pickle.dumps(encoder)) < 200
    assert pickle.loads(pickle.dumps(encoder)) == encoder


def test_a_folder_whose_weights_change_is_loaded_again(folder):
    first = load_encoder(write_model(folder))
    identity, vectors = first.identity, first.encode(["abc"])
    second = load_encoder(write_model(folder, seed=1))
    assert second.identity != identity
    assert not np.array_equal(second.encode(["abc"]), vectors)
    assert load_encoder(write_model(folder.with_name("copy"))).identity == identity
