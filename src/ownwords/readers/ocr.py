"""Scans and pasted pictures: read with the `ocr` extra, and named without it."""

import io
from functools import cache
from importlib.util import find_spec
from typing import Any

from ownwords.errors import install_advice
from ownwords.readers.draft import Block, Paragraph, Picture
from ownwords.readers.limits import MAX_OCR_PICTURES, MAX_PIXELS
from ownwords.readers.lines import Line, Page

INSTALL = install_advice("ocr", "read scans and pictures")
LONGEST_SIDE = 2000  # pixels: about 170 to the inch on a page
SETTINGS = {
    "Global.log_level": "critical",
    "Global.use_cls": False,  # it turns single lines upside down by mistake
    "Det.limit_type": "max",  # by default a small picture is blown up, which is slow and cuts words in two
    "Det.limit_side_len": LONGEST_SIDE,
}
SURE = 0.9  # the mean confidence of print that is the right way up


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
    from PIL import Image, ImageSequence

    from ownwords.readers.layout import paragraphs

    try:
        image = picture.load()
        if isinstance(image, bytes):
            # Pillow hands some other formats to outside programs.
            image = Image.open(io.BytesIO(image), formats=["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP"])
        is_book = image.format == "TIFF"  # scanners put many pages in one
        if is_book and image.n_frames > MAX_OCR_PICTURES:
            return None
        sheets = [_on_white(sheet) for sheet in (ImageSequence.Iterator(image) if is_book else [image])]
    except (OSError, ValueError, KeyError, SyntaxError, Image.DecompressionBombError):
        return None
    found = paragraphs([_page(sheet) for sheet in sheets])
    return [Paragraph(block.runs) for block in found if isinstance(block, Paragraph)]  # indents are in pixels


def _on_white(image: Any) -> Any:
    """The image upright, on white where it is transparent, and no larger than OCR needs."""
    from PIL import Image, ImageOps

    if image.width * image.height > MAX_PIXELS:
        raise ValueError("too many pixels")
    image = ImageOps.exif_transpose(image).convert("RGBA")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def _page(image: Any) -> Page:
    """The picture's lines, with the picture turned until they read best: scans are often sideways."""
    best, page = -1.0, Page([], image.height)
    for angle in (0, 90, 180, 270):
        turned = image.rotate(angle, expand=True)
        result = _engine()(turned)
        if not result.txts:
            break
        lines = _lines(result)
        level = sum(line.right - line.left for line in lines) > sum(line.size for line in lines)
        if (score := level * sum(result.scores) / len(result.scores)) > best:
            best, page = score, Page(lines, turned.height)
        if best >= SURE:
            break
    return page


def _lines(result: Any) -> list[Line]:
    # A box's height depends on its letters, so all lines get the usual one.
    size = max(sorted(float(box[3][1] - box[0][1]) for box in result.boxes)[len(result.boxes) // 2], 1.0)
    return [
        Line(text.strip(), float(box[:, 0].min()), float(box[:, 0].max()), float(box[:, 1].mean()), size)
        for text, box in zip(result.txts, result.boxes, strict=True)
        if text.strip()
    ]


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(params=SETTINGS)
