import hashlib
import os
import re
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from tiny_model import write_model

from ownwords.errors import OwnwordsError
from ownwords.linguistics.catalogue import ENCODER_FILES
from ownwords.linguistics.download import sha256
from ownwords.linguistics.encoder import load_encoder
from ownwords.linguistics.models import prepared
from ownwords.schedule import on_threads


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("OWNWORDS_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """A stand-in for huggingface.co on loopback that holds "school/tiny". Yields the requests that it gets."""
    source, requests = write_model(tmp_path / "served"), []

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            requests.append(self.path)
            name = re.sub(r"^/school/tiny/resolve/\w+/", "", self.path)
            content = (source / name).read_bytes() if name != self.path else b""
            self.send_response(200 if content else 404)
            self.send_header("X-Repo-Commit", "0" * 40)
            self.send_header("ETag", hashlib.sha256(content).hexdigest())
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            return content

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HOME", str(tmp_path / "hub"))
        monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        yield requests
        server.shutdown()


def fresh_process(model, cache=None, before=""):
    """Encode two shards with this model, and print the heavy modules that this took."""
    program = f"""
import sys
from pathlib import Path
from ownwords import progress
from ownwords.linguistics.encoder import load_encoder
from ownwords.linguistics.vectors import encode_documents
{before}
with progress.shown():
    encode_documents(load_encoder({model!r}), [["a"] * 300], cache={cache!r} and Path({cache!r}))
print(*sorted({{"onnx", "onnxruntime", "huggingface_hub", "tokenizers"}} & set(sys.modules)))
"""
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, errors="replace")


def test_a_model_is_downloaded_once_and_then_needs_no_network(hub, tmp_path, monkeypatch):
    first = fresh_process("school/tiny")
    assert first.returncode == 0, first.stderr
    assert "Downloading the model school/tiny" in first.stderr
    assert all(request.startswith("/school/tiny/") for request in hub)
    hub.clear()
    fresh_process("school/tiny", str(tmp_path / "vectors"))
    again = fresh_process("school/tiny", str(tmp_path / "vectors"))
    assert (again.stdout.strip(), again.stderr) == ("", "")
    monkeypatch.setenv("OWNWORDS_CACHE", str(tmp_path / "emptied"))
    assert fresh_process("school/tiny").returncode == 0
    assert hub == []


def test_a_pinned_download_that_was_damaged_is_fetched_again(hub, tmp_path, monkeypatch):
    digests = {name: sha256(tmp_path / "served" / name) for name in ENCODER_FILES}
    pin = f"import ownwords.linguistics.catalogue as c; c.PINS['school/tiny'] = c.Pin('0' * 40, {digests})"
    assert fresh_process("school/tiny", before=pin).returncode == 0
    (weights,) = (tmp_path / "hub").glob("**/model.safetensors")
    flip_a_byte(weights)
    hub.clear()
    monkeypatch.setenv("OWNWORDS_CACHE", str(tmp_path / "emptied"))
    assert fresh_process("school/tiny", before=pin).returncode == 0
    assert set(hub) == {f"/school/tiny/resolve/{'0' * 40}/model.safetensors"}
    assert sha256(weights) == digests["model.safetensors"]


def test_a_runtime_that_does_not_load_names_the_remedy(tmp_path):
    failed = fresh_process(str(write_model(tmp_path / "model")), before="sys.modules['onnxruntime'] = None")
    assert all(part in failed.stderr.splitlines()[-1] for part in ("OwnwordsError", "onnxruntime", "--exact"))


def test_a_model_that_cannot_be_had_names_the_remedies(hub):
    message = fresh_process("school/absent").stderr.splitlines()[-1]
    assert all(part in message for part in ("OwnwordsError", "school/absent", "--exact", "--model FOLDER"))


def test_a_mistyped_folder_is_not_looked_for_online(tmp_path):
    with pytest.raises(OwnwordsError, match="There is no model folder"):
        load_encoder(str(tmp_path / "absent")).encode(["a"])


@pytest.mark.parametrize(
    "change", [{"model_type": "mpnet"}, {"hidden_act": "relu"}, {"modules": ["Dense"]}, {"pooling": "weightedmean"}]
)
def test_other_architectures_are_refused(tmp_path, change):
    with pytest.raises(OwnwordsError, match="your own encoder"):
        load_encoder(write_model(tmp_path / "model", **change)).encode(["a"])


@pytest.mark.parametrize("name", ["config.json", "modules.json", "tokenizer.json", "model.safetensors"])
@pytest.mark.parametrize("damage", [os.remove, lambda file: os.truncate(file, 50)])
def test_an_incomplete_folder_is_refused_and_leaves_nothing(tmp_path, name, damage):
    damage(write_model(tmp_path / "model") / name)
    with pytest.raises(OwnwordsError, match="not a complete"):
        load_encoder(tmp_path / "model").encode(["a"])
    assert not any((tmp_path / "cache" / "models").iterdir())


def flip_a_byte(file):
    content = bytearray(file.read_bytes())
    content[len(content) // 2] ^= 1
    file.write_bytes(content)


@pytest.mark.parametrize("name", ["settings.json", "graph.onnx", "words.npy", "tokenizer.json"])
@pytest.mark.parametrize("damage", [flip_a_byte, lambda file: os.truncate(file, 10)])
def test_a_damaged_conversion_is_made_again(tmp_path, name, damage):
    model = str(write_model(tmp_path / "model"))
    whole = prepared(model)
    content = (whole.folder / name).read_bytes()
    damage(whole.folder / name)
    assert prepared(model) == whole
    assert (whole.folder / name).read_bytes() == content


def test_two_conversions_at_once_agree(tmp_path):
    first, second = on_threads(prepared, [str(write_model(tmp_path / "model"))] * 2)
    assert first == second
    assert list(first.folder.parent.iterdir()) == [first.folder]


def test_an_unwritable_cache_folder_names_the_remedy(tmp_path):
    (tmp_path / "cache").write_text("a file in the way")
    with pytest.raises(OwnwordsError, match="OWNWORDS_CACHE"):
        load_encoder(write_model(tmp_path / "model")).encode(["a"])
