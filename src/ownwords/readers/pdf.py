"""PDF, read with PDFium."""

import re
import threading
from functools import partial
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ownwords.readers import layout
from ownwords.readers.draft import CUT_SHORT, Block, Draft, Paragraph, Picture, could_hold_prose, locked
from ownwords.readers.limits import MAX_CHARACTERS, MAX_PAGES, past_limit, too_long
from ownwords.readers.lines import Line, Page
from ownwords.readers.ocr import LONGEST_SIDE
from ownwords.readers.pdf_hidden import STAMP, hidden_texts, length
from ownwords.readers.pdf_objects import Box, Drawn, centred_in, pixels_of
from ownwords.readers.pdf_text import PageText
from ownwords.readers.pdf_typed import typed_on

ONE_AT_A_TIME = threading.Lock()  # PDFium is not thread-safe
DATE = re.compile(r"(?:D:)?(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)(?:(Z)|([+-]\d\d)'?(\d\d))?")
WORD_PROCESSOR = re.compile("Microsoft|Office|Skia|Quartz")  # Skia is Google Docs and Chrome; Quartz is any Mac
# What comes out of a font that does not say which letters its shapes are.
GIBBERISH = re.compile("[\x00\x01\x03-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
FEW_CHARACTERS = 120  # on a page: no more than a header, a page number or a scanner's stamp
OUTLINES = 200  # paths on a page without text, which are then likely to be drawn letters


def read(data: bytes) -> Draft:
    with ONE_AT_A_TIME, _open(data) as pdf:
        if len(pdf) > MAX_PAGES:
            raise past_limit(f"{MAX_PAGES:,} pages")
        pages, characters = [], 0
        for index in range(len(pdf)):
            page = pdf[index]
            pages.append(_page(page, index, data))
            pages[-1].aside += [Paragraph([(text, "")]) for text in typed_on(page)]
            page.close()
            characters += sum(len(line.text) for line in pages[-1].lines)
            if characters > MAX_CHARACTERS:
                raise too_long()
        about = {key: _metadata(pdf, key) for key in ("Author", "CreationDate", "ModDate", "Producer", "Title")}
    unplaced = [Paragraph(line.all_runs()) for page in pages for line in _attach_hidden_lines(page)]
    blocks = layout.paragraphs(pages, bool(WORD_PROCESSOR.search(about["Producer"])))
    properties = {"author": about["Author"], "created": _iso(about["CreationDate"]), "modified": _iso(about["ModDate"])}
    missed = None if b"%%EOF" in data.rstrip(b"\0")[-4096:] else CUT_SHORT
    return Draft([*blocks, *unplaced], properties | {"title": about["Title"]}, missed, has_pages=True)


def _open(data: bytes) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise locked() from error
        raise


def _page(page: pdfium.PdfPage, index: int, data: bytes) -> Page:
    bounds = page.get_bbox()
    text = PageText(page, bounds)
    drawn = Drawn(page)
    whole = Picture(partial(_render, data, index, None), index + 1)
    if len(GIBBERISH.findall(text.text, 0, 300)) > max(20, min(len(text.text), 300) / 3):
        return Page([], text.height, [whole])
    lines = text.lines(drawn.texts, hidden_texts(page, drawn, bounds))
    boxes = [shape.box for shape in drawn.shapes if shape.is_picture]
    if len(text.text) < FEW_CHARACTERS:
        covered = sum(map(_area, boxes)) / max(_area(bounds), 1)
        has_layer = any(text[4] == raw.FPDF_TEXTRENDERMODE_INVISIBLE for text in drawn.texts)
        if not has_layer and (covered > (0.5 if lines else 0.02) or (not lines and drawn.paths > OUTLINES)):
            return Page(lines, text.height, [whole])
    pictures: list[Block] = [
        Picture(partial(_render, data, index, box)) for box in dict.fromkeys(boxes) if _is_bare(box, drawn)
    ]
    return Page(lines, text.height, pictures)


def _area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])


def _is_bare(picture: Box, drawn: Drawn) -> bool:
    """Whether a picture could hold prose that no text on it stands for. A watermark has the essay on it."""
    if not could_hold_prose(picture[2] - picture[0], picture[3] - picture[1]):
        return False
    on_it = [text for text in drawn.texts if centred_in(text[1], picture)]
    has_layer = any(text[4] == raw.FPDF_TEXTRENDERMODE_INVISIBLE for text in on_it)
    return not has_layer and sum(length(text[1]) for text in on_it) < STAMP


def _attach_hidden_lines(page: Page) -> list[Line]:
    """Make each wholly hidden line part of a visible neighbour. Returns them where the page has no visible line."""
    visible = [line for line in page.lines if line.text]
    if len(visible) == len(page.lines):
        return []
    lines, page.lines = page.lines, visible
    if not visible:
        return lines
    host, started = visible[0], False
    for line in lines:
        if line.text:
            host, started = line, True
        elif started:
            host.runs = host.all_runs()
            host.runs += [(" ", line.all_runs()[0][1]), *line.all_runs()]
    for line in reversed(lines[: lines.index(visible[0])]):
        visible[0].runs = [*line.all_runs(), (" ", line.all_runs()[-1][1]), *visible[0].all_runs()]
    return []


def _render(data: bytes, index: int, box: Box | None) -> Any:
    with ONE_AT_A_TIME, _open(data) as pdf:
        page = pdf[index]
        bitmap = page.render(LONGEST_SIDE / max(page.get_size()))
        return bitmap.to_pil().crop(box and pixels_of(box, bitmap, page))


def _metadata(pdf: pdfium.PdfDocument, key: str) -> str:
    try:
        return str(pdf.get_metadata_value(key))
    except UnicodeDecodeError:
        return ""


def _iso(date: str) -> str:
    if not (match := DATE.match(date)):
        return ""
    return "{}-{}-{}T{}:{}:{}".format(*match.groups()) + (match[7] or (f"{match[8]}:{match[9]}" if match[8] else ""))
