import pytest

from ownwords.archive.identity import one_writer, same_name, same_person, signs
from ownwords.model.document import Document


def by(*names, users=()):
    return Document("essay.docx", names=names, user_ids=users)


@pytest.mark.parametrize("written", ["Zoë van Hart", "HART, Zoe van", "vanhartzoe", " zoe  van-hart "])
def test_one_name_however_it_is_written(written):
    assert same_person(by(written), by("Zoë van Hart"))
    assert signs(by(written)) == signs(by("Zoë van Hart"))


@pytest.mark.parametrize(("one", "other"), [("Lind, Ana", "Lin, Dana"), ("Bo Marsh", "Bo"), ("Amy", "May"), ("", "-")])
def test_names_that_only_look_alike(one, other):
    assert not same_name(one, other)


@pytest.mark.parametrize("name", ["Group 3", "Team A", "student01", "7", "Essay", "Autumn 2025", "Anonymous"])
def test_a_name_that_recurs_every_year_is_nobodys(name):
    assert not same_person(by(name), by(name))


def test_ids_outrank_names():
    assert same_person(by("Bo Marsh", users=("canvas:1",)), by("Bo Hart", users=("canvas:1",)))
    assert not same_person(by("Bo Marsh", users=("canvas:1",)), by("Bo Marsh", users=("canvas:2",)))
    assert not same_person(by("Bo Marsh", users=("canvas:1",)), by("Cy Li", users=("brightspace:1",)))


def test_style_is_judged_only_on_a_sure_and_single_writer():
    assert one_writer(by("Bo Marsh"), by("marshbo"))
    assert one_writer(by("s0134"), by("s0134"))
    assert not one_writer(by("Alex"), by("Alex"))
    assert not one_writer(by("Bo Marsh"), by("Bo Marsh", "Cy Li"))
