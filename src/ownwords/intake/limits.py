"""How much we take on. Each limit is far above real use; docs/reference.md states them."""

MB = 1_000_000

FILE_BYTES = 200 * MB
UNPACKED_BYTES = 20_000 * MB
ZIP_ENTRIES = 100_000
ZIP_DEPTH = 5
TABLE_ROWS = 200_000
TABLE_COLUMNS = 2_000
TABLE_CELLS = 20_000_000
READER_MEMORY = 4_000 * MB

TOO_LARGE = f"It is larger than {FILE_BYTES // MB} MB, the limit for one file. Save a smaller copy, or only its text."


def unpacking_allowance(zip_bytes: int) -> int:
    """How many bytes a zip may unpack to. Prose packs about 3 to 1, and a zip bomb 1,000 to 1."""
    return 100 * MB + 200 * zip_bytes


def reading_seconds(file_bytes: int, with_ocr: bool) -> float:
    """How long one file may take. A megabyte may be fifty scanned pages, and OCR needs seconds for each."""
    return min(60 + (1500 if with_ocr else 10) * file_bytes / MB, 1800)
