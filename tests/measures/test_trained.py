import json

import pytest

from ownwords.errors import UsageError
from ownwords.measures.classifiers import Rules
from ownwords.measures.trained import Model, load

MODEL = Model(["containment-1"], Rules(["none", "copy"], [([(0, ">", 0.5)], "copy")], "none"))


def test_a_saved_model_predicts(tmp_path):
    (path := tmp_path / "model.json").write_text(MODEL.to_json(), encoding="utf-8-sig")
    model = load(path)
    assert [model.predict(a, "one two three") for a in ("one two", "four five")] == ["copy", "none"]
    assert model.describe() == "if containment-1 > 0.5: copy\notherwise: none"


@pytest.mark.parametrize(
    "change",
    [
        {"format": "other"},
        {"kind": "Forest"},
        {"features": []},
        {"features": [3]},
        {"labels": ["none", "copy", "guilty"]},
        {"rules": [[[[0, "=", 0.5]], "copy"]]},
        {"rules": [[[[0, ">", "half"]], "copy"]]},
        {"otherwise": "light"},
    ],
)
def test_a_damaged_model_is_refused(tmp_path, change):
    (path := tmp_path / "model.json").write_text(json.dumps(json.loads(MODEL.to_json()) | change))
    with pytest.raises(UsageError, match="ownwords train"):
        load(path)


@pytest.mark.parametrize("content", [None, b"", b"[]", b"7", b"\xff\xfe\x00", b"a,b,label"])
def test_another_file_is_refused(tmp_path, content):
    if content is not None:
        (tmp_path / "model.json").write_bytes(content)
    with pytest.raises(UsageError, match="ownwords train"):
        load(tmp_path / "model.json")
