"""Apple's iWork archives: Protocol Buffers messages, packed with Snappy."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import cramjam

from ownwords.readers.package import Package

Message = defaultdict[int, list[Any]]  # each field's values: numbers, or bytes for everything else


def objects(package: Package, name: str) -> Iterator[tuple[int, int, bytes]]:
    """The id, type and message of each object in an archive."""
    data, at = _unpacked(package, name), 0
    while at < len(data):
        size, at = _number(data, at)
        header = message(data[at : at + size])
        at += size
        for index, part in enumerate(map(message, header[2])):
            if index == 0:
                yield header[1][0], part[1][0], data[at : at + part[3][0]]
            at += part[3][0]


def _unpacked(package: Package, name: str) -> bytes:
    data, at, chunks = package.part(name), 0, []
    while at < len(data):
        end = at + 4 + int.from_bytes(data[at + 1 : at + 4], "little")
        package.spend(_number(data, at + 4)[0])  # a chunk starts with its unpacked size
        chunks.append(bytes(cramjam.snappy.decompress_raw(data[at + 4 : end])))
        at = end
    return b"".join(chunks)


def message(data: bytes) -> Message:
    fields: Message = defaultdict(list)
    at = 0
    while at < len(data):
        key, at = _number(data, at)
        value: int | bytes
        if key & 7 == 0:
            value, at = _number(data, at)
        else:
            size, at = _number(data, at) if key & 7 == 2 else ({1: 8, 5: 4}[key & 7], at)
            value, at = data[at : at + size], at + size
        fields[key >> 3].append(value)
    return fields


def inner(outer: Message, *path: int) -> Message:
    """The message that these fields lead to; an empty one where it is absent."""
    for field in path:
        outer = message(outer[field][0] if outer[field] else b"")
    return outer


def first(fields: Message, field: int, default: Any = None) -> Any:
    return fields[field][0] if fields[field] else default


def _number(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for shift in range(0, 70, 7):
        value |= (data[at] & 0x7F) << shift
        at += 1
        if data[at - 1] < 0x80:
            return value, at
    raise ValueError("a number without an end")
