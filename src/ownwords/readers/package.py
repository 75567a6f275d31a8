"""A document's zip and the XML in it, opened within limits. Nothing outside the file is ever read."""

import io
import struct
import zipfile
import zlib
from typing import TypeAlias

from lxml import etree

from ownwords.readers.draft import locked, unsupported
from ownwords.readers.limits import (
    MAX_PARTS,
    MAX_UNPACKED_BYTES,
    check_elements,
    has_too_many_parts,
    past_limit,
    too_deep,
    too_large,
)

Element: TypeAlias = etree._Element
Packed = tuple[bytes, bool, int, int]  # the arguments of `unpack`
PARSER = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, collect_ids=False)
PAGES_ENCRYPTION = (0x636B, 0x636C)


class Package:
    def __init__(self, data: bytes) -> None:
        if has_too_many_parts(data):
            raise past_limit(f"{MAX_PARTS:,} parts")
        self._data = data
        self.names = {entry.filename.replace("\\", "/"): entry for entry in zipfile.ZipFile(io.BytesIO(data)).filelist}
        self.room = MAX_UNPACKED_BYTES

    def part(self, name: str) -> bytes:
        return unpack(*self.packed(name))

    def packed(self, name: str) -> Packed:
        """A part as it is stored. It can key a cache, which then saves the unpacking too."""
        entry = self.names[name]
        if entry.flag_bits & 1 or entry.compress_type in PAGES_ENCRYPTION:
            raise locked()
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # no others unpack in bounds
            raise unsupported("packed by a method other than Deflate")
        self.spend(entry.file_size)
        start = entry.header_offset + 30 + sum(struct.unpack_from("<HH", self._data, entry.header_offset + 26))
        return self._data[start : start + entry.compress_size], bool(entry.compress_type), entry.file_size, entry.CRC

    def spend(self, size: int) -> None:
        """Count bytes that are about to be unpacked."""
        self.room -= size
        if self.room < 0:
            raise too_large()


def unpack(stored: bytes, deflated: bool, size: int, checksum: int) -> bytes:
    data = zlib.decompressobj(-zlib.MAX_WBITS).decompress(stored, size + 1) if deflated else stored
    if len(data) != size or zlib.crc32(data) != checksum:
        raise zipfile.BadZipFile("a part is not what its entry says")
    return data


def parse(xml: bytes) -> Element:
    check_elements(xml)
    try:
        return etree.fromstring(xml, PARSER)
    except etree.XMLSyntaxError as error:
        if "Excessive depth" in str(error):
            raise too_deep() from error
        raise
