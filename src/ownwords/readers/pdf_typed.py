"""Answers typed onto a PDF page, in a form's fields or in text boxes. Sticky notes are comments, and are left out."""

import ctypes
import re
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

NOT_SHOWN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW


def typed_on(page: pdfium.PdfPage) -> list[str]:
    texts = []
    for index in range(raw.FPDFPage_GetAnnotCount(page.raw)):
        annotation = raw.FPDFPage_GetAnnot(page.raw, index)
        kind = None if raw.FPDFAnnot_GetFlags(annotation) & NOT_SHOWN else raw.FPDFAnnot_GetSubtype(annotation)
        if kind == raw.FPDF_ANNOT_FREETEXT:
            texts.append(_value(annotation, b"Contents"))
        elif kind == raw.FPDF_ANNOT_WIDGET and _value(annotation, b"FT") == "Tx":
            texts.append(_value(annotation, b"V"))
        raw.FPDFPage_CloseAnnot(annotation)
    return [re.sub("\r\n?", "\n", text) for text in texts]


def _value(annotation: Any, key: bytes) -> str:
    size = raw.FPDFAnnot_GetStringValue(annotation, key, None, 0)
    buffer = (ctypes.c_ushort * (size // 2))()
    raw.FPDFAnnot_GetStringValue(annotation, key, buffer, size)
    return bytes(buffer)[:-2].decode("utf-16-le", "ignore")
