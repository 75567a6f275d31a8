"""Which text on a PDF page a marker cannot see.

Colour and position only raise a suspicion. It is settled by drawing the page with and without the text.
"""

from functools import lru_cache

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ownwords.readers import visibility
from ownwords.readers.pdf_objects import Box, Drawn, Shape, Text, centred_in, font_size, pixels_of
from ownwords.readers.visibility import SMALLEST_LEGIBLE, WHITE, Colour, alike

UNPAINTED = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
FAINT = 32  # opacity, of 255
RENDERED_SIDE = 1200  # pixels
NOTICEABLE = 24  # change in a pixel's channel; below the colour limit, since thin strokes blur
MOST_SHAPES = 500  # that are tried against a page's text; a drawing may have millions
STAMP = 300.0  # points of text that a scanner may print on its picture


def hidden_texts(page: pdfium.PdfPage, drawn: Drawn, bounds: Box) -> dict[int, str]:
    """How each hidden text is hidden, by its index. A scan's OCR layer stands for what is seen, and is left out."""
    hidden: dict[int, str] = {}
    suspects = _against_shapes(drawn)
    left, bottom, right, top = bounds
    smallest = SMALLEST_LEGIBLE * min(1.0, max(right - left, top - bottom) / 792)
    # A figure's labels may be scaled down or cropped away, unless the whole page is wrapped up as one.
    has_figures = not all(text[5] for text in drawn.texts)
    for index, (handle, box, colour, opacity, mode, wrapped) in enumerate(drawn.texts):
        in_figure = wrapped and has_figures
        if box[0] >= box[2] and box[1] >= box[3]:
            suspects.pop(index, None)
        elif mode in UNPAINTED:
            hidden[index] = visibility.INVISIBLE
        elif box[2] < left or box[0] > right or box[3] < bottom or box[1] > top:
            hidden[index] = "" if in_figure else visibility.OFF_PAGE
        elif (box[3] - box[1] < smallest or box[2] - box[0] < smallest) and font_size(handle) < smallest:
            hidden[index] = "" if in_figure else visibility.TINY
        elif opacity < FAINT:
            suspects[index] = visibility.INVISIBLE
        elif _is_white(colour):
            suspects[index] = visibility.WHITE_TEXT
        elif in_figure:
            suspects.pop(index, None)
    if not (hidden or suspects):
        return hidden
    layer = _ocr_layer(drawn, hidden | suspects)
    suspects = {index: how for index, how in suspects.items() if index not in layer and index not in hidden}
    hidden |= _unseen(page, drawn.texts, suspects)
    return {index: how for index, how in hidden.items() if how and index not in layer}


@lru_cache(maxsize=256)
def _is_white(colour: Colour) -> bool:
    return alike(colour, WHITE)


def _against_shapes(drawn: Drawn) -> dict[int, str]:
    """The texts that a later shape lies over, or that lie on a shape of their own colour."""
    suspects: dict[int, str] = {}
    colours = {text[2] for text in drawn.texts} if drawn.shapes else set()
    for shape in sorted(drawn.shapes, key=_area, reverse=True)[:MOST_SHAPES]:
        left, bottom, right, top = shape.box
        for index, text in enumerate(drawn.texts[: shape.texts_before]):
            box = text[1]
            if bottom <= box[1] + 1 and box[3] - 1 <= top and left <= box[0] + 1 and box[2] - 1 <= right:
                suspects[index] = visibility.COVERED
        if same := {colour for colour in colours if shape.colour and alike(colour, shape.colour)}:
            for index, text in enumerate(drawn.texts):
                if text[2] in same and centred_in(text[1], shape.box):
                    suspects[index] = visibility.BACKGROUND_TEXT
    return suspects


def _area(shape: Shape) -> float:
    return (shape.box[2] - shape.box[0]) * (shape.box[3] - shape.box[1])


def length(box: Box) -> float:
    return max(box[2] - box[0], box[3] - box[1])


def _ocr_layer(drawn: Drawn, unseen: dict[int, str]) -> set[int]:
    """The unseen texts that lie on a picture with hardly any other text on it. Word exports text effects so too."""
    layer: set[int] = set()
    for shape in sorted(drawn.shapes, key=_area, reverse=True)[:MOST_SHAPES]:
        if shape.is_picture:
            on_it = {index: length(text[1]) for index, text in enumerate(drawn.texts) if centred_in(text[1], shape.box)}
            seen = sum(size for index, size in on_it.items() if index not in unseen)
            if seen < max(STAMP, sum(on_it.values()) / 10):
                layer.update(on_it)
    return layer


def _unseen(page: pdfium.PdfPage, texts: list[Text], suspects: dict[int, str]) -> dict[int, str]:
    """The suspects whose removal changes nothing on the page."""
    if not suspects:
        return {}
    import numpy as np

    scale = RENDERED_SIDE / max(page.get_size())
    before = page.render(scale, draw_annots=False)
    for index in suspects:
        raw.FPDFPageObj_SetIsActive(texts[index][0], False)
    after = page.render(scale, draw_annots=False)
    for index in suspects:
        raw.FPDFPageObj_SetIsActive(texts[index][0], True)
    one, other = before.to_numpy(), after.to_numpy()
    unseen = {}
    for index, how in suspects.items():
        left, top, right, bottom = pixels_of(texts[index][1], before, page)
        change = one[top:bottom, left:right].astype(np.int16) - other[top:bottom, left:right]
        if np.abs(change).max(initial=0) < NOTICEABLE:
            unseen[index] = how
    return unseen
