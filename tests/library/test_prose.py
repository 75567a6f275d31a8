import pytest
from zims import WEIR, WEIR_LATER, page

from ownwords.library.prose import prose, stated_address


def test_only_running_prose_is_kept():
    assert prose(page("Weir", f"{WEIR}\n\n{WEIR_LATER}")) == f"{WEIR}\n\n{WEIR_LATER}"


def test_list_items_are_prose_and_a_wrapped_line_is_one_paragraph():
    first, second, third = WEIR.split(". ")
    html = f"<ul><li>{first.replace(' by ', '<br>by ')}<ul><li>{second}</ul><li>Weirs</ul><p>{third}"
    assert prose(html.replace(" a ", "\na ")).split("\n\n") == [first, second, third]


@pytest.mark.parametrize("html", ["", "<frameset></frameset>", "<table><tr><td><table><td>" + WEIR])
def test_a_page_without_prose(html):
    assert prose(html) == ""


def test_the_address_is_the_pages_own_and_only_ever_https():
    address = "https://nl.wikipedia.org/wiki/Stuw"
    assert stated_address(page("Stuw", WEIR, head=f'<link rel="canonical" href="{address}">')) == address
    assert stated_address(page("Stuw", WEIR, origin=f"{address}?oldid=12")) == address
    newer = "https://nl.wikipedia.org/wiki/?title=Stuw&oldid=12"
    assert stated_address(page("Stuw", WEIR, origin=newer.replace("&", "&amp;"))) == newer
    assert stated_address(page("Stuw", WEIR, head='<link rel="canonical" href="javascript:void(0)">')) == ""
    assert stated_address(page("Stuw", WEIR)) == ""
