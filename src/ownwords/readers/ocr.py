"""Scans and pasted pictures: read with the `ocr` extra, and named without it."""

import io
from functools import cache
from importlib.util import find_spec
from typing import Any

from ownwords.readers.draft import Block, Paragraph, Picture
from ownwords.readers.limits import MAX_OCR_PICTURES, MAX_PIXELS

INSTALL = 'To read scans and pictures, install the "ocr" extra.'
LONGEST_SIDE = 2000  # pixels: about 170 to the inch on a page


def installed() -> bool:
    return find_spec("rapidocr") is not None


def read_pictures(blocks: list[Block]) -> tuple[list[Paragraph], str | None]:
    """The paragraphs with each picture's text in its place, and a note of the pictures left unread."""
    paragraphs: list[Paragraph] = []
    unread: list[Picture] = []
    tried = 0
    for block in blocks:
        if isinstance(block, Paragraph):
            paragraphs.append(block)
            continue
        tried += 1
        found = _read(block) if tried <= MAX_OCR_PICTURES and installed() else None
        if found is None or (block.scanned_page and not found):
            unread.append(block)
        paragraphs += found or []
    if not unread:
        return paragraphs, None
    if not installed():
        remedy = INSTALL
    elif tried > MAX_OCR_PICTURES:
        remedy = f"At most {MAX_OCR_PICTURES} pictures in a file are read: split the file."
    else:
        remedy = "No words could be made out. Ask for a typed copy."
    has_text = any(text.strip() for paragraph in paragraphs for text, _ in paragraph.runs)
    return paragraphs, f"{_named(unread, has_text)} {remedy}"


def _named(pictures: list[Picture], has_text: bool) -> str:
    pages = [str(picture.scanned_page) for picture in pictures if picture.scanned_page]
    if not has_text:
        return "It is a scan or picture with no text layer."
    notes = []
    if len(pages) == 1:
        notes.append(f"Page {pages[0]} is a scan with no text layer, and was not checked.")
    elif pages:
        notes.append(f"Pages {', '.join(pages)} are scans with no text layer, and were not checked.")
    if others := len(pictures) - len(pages):
        notes.append(f"Any text in its {f'{others} pictures' if others > 1 else 'picture'} was not checked.")
    return " ".join(notes)


def _read(picture: Picture) -> list[Paragraph] | None:
    """The picture's paragraphs, or None where it cannot be opened."""
    from PIL import Image, ImageOps

    from ownwords.readers.layout import Line, Page, paragraphs

    try:
        image = picture.load()
        if isinstance(image, bytes):
            # Pillow hands some other formats to outside programs.
            image = Image.open(io.BytesIO(image), formats=["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP"])
        if image.width * image.height > MAX_PIXELS:
            return None
        image = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, ValueError, KeyError, SyntaxError, Image.DecompressionBombError):
        return None
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    result = _engine()(Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB"))
    if not result.txts:
        return []
    size = sorted(float(box[3][1] - box[0][1]) for box in result.boxes)[len(result.boxes) // 2]
    lines = [
        Line(text, float(box[:, 0].min()), float(box[:, 0].max()), float(box[:, 1].mean()), size)
        for text, box in zip(result.txts, result.boxes, strict=True)
    ]
    found = paragraphs([Page(lines, image.height)])
    return [Paragraph(block.runs) for block in found if isinstance(block, Paragraph)]  # indents are in pixels


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "critical"})
