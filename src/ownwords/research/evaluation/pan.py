"""PAN's layout: a folder of text files, and XML files that say which passages were taken from where."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from ownwords.errors import UsageError
from ownwords.measures.trained import LEVELS
from ownwords.model.comparison import Level
from ownwords.model.document import Span
from ownwords.readers.package import PARSER
from ownwords.readers.plain import decode
from ownwords.research.evaluation.corpus import Corpus, Example

_OBFUSCATIONS: dict[str, Level] = {"none": "copy", "low": "light"}


class Case(NamedTuple):
    a: str  # the suspicious file's name
    a_span: Span
    b: str  # the source's
    b_span: Span
    level: Level = "heavy"


@dataclass(frozen=True)
class PanCorpus:
    suspicious: dict[str, str]  # texts by file name
    sources: dict[str, str]
    cases: list[Case]

    def passages(self) -> Corpus:
        """Each case as a pair of its own."""
        return Corpus.of(
            Example(self.suspicious[case.a][slice(*case.a_span)], self.sources[case.b][slice(*case.b_span)], case.level)
            for case in self.cases
        )

    def documents(self) -> Corpus:
        """Each two documents that share a case, at the level of their closest one."""
        levels = {(case.a, case.b): case.level for case in sorted(self.cases, key=lambda c: LEVELS.index(c.level))}
        pairs = (Example(self.suspicious[a], self.sources[b], level) for (a, b), level in levels.items())
        return Corpus.of(pairs, self.suspicious.values(), self.sources.values())


def read_pan(folder: Path) -> PanCorpus:
    documents = list(_documents(folder))
    cases = sorted({case for path, root in documents for case in _cases(path, root, detected=False)})
    if not cases:
        raise UsageError(f'{folder} has no XML file with a "plagiarism" feature and its source. Give a PAN corpus.')
    texts: dict[str, str] = {}
    for path in _files(folder, ".txt"):
        text = decode(path.read_bytes())
        if texts.setdefault(path.name, text) != text:
            raise UsageError(f"{folder} has two different files called {path.name}. Give one corpus's folder.")
    for case in cases:
        _check(case.a, case.a_span, texts)
        _check(case.b, case.b_span, texts)
    # Some PAN corpora also describe each source in an XML file of its own.
    cited = {case.b for case in cases}
    described = {_name(root.get("reference", "")) for _, root in documents}
    asked = {case.a for case in cases} | {name for name in described - cited if not name.startswith("source")}
    suspicious = {name: text for name, text in texts.items() if name in asked}
    return PanCorpus(suspicious, {name: t for name, t in texts.items() if name in cited or name not in asked}, cases)


def read_detections(folder: Path) -> list[Case]:
    """What a detector found, in the same XML."""
    documents = list(_documents(folder))
    if not documents:
        raise UsageError(f"{folder} holds none of PAN's XML files. Give the folder of the detector's output.")
    return sorted({case for path, root in documents for case in _cases(path, root, detected=True)})


def _files(folder: Path, suffix: str) -> list[Path]:
    found = (path for path in folder.rglob("*") if path.suffix.lower() == suffix and not path.name.startswith("."))
    return sorted(filter(Path.is_file, found))


def _documents(folder: Path) -> Iterator[tuple[Path, etree._Element]]:
    for path in _files(folder, ".xml"):
        try:
            root = etree.fromstring(path.read_bytes(), PARSER)
        except etree.XMLSyntaxError as error:
            raise UsageError(f"{path} is not well-formed XML ({error.msg}). Correct or remove it.") from error
        if etree.QName(root).localname == "document":
            yield path, root


def _cases(path: Path, root: etree._Element, detected: bool) -> Iterator[Case]:
    """A case without a source belongs to intrinsic detection, and is left out."""
    for element in root.iter("{*}feature"):
        name, source = element.get("name", ""), element.get("source_reference")
        if not (source and name.endswith("plagiarism") and name.startswith("detected") == detected):
            continue
        numbers = [element.get(f"{side}_{what}", "") for side in ("this", "source") for what in ("offset", "length")]
        if not (root.get("reference") and all(number.strip().isdecimal() for number in numbers)):
            raise UsageError(
                f"{path}, line {element.sourceline}: give the document a reference, and the feature whole numbers "
                "for this_offset, this_length, source_offset and source_length."
            )
        start, length, source_start, source_length = map(int, numbers)
        spans = Span(start, start + length), Span(source_start, source_start + source_length)
        level = _OBFUSCATIONS.get(element.get("obfuscation", ""), "heavy")
        if length and source_length:
            yield Case(_name(root.get("reference", "")), spans[0], _name(source), spans[1], level)


def _name(reference: str) -> str:
    return reference if reference.lower().endswith(".txt") else f"{reference}.txt"


def _check(name: str, span: Span, texts: dict[str, str]) -> None:
    if name not in texts:
        raise UsageError(f"A case names {name}, which is not there. Give a folder that holds the texts and the XML.")
    if span.end > len(texts[name]) + 1:  # the offsets may count a byte order mark
        raise UsageError(
            f"A case ends at {span.end}, but {name} has {len(texts[name])} characters. Count characters, not bytes."
        )
