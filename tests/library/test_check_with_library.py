import subprocess
import sys

import pytest
from zims import WEIR, WEIR_LATER, make_zim, texts

import ownwords

ESSAYS = texts("polished")[:20]
ARTICLE = "wiki.zim/Quillmere_weir"


@pytest.fixture(scope="module")
def zim(tmp_path_factory):
    return make_zim(tmp_path_factory.mktemp("library") / "wiki.zim")


def class_with(*added):
    return {f"s{number}": "\n\n".join([text, *added[number : number + 1]]) for number, text in enumerate(ESSAYS[:10])}


def test_two_who_used_one_article_are_not_held_against_each_other(zim):
    report = ownwords.check(class_with(WEIR, WEIR), sources=zim, exact=True)
    assert sorted((lead.a, lead.b, lead.source) for lead in report.leads) == [
        (s, ARTICLE, ARTICLE) for s in ("s0", "s1")
    ]
    assert [one.path for one in report.references] == [ARTICLE]
    assert any("wiki.zim" in line for line in report.searched)


def test_a_file_is_found_in_a_folder_of_sources_and_among_the_essays(tmp_path):
    for name, text in class_with(WEIR).items():
        (tmp_path / f"{name}.txt").write_text(text, encoding="utf-8")
    (tmp_path / "readings").mkdir()
    zim = make_zim(tmp_path / "readings" / "Wikipédia.ZIM")
    for sources in (zim.parent, zim, zim.parent / "*.ZIM"):
        report = ownwords.check(tmp_path, sources=sources, exact=True)
        assert [lead.b for lead in report.leads] == ["Wikipédia.ZIM/Quillmere_weir"]
        assert all(one.status == "read" for one in [*report.documents, *report.references])


def test_an_article_that_nothing_matches_is_not_in_the_report(zim):
    facts = "Salmon, anglers, magistrates: a stepped channel is what I petitioned for upstream."
    report = ownwords.check(class_with(facts), sources=zim, exact=True)
    assert report.leads == []
    assert {one.path for one in report.references} == {pair.b for pair in report.pairs} & {ARTICLE}


@pytest.mark.parametrize(("title", "public"), [("Quillmere weir", True), ("Fern Inkwell", False)])
def test_anonymised_an_article_keeps_its_title_unless_that_is_a_students_name(tmp_path, title, public):
    zim = make_zim(tmp_path / "wiki.zim", {title: f"{WEIR} It was drawn by Fern Inkwell.\n\n{WEIR_LATER}"})
    essays = class_with(f"Name: Fern Inkwell\n\n{WEIR}")
    essays["Fern Inkwell"] = essays.pop("s0")
    report = ownwords.check(essays, sources=zim, exact=True, anonymise=True, out=tmp_path / "out")
    [lead], [article] = report.leads, report.references
    assert lead.b == article.path
    assert ("address" in article.properties) == public
    assert not any("Inkwell" in file.read_text(encoding="utf-8") for file in (tmp_path / "out").glob("*.*"))


def test_only_a_library_needs_libzim(zim):
    code = f"""import sys; sys.modules["libzim"] = None
import ownwords
ownwords.check({{"a": {WEIR!r}}}, sources={{"b": {WEIR!r}}}, exact=True)
print("checked")
ownwords.check({{"a": {WEIR!r}}}, sources={str(zim)!r}, exact=True)"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stdout == "checked\n"
    assert 'install the "wikipedia" extra' in result.stderr
