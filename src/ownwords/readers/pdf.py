"""PDF."""

import pypdfium2 as pdfium

from ownwords.readers.draft import Draft, Paragraph


def read(data: bytes) -> Draft:
    with pdfium.PdfDocument(data) as pdf:
        text = " ".join(page.get_textpage().get_text_range() for page in pdf)
    return Draft([Paragraph([(" ".join(text.split()), "")])])
