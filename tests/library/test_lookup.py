from random import Random

import pytest
from zims import WEIR, WEIR_LATER, english_articles, make_zim, texts

from ownwords.errors import UsageError
from ownwords.library import describe, look_up
from ownwords.model.document import Document

ESSAYS = texts("polished")[:20]


@pytest.fixture(scope="module", params=[True, False], ids=["indexed", "unindexed"])
def zim(request, tmp_path_factory):
    return make_zim(tmp_path_factory.mktemp("library") / "wiki.zim", indexed=request.param)


def found(zim, *essays):
    return look_up([zim], [Document(str(number), text) for number, text in enumerate(essays)])


def misspelt(text, seed):
    random = Random(seed)
    return " ".join(word[:2] + word[3:] if len(word) > 4 and random.random() < 0.45 else word for word in text.split())


def test_a_pasted_paragraph_finds_its_article_whole_and_marks_the_place(zim):
    lookup = found(zim, f"{ESSAYS[0]}\n\n{WEIR}")
    [article] = lookup.articles
    assert (article.path, article.role, article.text) == (
        "wiki.zim/Quillmere_weir",
        "source",
        f"{WEIR}\n\n{WEIR_LATER}",
    )
    assert article.properties == {
        "title": "Quillmere weir",
        "library": "Wikipedia",
        "date": "2026-05-04",
        "address": "https://en.wikipedia.org/wiki/Quillmere_weir",
    }
    retrieved = " ".join(article.text[start:end] for start, end in article.retrieved)
    assert WEIR in retrieved
    assert "turbine" not in retrieved
    assert lookup.words == pytest.approx(sum(len(text.split()) for text in english_articles().values()), rel=0.1)
    assert lookup.searched[0].startswith("Wikipedia of 2026-05-04 (wiki.zim), which holds 11 articles.")
    assert lookup.not_searched == []


def test_typos_swapped_words_and_disguises_hide_nothing(zim):
    swapped = WEIR.replace("raised", "built").replace("quarrelled", "argued").replace("toothed", "geared")
    versions = [swapped, WEIR.replace("e", "е"), WEIR.replace("e", "e\u200b")]
    for version in versions + [misspelt(WEIR, seed) for seed in range(10)]:
        assert [one.student for one in found(zim, f"{ESSAYS[1]}\n\n{version}").articles] == ["Quillmere weir"], version


def test_honest_essays_and_quotations_retrieve_nothing(zim):
    assert found(zim, *ESSAYS[:8], f'{ESSAYS[8]}\n\nAs one account has it: "{WEIR}"').articles == []


def test_an_essays_words_are_never_search_syntax(zim):
    odd = 'NOT the weir AND "its (sluices OR -salmon title:* NEAR/3 are \x00 here today.'
    assert len(found(zim, "", f"{odd} {WEIR.upper()}").articles) == 1


@pytest.mark.parametrize(("folder", "code"), [("dutch", "nld"), ("chinese", "zho"), ("japanese", "jpn")])
def test_other_languages(tmp_path, folder, code):
    first, second, own = texts(folder)[:3]
    zim = make_zim(tmp_path / "other.zim", {"First": first, "Second": second}, language=code)
    lookup = found(zim, own + "\n\n" + max(second.split("\n\n"), key=len))
    assert "Second" in [article.student for article in lookup.articles]
    assert lookup.not_searched == []


def test_a_file_in_another_language_or_with_only_openings_says_so(tmp_path):
    zim = make_zim(tmp_path / "mini.zim", Flavour="mini")
    openings, language = found(zim, *texts("dutch")[:2], ESSAYS[0]).not_searched
    assert "mini.zim holds only their openings" in openings
    assert "2 essays are in Dutch, but mini.zim is in English" in language
    assert describe(zim)[1] == openings


def test_a_file_without_an_index_says_so_and_a_large_one_is_refused(tmp_path, monkeypatch):
    zim = make_zim(tmp_path / "old.zim", indexed=False)
    assert "no full-text index, so every article is read" in describe(zim)[0]
    monkeypatch.setattr("ownwords.library.lookup.MOST_ARTICLES", 10)
    lookup = found(zim, WEIR)
    assert (lookup.articles, lookup.words, lookup.searched) == ([], 0, [])
    assert "no full-text index, and is too large" in lookup.not_searched[0]
    with pytest.raises(UsageError, match="too large"):
        describe(zim)


@pytest.mark.parametrize("kept", [0, 0.01, 0.5, 0.99])
def test_a_download_that_was_cut_short_costs_only_itself(zim, tmp_path, kept):
    (broken := tmp_path / "cut.zim").write_bytes(zim.read_bytes()[: int(zim.stat().st_size * kept)])
    lookup = look_up([broken, zim], [Document("essay", WEIR)])
    assert len(lookup.articles) == 1
    assert lookup.not_searched == ["cut.zim: it is damaged, incomplete or no ZIM file. Download it again."]
    with pytest.raises(UsageError, match="damaged"):
        describe(broken)


def test_two_files_of_one_name_give_each_text_once_under_its_own_path(zim, tmp_path):
    other = make_zim(tmp_path / "wiki.zim", {"Quillmere weir": WEIR})
    articles = look_up([zim, other, zim], [Document("essay", WEIR)]).articles
    assert len(articles) == len({article.path for article in articles}) == 2
    assert all(article.path.endswith("/Quillmere_weir") for article in articles)


def test_an_empty_library(tmp_path):
    assert found(make_zim(tmp_path / "empty.zim", {}), WEIR).articles == []


def test_redirects_are_not_counted_as_articles(tmp_path):
    zim = make_zim(tmp_path / "wiki.zim", redirects=["Weir", "Quillmere"])
    assert "holds 11 articles" in describe(zim)[0]
