"""Documents that are stored as a zip."""

from importlib import import_module

from ownwords.readers.draft import Draft, UnreadableError
from ownwords.readers.formats import zipped_format
from ownwords.readers.package import Package


def read(data: bytes) -> Draft:
    package = Package(data)
    name = zipped_format(package.names)
    if name is None:
        raise UnreadableError('It is a zip of files, not a document. Give it to "ownwords check", or unpack it.')
    draft: Draft = import_module(f"ownwords.readers.{name}").read_package(package)
    return draft
