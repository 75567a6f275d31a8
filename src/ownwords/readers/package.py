"""A document's zip and the XML in it, opened within limits. Nothing outside the file is ever read."""

import io
import zipfile

from lxml import etree

from ownwords.readers.draft import locked, unsupported
from ownwords.readers.limits import MAX_UNPACKED_BYTES, check_elements, too_deep, too_large

Element = etree._Element
PARSER = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, collect_ids=False)
PAGES_ENCRYPTION = (0x636B, 0x636C)


class Package:
    def __init__(self, data: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self.names = self._zip.namelist()
        self.room = MAX_UNPACKED_BYTES

    def part(self, name: str) -> bytes:
        entry = self._zip.getinfo(name)
        if entry.flag_bits & 1 or entry.compress_type in PAGES_ENCRYPTION:
            raise locked()
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # no others unpack in bounds
            raise unsupported("a zip packed in an unusual way")
        self.spend(entry.file_size)
        with self._zip.open(entry) as stream:
            return stream.read(entry.file_size)  # the stated size may be a lie

    def spend(self, size: int) -> None:
        """Count bytes that are about to be unpacked."""
        self.room -= size
        if self.room < 0:
            raise too_large()


def parse(xml: bytes) -> Element:
    check_elements(xml)
    try:
        return etree.fromstring(xml, PARSER)
    except etree.XMLSyntaxError as error:
        if "Excessive depth" in str(error):
            raise too_deep() from error
        raise
