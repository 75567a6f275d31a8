"""Builders of Word 97 and Apple Pages files, from text marked up as for `sample_files`."""

from struct import pack, pack_into

import cramjam
from sample_files import paragraphs, zipped

END, FREE = 0xFFFFFFFE, 0xFFFFFFFF
WHITE, DELETED, VANISHED = b"\x42\x2a\x08", b"\x00\x08\x01", b"\x3c\x08\x01"
INDENTED = b"\x0f\x84" + pack("<h", 720)


def compound_file(streams):
    """An OLE file of up to three streams and 60 kB. Streams are padded, to keep them out of the mini stream."""

    def entry(name, kind, right, child, start, size):
        title = (name + "\0").encode("utf-16-le")
        return pack("<64sHBB3I36xIQ", title, len(title), kind, 1, FREE, right, child, start, size)

    chain, body = [0xFFFFFFFD, END], b""
    directory = entry("Root Entry", 5, FREE, 1, END, 0)
    for number, (name, data) in enumerate(streams.items(), 1):
        sectors = max(8, -(-len(data) // 512))
        directory += entry(name, 2, number + 1 if number < len(streams) else FREE, FREE, len(chain), 512 * sectors)
        chain += [*range(len(chain) + 1, len(chain) + sectors), END]
        body += data.ljust(512 * sectors, b"\0")
    header = bytes.fromhex("d0cf11e0a1b11ae1") + pack(
        "<16x5H6x10I", 62, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, END, 0, END, 0, 0
    )
    table = pack(f"<{len(chain)}I", *chain)
    return header.ljust(512, b"\xff") + table.ljust(512, b"\xff") + directory.ljust(512, b"\0") + body


def doc(text):
    runs = []
    for quoted, pieces in paragraphs(text):
        runs += [(piece, WHITE * white, b"") for piece, white in pieces] + [("\r", b"", INDENTED * quoted)]
    return doc_from_runs(runs)


def doc_from_runs(runs, footnote="", flags=0):
    """From (text, letter properties, paragraph properties). The footnote belongs to the character 2."""
    body = "".join(text for text, _, _ in runs)
    stream, stretches = bytearray(1024), []
    for text, *properties in [*runs, (footnote, b"", b"")]:
        stretches.append((len(stream), len(stream) + len(text.encode("utf-16-le")), *properties))
        stream += text.encode("utf-16-le")
    count, noted = (len(stream) - 1024) // 2, len(footnote)
    tables = {33: b"\x02" + pack("<3IHIH", 16, 0, count, 0, 1024, 0)}
    if footnote:
        tables |= {2: pack("<2IH", body.index("\2"), len(body), 1), 3: pack("<3I", 0, noted, noted + 1)}
    stream += bytes(-len(stream) % 512)
    for place in (12, 13):  # one page of formatting for each stretch
        first = len(stream) // 512
        for start, end, letters, paragraph in stretches:
            block = bytes([len(letters)]) + letters if place == 12 else b"\4\0\0" + paragraph.ljust(5, b"\0")
            stream += pack("<2IB", start, end, 128).ljust(256, b"\0") + block.ljust(255, b"\0") + b"\1"
        numbers = [*(stretch[0] for stretch in stretches), stretches[-1][1], *range(first, len(stream) // 512)]
        tables[place] = pack(f"<{len(numbers)}I", *numbers)
    pack_into("<HH6xH64x2I", stream, 0, 0xA5EC, 0xC1, flags, count - noted, noted)
    joined = b""
    for place, table in tables.items():
        pack_into("<2I", stream, 154 + 8 * place, len(joined), len(table))
        joined += table
    return compound_file({"0Table": joined, "WordDocument": bytes(stream)})


def number(value):
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + number(value >> 7)


def message(*fields):
    """A Protocol Buffers message from (field, value)."""
    data = b""
    for field, value in fields:
        if isinstance(value, bytes):
            data += number(field << 3 | 2) + number(len(value)) + value
        else:
            data += number(field << 3) + number(value) if isinstance(value, int) else pack("<Bf", field << 3 | 5, value)
    return data


def stretches(*entries):
    """A storage's table, from (start, the id of what applies from there or None)."""
    return message(*((1, message((1, at), *([(2, message((1, key)))] if key else []))) for at, key in entries))


def pages_from_objects(*objects):
    """From (id, type, message). The body is the storage with id 2."""
    data = b""
    for key, kind, body in [(1, 10000, message((4, message((1, 2))))), *objects]:
        header = message((1, key), (2, message((1, kind), (3, len(body)))))
        data += number(len(header)) + header + body
    packed = bytes(cramjam.snappy.compress_raw(data))
    return zipped({"Index/Document.iwa": b"\0" + len(packed).to_bytes(3, "little") + packed})


def pages(text):
    body, letters, layouts = "", [], []
    for quoted, pieces in paragraphs(text):
        layouts.append((len(body.encode("utf-16-le")) // 2, 4 if quoted else 5))
        for piece, white in [*pieces, ("\n", False)]:
            letters.append((len(body.encode("utf-16-le")) // 2, 3 if white else None))
            body += piece
    return pages_from_objects(
        (2, 2001, message((1, 0), (3, body.encode()), (5, stretches(*layouts)), (8, stretches(*letters)))),
        (3, 2021, message((11, message((7, message((3, 1.0), (4, 1.0), (5, 1.0))))))),
        (4, 2022, message((12, message((11, 36.0))))),
        (5, 2022, b""),
    )
