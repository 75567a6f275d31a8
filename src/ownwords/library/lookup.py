"""All that one check takes from libraries: articles to compare, their size, and what to tell the teacher."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ownwords.errors import UsageError
from ownwords.library.retrieval import candidates
from ownwords.library.stretches import stretches
from ownwords.library.unindexed import MOST_ARTICLES
from ownwords.library.zim import Zim
from ownwords.model.document import Document
from ownwords.model.findings import Findings
from ownwords.text.language import UNKNOWN, language_name, language_of


@dataclass(frozen=True, slots=True)
class Lookup:
    articles: list[Document] = field(default_factory=list)
    words: int = 0  # in all the libraries that were searched
    searched: list[str] = field(default_factory=list)
    not_searched: list[str] = field(default_factory=list)

    def added_to(self, findings: Findings) -> Findings:
        """With what was searched, and without the articles that no pair names."""
        named = {pair.b for pair in findings.pairs}
        return replace(
            findings,
            references=[one for one in findings.references if not one.retrieved or one.path in named],
            searched=[*findings.searched, *self.searched],
            not_searched=[*self.not_searched, *findings.not_searched],
        )


def look_up(files: Sequence[Path], essays: Sequence[Document]) -> Lookup:
    """A file that cannot be searched costs a line in `not_searched`, and nothing else."""
    # In the order of their texts, so that no file's name settles a tie.
    essays = sorted((essay for essay in essays if essay.status == "read"), key=lambda essay: essay.text)
    looked_up = [stretch for essay in essays for stretch in stretches(essay)]
    languages = Counter(language_of(essay.text) for essay in essays)
    found = [_in_one(file, looked_up, languages) for file in files]
    return Lookup(
        _distinct([article for one in found for article in one.articles]),
        sum(one.words for one in found),
        [line for one in found for line in one.searched],
        [line for one in found for line in one.not_searched],
    )


def describe(file: Path) -> list[str]:
    """What a file holds, and then its limits, in sentences. Raises `UsageError` if a check could not search it."""
    if not file.is_file():
        raise UsageError(f"There is no file at {file}.")
    try:
        zim = Zim(file)
        if refusal := _refusal(zim):
            raise UsageError(refusal)
        return [_contents(zim), *_limits(zim, Counter())]
    except Zim.DAMAGE as error:
        raise UsageError(_damaged(file)) from error


def _in_one(file: Path, looked_up: Sequence[list[str]], languages: Counter[str]) -> Lookup:
    try:
        zim = Zim(file)
        if refusal := _refusal(zim):
            return Lookup(not_searched=[refusal])
        return Lookup(candidates(zim, looked_up), zim.words, [_contents(zim)], list(_limits(zim, languages)))
    except Zim.DAMAGE:
        return Lookup(not_searched=[_damaged(file)])


def _distinct(articles: Sequence[Document]) -> list[Document]:
    """An article that two files hold is one source, with what either found in it. A path names one document."""
    by_text: dict[str, Document] = {}
    for article in articles:
        first = by_text.setdefault(article.text, article)
        by_text[article.text] = replace(first, retrieved=tuple(sorted({*first.retrieved, *article.retrieved})))
    by_path: dict[str, Document] = {}
    for article in by_text.values():
        path = article.path
        while path in by_path:
            path = f"another/{path}"
        by_path[path] = replace(article, path=path, submission=path)
    return list(by_path.values())


def _contents(zim: Zim) -> str:
    dated = f" of {zim.date}" if zim.date else ""
    how = "" if zim.indexed else " It has no full-text index, so every article is read."
    return f"{zim.name}{dated} ({zim.file.name}), which holds {zim.articles:,} article{'s' * (zim.articles != 1)}.{how}"


def _damaged(file: Path) -> str:
    return f"{file.name}: it is damaged, incomplete or no ZIM file. Download it again."


def _refusal(zim: Zim) -> str:
    if zim.indexed or zim.articles <= MOST_ARTICLES:
        return ""
    return f"{zim.file.name}: it has no full-text index, and is too large to read through. Get a newer edition."


def _limits(zim: Zim, languages: Counter[str]) -> Iterator[str]:
    if zim.only_openings:
        yield f'Most of each article: {zim.file.name} holds only their openings. The "nopic" edition holds them whole.'
    others = Counter({code: count for code, count in languages.items() if code not in (UNKNOWN, zim.language)})
    if others and zim.language != UNKNOWN:
        [(code, count)] = others.most_common(1)
        theirs, essays = language_name(code), "1 essay is" if count == 1 else f"{count:,} essays are"
        yield (
            f"Articles in {theirs}: {essays} in {theirs}, but {zim.file.name} is in {language_name(zim.language)}. "
            "Passages translated from it are not looked for."
        )
