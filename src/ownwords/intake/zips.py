"""List a zip's members without unpacking them to disk, and within the limits."""

import io
import re
import struct
import zipfile
import zlib
from datetime import datetime
from functools import partial
from itertools import islice
from typing import BinaryIO

from ownwords import readers
from ownwords.intake import limits
from ownwords.intake.entry import Entry, Refused, is_litter, printable, refusal

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError, OverflowError)
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_ENTRY_COST = 4000  # bytes of allowance, so that zips of zips cannot multiply empty entries
_TOO_MANY = f"It holds too many files for its size, or over {limits.ZIP_ENTRIES:,}. Zip only the essays."
_BOMB = "It unpacks to far more than any real document of its size would, so it was left packed. Ask for another copy."


def members(entry: Entry, stream: BinaryIO, per_folder: bool) -> list[Entry]:
    """The files in the zip `entry`, which can be fetched for as long as `stream` is open."""
    allowance = entry.allowance if entry.depth else limits.unpacking_allowance(stream.seek(0, io.SEEK_END))
    archive = _open(entry, stream, allowance)
    files = [(info, parts) for info in archive.infolist() if (parts := _parts(info))]
    if not files:
        raise Refused("It is an empty zip. Ask for another copy.")
    if sum(min(info.file_size, limits.FILE_BYTES) for info, _ in files) > limits.UNPACKED_BYTES:
        raise Refused(f"It unpacks to over {limits.UNPACKED_BYTES // 10**9} GB, the limit. Zip only the essays.")
    packed = sum(info.compress_size for info, _ in files) or 1
    level = _student_level([parts for _, parts in files])
    found = []
    for info, parts in files:
        # Each member has a fixed share, half equal and half by packed size: one student's bomb costs no one else.
        share = (allowance // len(files) + allowance * info.compress_size // packed) // 2
        cause = _obstacle(info, share)
        fetch = refusal(cause) if cause else partial(_unpack, archive, info)
        folder = entry.folder
        if per_folder and not folder and len(parts) > level:
            folder = "/".join([entry.path, *parts[:level]])
        path = "/".join([entry.path, *parts])
        found.append(
            Entry(path, fetch, entry.owner, folder, depth=entry.depth + 1, allowance=share, zipped=_time(info))
        )
    return found


def as_archive(name: str, data: bytes) -> BinaryIO | None:
    """A stream for `members`, or None for a document that is stored as a zip."""
    if _has_too_many_entries(stream := io.BytesIO(data)) or readers.is_archive(data):
        return stream
    if name.endswith(".zip") and readers.is_archive(mended := _mend_names(data)):
        return io.BytesIO(mended)
    return None


def _mend_names(data: bytes) -> bytes:
    """Unmark the names that claim to be UTF-8 and are not: zipfile refuses a whole zip over one."""
    mended = bytearray(data)
    for record in islice(re.finditer(rb"(?s)PK\x01\x02.{42}", data), limits.ZIP_ENTRIES):
        length, local_header = struct.unpack("<28xH12xI", record[0])
        try:
            data[record.end() : record.end() + length].decode("utf-8")
        except UnicodeDecodeError:
            if data.startswith(b"PK\x03\x04", local_header) and local_header + 30 < len(data):
                for high_flags in (record.start() + 9, local_header + 7):
                    mended[high_flags] &= ~(_UTF8_NAME >> 8)
    return bytes(mended)


def _has_too_many_entries(stream: BinaryIO) -> bool:
    """Counts the directory's records at the zip's end, since parsing millions of them takes gigabytes."""
    stream.seek(max(0, stream.seek(0, io.SEEK_END) - 32 * limits.MB))
    return stream.read().count(b"PK\x01\x02") > limits.ZIP_ENTRIES


def _open(entry: Entry, stream: BinaryIO, allowance: int) -> zipfile.ZipFile:
    if entry.depth >= limits.ZIP_DEPTH:
        raise Refused(f"It is a zip inside {limits.ZIP_DEPTH} other zips, which is too deep. Ask for the essay itself.")
    if _has_too_many_entries(stream):
        raise Refused(_TOO_MANY)
    try:
        archive = zipfile.ZipFile(stream)
    except _DAMAGE as error:
        raise Refused("It is a damaged or truncated zip. Download it again, or ask for another copy.") from error
    if len(archive.infolist()) > min(limits.ZIP_ENTRIES, allowance // _ENTRY_COST):
        raise Refused(_TOO_MANY)
    return archive


def _parts(info: zipfile.ZipInfo) -> list[str]:
    """The folders and name of a member, or nothing for a folder or litter."""
    name = info.filename
    if not (info.flag_bits & _UTF8_NAME or name.isascii()):
        # zipfile assumes code page 437 here, but macOS and Java write UTF-8 without saying so.
        try:
            name = name.encode("cp437").decode("utf-8")
        except UnicodeError:
            name = info.filename
    name = name.replace("\\", "/")
    parts = [part for part in name.split("/") if part not in ("", ".", "..")]
    if name.endswith("/") or any(map(is_litter, parts)):
        return []
    return [printable(part) for part in parts] or ["unnamed"]


def _time(info: zipfile.ZipInfo) -> datetime | None:
    """A zip that keeps no times has its earliest date, in 1980, or zeros."""
    try:
        return datetime(*info.date_time) if info.date_time[0] > 1980 else None
    except ValueError:
        return None


def _student_level(paths: list[list[str]]) -> int:
    """Zipping a folder of students' folders puts one more folder around them."""
    wrapped = len({parts[0] for parts in paths}) == 1 and any(len(parts) > 2 for parts in paths)
    return 2 if wrapped else 1


def _obstacle(info: zipfile.ZipInfo, share: int) -> str | None:
    if info.flag_bits & _ENCRYPTED:
        return "It is in a zip that needs a password. Unpack it with the password, or ask for a copy without one."
    if info.external_attr >> 28 == 0o12:
        return "It is a link to a file that is not in the zip. Ask for the file itself."
    if info.file_size > limits.FILE_BYTES:
        return limits.TOO_LARGE
    if info.file_size > share:
        return _BOMB
    # zipfile cannot bound the output of the other methods.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "It is packed by an unsupported zip method. Unpack the zip and check the folder."
    return None


def _unpack(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    try:
        with archive.open(info) as member:
            # Given a size, zipfile stops there even if the header lies. One more byte makes it verify the checksum.
            return member.read(info.file_size + 1)
    except _DAMAGE as error:
        raise Refused("It is damaged inside its zip. Download the zip again, or ask for another copy.") from error
