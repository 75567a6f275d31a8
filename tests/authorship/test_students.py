import pytest

from ownwords.authorship.students import match_students
from ownwords.model.document import Document


def person(name, key=None, ids=()):
    return Document(f"{key or name}/essay.txt", "", name, key or name, names=(name,), user_ids=ids)


@pytest.mark.parametrize(
    "name", ["Zoë van Hart", "zoe_van_hart", "VAN HART, Zoe", "Zoe\u0308 van Hart", "vanhartzoe", "Zoe van-Hart"]
)
def test_a_name_matches_however_it_is_written(name):
    assert match_students([person(name)], [person("Zoë van Hart"), person("Zoë Lee")]).found == {name: "Zoë van Hart"}


@pytest.mark.parametrize(("name", "other"), [("Ann Lee", "Ann Leek"), ("Ann", "Ann Lee"), ("1-2", "2-1"), ("?", "!")])
def test_a_different_name_does_not(name, other):
    assert match_students([person(name)], [person(other)]).found == {}


def test_namesakes_match_nobody():
    for new, known in (
        ([person("Ann Lee", "a"), person("Ann Lee", "b")], [person("Ann Lee")]),
        ([person("ann lee")], [person("Lee Ann"), person("Ann_Lee")]),
    ):
        matches = match_students(new, known)
        assert matches.found == {}
        assert matches.doubts.keys() == {one.submission for one in new}


def test_an_exact_name_settles_it():
    both = [person("Lee Ann"), person("Ann Lee"), person("ann lee")]
    assert match_students(both, both).found == {one.student: one.student for one in both}


def test_ids_tell_namesakes_apart():
    new = [person("Ann Lee", "a", ("canvas:1042",)), person("Ann Lee", "b", ("canvas:7",))]
    assert match_students(new, [person("1042"), person("7")]).found == {"a": "1042", "b": "7"}
    assert match_students(new[:1], new[1:]).found == {}


def test_a_loose_file_goes_by_its_name():
    loose = Document("new/ann-lee.docx", "", "ann-lee.docx", "key")
    assert match_students([loose], [person("Ann Lee")]).found == {"key": "Ann Lee"}
