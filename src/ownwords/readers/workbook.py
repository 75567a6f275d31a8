"""Excel and OpenDocument workbooks, as tab-separated text."""

import csv
import io

from ownwords.model.document import Document
from ownwords.readers.draft import locked

SHEET_BREAK = "\f"  # comes between sheets, each of which has its name on its first line


def read(path: str, data: bytes) -> Document:
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError as error:
        raise locked() from error
    sheets = []
    for sheet in book.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet:
            rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            stream = io.StringIO()
            csv.writer(stream, delimiter="\t", lineterminator="\n").writerows(map(_shown, row) for row in rows)
            sheets.append(f"{_shown(sheet.name)}\n{stream.getvalue()}")
    return Document(path, SHEET_BREAK.join(sheets))


def _shown(cell: object) -> str:
    """A workbook stores 1787 as 1787.0, and a sum with its rounding error."""
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return str(cell).replace(SHEET_BREAK, "\n").replace("\r\n", "\n").replace("\r", "\n")
