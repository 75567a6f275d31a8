"""A photograph or scan that was handed in as an image file."""

from ownwords.readers.draft import Draft, Picture


def read(data: bytes) -> Draft:
    return Draft([Picture(lambda: data, scanned_page=1)])
