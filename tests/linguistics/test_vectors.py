import pickle
import random
import threading

import numpy as np
import pytest

from ownwords.errors import OwnwordsError
from ownwords.linguistics.encoder import load_encoder
from ownwords.linguistics.vector_cache import drop_unused
from ownwords.linguistics.vectors import encode_documents

CLASS = [["Rivers flood in spring.", "Dykes hold them back."], [], ["Bread needs yeast."]]


class Counting:
    """A user's encoder that records what it is asked."""

    def __init__(self, identity=None):
        self.calls, self.threads = [], set()
        if identity:
            self.identity = identity

    def encode(self, sentences):
        self.calls.append(sentences)
        self.threads.add(threading.get_ident())
        return [[len(sentence), sentence.count("1"), 7] for sentence in sentences]


def same(first, second):
    return all(np.array_equal(a, b) for a, b in zip(first, second, strict=True))


def test_results_are_identical_whatever_the_cache_order_or_mapper(tmp_path):
    def elsewhere(work, shards):
        return map(pickle.loads(pickle.dumps(work)), shards)

    encoder = load_encoder()
    plain = encode_documents(encoder, CLASS)
    assert [(vectors.shape, vectors.dtype) for vectors in plain] == [((n, 384), np.float32) for n in (2, 0, 1)]
    encode_documents(encoder, CLASS[:1], cache=tmp_path)
    assert same(plain, encode_documents(encoder, CLASS, cache=tmp_path))
    assert same(plain, encode_documents(encoder, CLASS, cache=tmp_path))
    assert same(plain[::-1], encode_documents(encoder, CLASS[::-1], mapper=elsewhere))


def test_every_sentence_gets_its_own_unit_vector_from_few_bounded_calls():
    draw = random.Random(0)
    documents = [[str(draw.getrandbits(40)) for _ in range(draw.choice([0, 1, 2, 2, 700]))] for _ in range(40)]
    encoder = Counting()
    for document, vectors in zip(documents, encode_documents(encoder, documents), strict=True):
        expected = np.array(Counting().encode(document)).reshape(-1, 3)
        assert np.allclose(vectors, expected / np.linalg.norm(expected, axis=1, keepdims=True), atol=1e-3)
    assert {len(call) for call in encoder.calls[:-1]} == {256}
    assert encoder.threads == {threading.get_ident()}


def test_a_late_submission_is_the_only_one_encoded(tmp_path):
    encode_documents(Counting("a"), CLASS, cache=tmp_path)
    encoder = Counting("a")
    encode_documents(encoder, [["Sorry this is late."], *CLASS], cache=tmp_path)
    assert encoder.calls == [["Sorry this is late."]]
    assert not any(b"late" in file.read_bytes() for file in tmp_path.iterdir())


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-2], lambda data: data[:-1] + b"\x01"])
def test_a_damaged_cache_is_rebuilt(tmp_path, damage):
    expected = encode_documents(Counting("a"), CLASS, cache=tmp_path)
    whole = {file: file.read_bytes() for file in tmp_path.iterdir()}
    for file, content in whole.items():
        file.write_bytes(damage(content))
    assert same(expected, encode_documents(Counting("a"), CLASS, cache=tmp_path))
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == whole


def test_a_run_keeps_what_all_its_calls_used_and_other_peoples_files(tmp_path):
    def run(documents):
        encoders = Counting("a"), Counting("b")
        for encoder in encoders:
            encode_documents(encoder, documents, cache=tmp_path)
        drop_unused(tmp_path)
        return [bool(encoder.calls) for encoder in encoders], len(list(tmp_path.glob("*.vectors")))

    (tmp_path / "notes.txt").write_text("mine")
    assert run(CLASS) == ([1, 1], 4)
    assert run(CLASS[:1]) == ([0, 0], 2)
    assert (tmp_path / "notes.txt").exists()


def test_an_encoder_without_an_identity_is_not_cached(tmp_path):
    encode_documents(Counting(), CLASS, cache=tmp_path)
    assert not any(tmp_path.iterdir())


def test_a_cache_that_cannot_be_written_changes_nothing(tmp_path):
    (tmp_path / "cache").write_text("a file in the way")
    assert same(encode_documents(Counting("a"), CLASS, cache=tmp_path / "cache"), encode_documents(Counting(), CLASS))


@pytest.mark.parametrize("result", [np.ones(3), np.ones((2, 4)), np.full((3, 4), np.nan)])
def test_an_encoder_that_returns_nonsense_is_refused(result):
    encoder = Counting()
    encoder.encode = lambda sentences: result
    with pytest.raises(OwnwordsError, match="one row of finite numbers"):
        encode_documents(encoder, CLASS)
