"""report.html: the files in assets/ and the findings, inlined into one page that makes no request."""

import html
import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from string import Template

from ownwords.model.document import Document
from ownwords.model.findings import Findings, Pair
from ownwords.report.decisions import Entry
from ownwords.report.page_data import page_data
from ownwords.report.records import Record, dumps

_STYLES = ("base", "parts", "layout", "queue", "reader", "essay", "class", "authorship", "case")
_IMPORT = re.compile(r'^import [^;]* from "\./(.*)\.js";\n', re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Host:
    """A server that shows the page, and keeps its decisions in place of the browser.

    A GET of `store` answers with all the entries. A POST sends some, and is answered likewise once they are safe.
    """

    store: str  # an address on the page's own origin
    marker: str  # who is deciding, as colleagues will see it
    back: tuple[str, str] | None = None  # the label and address of a link in the header
    headers: dict[str, str] = field(default_factory=dict)  # sent with each request


def page(findings: Findings, pair_only: bool = False) -> bytes:
    return render(_inline(page_data(findings) | {"pair_only": pair_only}))


def render(data: bytes, entries: Sequence[Entry] = (), host: Host | None = None) -> bytes:
    parts = {
        b"connect": b"'self'" if host else b"'none'",
        b"findings": data,
        b"decisions": _inline({"entries": entries, "host": host}),
    }
    return re.sub(rb"\$(connect|findings|decisions)", lambda name: parts[name[1]], _shell())


def _inline(record: Record) -> bytes:
    """With no "<" in it, no text can close the script element that holds the data."""
    return dumps(record).replace(b"<", rb"\u003c")


def framed(content: bytes) -> str:
    """A page for a notebook's output cell, walled off from the notebook's own styles and scripts."""
    return (
        '<iframe title="ownwords" sandbox="allow-scripts allow-downloads allow-modals" '
        f'style="width:100%;height:720px;border:1px solid #8886" srcdoc="{html.escape(content.decode())}"></iframe>'
    )


def pair_html(a: Document, b: Document, pair: Pair) -> str:
    """Two texts side by side, for a notebook. The documents' paths are `pair.a` and `pair.b`, and differ."""
    return framed(page(Findings([a, b], pairs=[replace(pair, flagged=True)]), pair_only=True))


@cache
def _shell() -> bytes:
    """The page without its data."""
    script = _bundle("main", set())
    filled = Template(_asset("page.html")).safe_substitute(
        style="".join(_asset(f"styles/{name}.css") for name in _STYLES),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )
    return filled.encode()


def _bundle(module: str, seen: set[str]) -> str:
    """A module after those that it imports, as one script. So top-level names must differ between modules."""
    if module in seen:
        return ""
    seen.add(module)
    source = _asset(f"scripts/{module}.js")
    imported = "".join(_bundle(name, seen) for name in _IMPORT.findall(source))
    return imported + _IMPORT.sub("", source).replace("\nexport ", "\n")


def _asset(name: str) -> str:
    return (Path(__file__).parent / "assets" / name).read_text(encoding="utf-8")
