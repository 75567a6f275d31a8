"""Builders of workbooks, from {sheet's name: rows}."""

from html import escape

from sample_files import ODF_NAMESPACES, zipped

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_MAIN = f'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="{_OFFICE}"'
_LINKS = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{}</Relationships>'


def xlsx(sheets, more_rows=""):
    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t xml:space="preserve">{escape(value)}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    files, listed, links = {"[Content_Types].xml": "<Types/>"}, "", ""
    for n, (name, rows) in enumerate(sheets.items(), 1):
        body = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows) + more_rows
        files[f"xl/worksheets/sheet{n}.xml"] = f"<worksheet {_MAIN}><sheetData>{body}</sheetData></worksheet>"
        listed += f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>'
        links += f'<Relationship Id="r{n}" Type="{_OFFICE}/worksheet" Target="worksheets/sheet{n}.xml"/>'
    files["xl/workbook.xml"] = f"<workbook {_MAIN}><sheets>{listed}</sheets></workbook>"
    files["xl/_rels/workbook.xml.rels"] = _LINKS.format(links)
    root = f'<Relationship Id="r" Type="{_OFFICE}/officeDocument" Target="xl/workbook.xml"/>'
    return zipped(files | {"_rels/.rels": _LINKS.format(root)})


def ods(sheets):
    def cell(value):
        if not isinstance(value, str):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in value.split("\n"))
        return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'

    body = ""
    for name, rows in sheets.items():
        cells = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        body += f'<table:table table:name="{name}">{cells}</table:table>'
    content = (
        f"<office:document-content {ODF_NAMESPACES}><office:body><office:spreadsheet>{body}"
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content, "META-INF/manifest.xml": "<manifest/>"})
