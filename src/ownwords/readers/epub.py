"""EPUB books: their chapters, in the order of reading."""

import posixpath
from urllib.parse import unquote

from ownwords.readers import html
from ownwords.readers.draft import Draft, UnreadableError
from ownwords.readers.package import Package, parse


def read_package(package: Package) -> Draft:
    if {"META-INF/rights.xml", "META-INF/sinf.xml", "META-INF/license.lcpl"} & set(package.names):
        raise UnreadableError("It is a copy-protected book. Use a copy without protection.")
    index = next(parse(package.part("META-INF/container.xml")).iter("{*}rootfile")).get("full-path", "")
    book = parse(package.part(index))
    files = {item.get("id"): unquote(item.get("href", "")) for item in book.iter("{*}item")}
    chapters = [posixpath.join(posixpath.dirname(index), files[item.get("idref")]) for item in book.iter("{*}itemref")]
    blocks = [block for name in chapters for block in html.read(package.part(posixpath.normpath(name))).blocks]
    return Draft(blocks, {"title": book.findtext(".//{*}title", ""), "author": book.findtext(".//{*}creator", "")})
