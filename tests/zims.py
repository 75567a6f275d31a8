"""Small ZIM files made from the tests' own texts, marked up as Kiwix marks up Wikipedia."""

from pathlib import Path

from optional import need

writer = need("libzim.writer")

TEXTS = Path(__file__).parent / "texts"
WEIR = (
    "The Quillmere weir was raised in limestone by the millers of three parishes, who had quarrelled for a generation "
    "about the summer flow. Its sluices are worked by a toothed rack that a single keeper can turn with an iron key. "
    "Salmon pass upstream through a stepped channel, which the magistrates ordered after the anglers petitioned them."
)
WEIR_LATER = (
    "A winter flood carried away the eastern abutment together with the footbridge and the keeper's cottage. "
    "Engineers rebuilt the structure in concrete, but faced it with salvaged blocks so that it would look unaltered. "
    "A small turbine now supplies electricity to the village hall and to a dairy on the opposite bank."
)
PAGE = """<html><head><title>{title}</title>{head}<style>p {{ margin: 0 }}</style></head><body><h1>{title}</h1>
<div role="note">This page is about one thing; for every other thing of that name, see the list of them.</div>
<table class="infobox"><tr><td><p>Height four metres, length ninety metres, opened in the spring of 1811</p></table>
{paragraphs}
<ol class="references"><li>Thistle, Bram. A Long Account of the Waters of the County, volume two, page 40.</li></ol>
<!--htdig_noindex--><div>This page was taken from <a href="{origin}">the web</a>, and is under a free licence.</div>
<!--/htdig_noindex--></body></html>"""
MARK = '<sup class="mw-ref reference"><a href="#note">[7]</a></sup>'


class Page(writer.Item):
    def __init__(self, title, html):
        super().__init__()
        self.title, self.html = title, html

    def get_path(self):
        return self.title.replace(" ", "_")

    def get_title(self):
        return self.title

    def get_mimetype(self):
        return "text/html"

    def get_contentprovider(self):
        return writer.StringProvider(self.html)

    def get_hints(self):
        return {writer.Hint.FRONT_ARTICLE: True}


def page(title, text, head="", origin=""):
    paragraphs = "".join(f"<p>{one.replace('. ', f'.{MARK} ')}</p>" for one in text.split("\n\n"))
    return PAGE.format(title=title, paragraphs=paragraphs, head=head, origin=origin)


def texts(folder):
    return [path.read_text(encoding="utf-8") for path in sorted((TEXTS / folder).glob("*.txt"))]


def english_articles():
    """The weir, and the last ten polished essays. The first twenty are left for a class."""
    others = {f"Opinion {number}": text for number, text in enumerate(texts("polished")[20:])}
    return {"Quillmere weir": f"{WEIR}\n\n{WEIR_LATER}", **others}


def make_zim(file, articles=None, indexed=True, language="eng", redirects=(), **metadata):
    with writer.Creator(file).config_indexing(indexed, language) as creator:
        for name, value in ({"Title": "Wikipedia", "Date": "2026-05-04", "Language": language} | metadata).items():
            creator.add_metadata(name, value)
        for title, text in (english_articles() if articles is None else articles).items():
            creator.add_item(Page(title, page(title, text)))
        for title in redirects:
            creator.add_redirection(title, title, "Quillmere_weir", {writer.Hint.FRONT_ARTICLE: True})
    return file
