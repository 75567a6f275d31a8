"""What is drawn on a PDF page: text, filled shapes and pictures, in the order of painting."""

import ctypes
import math
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ownwords.readers.visibility import Colour

Box = tuple[float, float, float, float]  # left, bottom, right, top
# A tuple, since a page may have thousands: the handle, box, colour, opacity, render mode, and whether in a figure.
Text = tuple[Any, Box, Colour, int, int, bool]
THINNEST_SHAPE = 3.0  # points; thinner ones are rules and underlines


class Shape(NamedTuple):
    box: Box
    colour: Colour | None  # None for a picture or a gradient
    texts_before: int  # how many texts were painted before it
    is_picture: bool


class Drawn:
    def __init__(self, page: pdfium.PdfPage) -> None:
        self.texts: list[Text] = []
        self.shapes: list[Shape] = []
        self.paths = 0
        self._sides = [ctypes.c_float() for _ in range(4)]
        self._channels = [ctypes.c_uint() for _ in range(4)]
        self._walk(page.raw, raw.FPDFPage_CountObjects(page.raw), raw.FPDFPage_GetObject, None)

    def _walk(self, parent: Any, count: int, child: Any, matrix: pdfium.PdfMatrix | None) -> None:
        left, bottom, right, top = self._sides
        red, green, blue, alpha = self._channels
        for index in range(count):
            handle = child(parent, index)
            raw.FPDFPageObj_GetBounds(handle, left, bottom, right, top)
            box = (left.value, bottom.value, right.value, top.value)
            if matrix:
                box = matrix.on_rect(*box)
            if raw.FPDFPageObj_GetFillColor(handle, red, green, blue, alpha):
                colour, opacity = (red.value, green.value, blue.value), alpha.value
            else:
                colour, opacity = (0, 0, 0), 255
            mode = raw.FPDFTextObj_GetTextRenderMode(handle)
            if mode == raw.FPDF_TEXTRENDERMODE_UNKNOWN:
                self._other(handle, box, colour, matrix)
            else:
                self.texts.append((handle, box, colour, opacity, mode, matrix is not None))

    def _other(self, handle: Any, box: Box, colour: Colour, matrix: pdfium.PdfMatrix | None) -> None:
        kind = raw.FPDFPageObj_GetType(handle)
        if kind == raw.FPDF_PAGEOBJ_FORM:  # PDFium itself limits how deep these nest
            own = matrix_of(handle)
            count = raw.FPDFFormObj_CountObjects(handle)
            self._walk(handle, count, raw.FPDFFormObj_GetObject, own.multiply(matrix) if matrix else own)
            return
        is_path = kind == raw.FPDF_PAGEOBJ_PATH
        self.paths += is_path
        if min(box[2] - box[0], box[3] - box[1]) < THINNEST_SHAPE or (is_path and not _is_filled(handle)):
            return
        self.shapes.append(Shape(box, colour if is_path else None, len(self.texts), kind == raw.FPDF_PAGEOBJ_IMAGE))


def _is_filled(path: Any) -> bool:
    fill = ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, fill, ctypes.c_int())
    return bool(fill.value)


def matrix_of(handle: Any) -> pdfium.PdfMatrix:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(handle, matrix)
    return pdfium.PdfMatrix.from_raw(matrix)


def font_size(text: Any) -> float:
    size = ctypes.c_float()
    raw.FPDFTextObj_GetFontSize(text, size)
    matrix = matrix_of(text)
    return abs(size.value) * min(math.hypot(matrix.c, matrix.d), 4 * math.hypot(matrix.a, matrix.b))


def address(handle: Any) -> int:
    """The same number for every handle on one object."""
    return int.from_bytes(bytes(handle), "little")


def centred_in(box: Box, outer: Box) -> bool:
    return outer[0] <= (box[0] + box[2]) / 2 <= outer[2] and outer[1] <= (box[1] + box[3]) / 2 <= outer[3]


def pixels_of(box: Box, bitmap: pdfium.PdfBitmap, page: pdfium.PdfPage) -> tuple[int, int, int, int]:
    """Where a box is in a rendering of its page: left, top, right, bottom."""
    place = bitmap.get_posconv(page).to_bitmap
    xs, ys = zip(place(box[0], box[1]), place(box[2], box[3]), strict=True)
    return (
        max(min(xs), 0),
        max(min(ys), 0),
        min(max(max(xs), 0) + 1, bitmap.width),
        min(max(max(ys), 0) + 1, bitmap.height),
    )
