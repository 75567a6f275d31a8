"""One ZIM file, read in place. libzim is under the GPL, so it comes only with the `wikipedia` extra."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

from ownwords.errors import require
from ownwords.library.prose import prose, stated_address
from ownwords.model.document import Document
from ownwords.text.language import UNKNOWN, language_of

if TYPE_CHECKING:
    from libzim.search import Searcher

_SAMPLED = 40  # articles, each of which costs a block of megabytes to unpack
_PAGES = re.compile(r"text/html(?:; ?\w+=[^=;]*)?=(\d+)")  # in a file's counts of entries by type


class Hits(NamedTuple):
    holders: int  # how many articles hold every term; an estimate where there are many
    best: list[str]  # the paths of the first few


class Zim:
    """Whatever libzim finds damaged, on opening or later, raises one of `DAMAGE`."""

    DAMAGE = (RuntimeError, KeyError, UnicodeError)

    def __init__(self, file: Path) -> None:
        self.file = file
        self._archive = require("libzim.reader", "wikipedia", f"search {file.name}").Archive(file)
        # libzim's own count takes in redirects, of which Wikipedia has more than it has articles.
        counted = sum(map(int, _PAGES.findall(self._metadata("Counter"))))
        self.articles: int = counted or self._archive.article_count
        self.indexed: bool = self._archive.has_fulltext_index
        title, creator = self._metadata("Title") or file.stem, self._metadata("Creator")
        self.name = title if creator.casefold() in title.casefold() else f"{creator}: {title}"
        self.date = self._metadata("Date")
        self.only_openings = "mini" in self._metadata("Flavour") or "_details:no" in self._metadata("Tags")

    @cached_property
    def language(self) -> str:
        """That of most of its articles, as `language_of` names it."""
        languages = Counter(language for text in self._sample if (language := language_of(text)) != UNKNOWN)
        return max(languages, key=languages.__getitem__, default=UNKNOWN)

    @property
    def words(self) -> int:
        """An estimate, from a sample."""
        return self.articles * sum(len(text.split()) for text in self._sample) // max(1, len(self._sample))

    def search(self, terms: Sequence[str], best: int) -> Hits:
        from libzim.search import Query

        search = self._searcher.search(Query().set_query(" ".join(terms)))
        paths = list(search.getResults(0, best)) if best else []
        return Hits(len(paths) if len(paths) < best else search.getEstimatedMatches(), paths)

    def paths(self, step: int = 1) -> Iterator[str]:
        """The pages among all the file's entries, or among every `step`th."""
        for number in range(0, self._archive.entry_count, step):
            entry = self._archive._get_entry_by_id(number)  # libzim has no other way through them
            if not entry.is_redirect and entry.get_item().mimetype.startswith("text/html"):
                yield entry.path

    def text(self, path: str) -> str:
        return prose(self._html(path))

    def article(self, path: str) -> Document:
        html, title = self._html(path), self._archive.get_entry_by_path(path).title
        address = stated_address(html) or self._wikipedia_address(path)
        properties = {"title": title, "library": self.name, "date": self.date, "address": address}
        known = {name: value for name, value in properties.items() if value}
        shown = f"{self.file.name}/{path}"
        return Document(shown, prose(html), student=title, submission=shown, role="source", properties=known)

    @cached_property
    def _searcher(self) -> "Searcher":
        from libzim.search import Searcher

        return Searcher(self._archive)

    @cached_property
    def _sample(self) -> list[str]:
        return [self.text(path) for path in self.paths(self.articles // _SAMPLED + 1)]

    def _html(self, path: str) -> str:
        item = self._archive.get_entry_by_path(path).get_item()
        return bytes(item.content).decode(errors="replace") if item.mimetype.startswith("text/html") else ""

    def _metadata(self, name: str) -> str:
        value: bytes = self._archive.get_metadata(name) if name in self._archive.metadata_keys else b""
        return value.decode(errors="replace").strip()

    def _wikipedia_address(self, path: str) -> str:
        if "wikipedia" not in self.name.casefold() or self.language == UNKNOWN:
            return ""
        page = re.sub(r"^A/|\.html$", "", path)  # as older files name a page
        return f"https://{self.language}.wikipedia.org/wiki/{quote(page, safe='/(),:')}"
