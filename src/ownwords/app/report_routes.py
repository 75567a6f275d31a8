"""A report as a page, its decisions, and what can be exported. No file is served as a page but by SavedReport."""

import getpass
import io
import zipfile
from pathlib import Path
from urllib.parse import quote

from starlette.responses import Response

from ownwords.app import decision_file
from ownwords.app.courses import DECISIONS_FILE, Missing
from ownwords.app.web import ASSIGNMENT, Call, route
from ownwords.errors import UsageError
from ownwords.report import decisions
from ownwords.report.page import Host
from ownwords.report.saved import SavedReport

_FILES = ("report.html", "report.json", "pairs.csv", "students.csv")
_ERASURES = "x-erasures"


def show(call: Call) -> Response:
    course, assignment = call.assignment()
    if not (assignment.report / "report.html").exists():
        raise Missing("This assignment has no report at the moment. Open it, and check it.")
    back = f"{call.request.app.state.root}/#/courses/{course.settings.id}/assignments/{assignment.contents.id}"
    headers = {_ERASURES: str(assignment.contents.erasures)}
    return _page(assignment.report, assignment.decisions, (assignment.contents.name, back), headers)


def keep_decisions(call: Call) -> Response:
    _, assignment = call.assignment()
    if call.request.headers.get(_ERASURES) != str(assignment.contents.erasures):
        raise UsageError("Someone in this report has since been erased. Reload the page.")
    return _store(call, assignment.decisions)


def export(call: Call) -> Response:
    _, assignment = call.assignment()
    match name := call["export"]:
        case "report.html":
            content = SavedReport(assignment.report).page(decision_file.load(assignment.decisions))
        case "report.json" | "pairs.csv" | "students.csv":
            content = (assignment.report / name).read_bytes()
        case "anonymised.zip":
            content = _zipped(assignment.anonymised / "report")
        case "key.csv":
            content = assignment.key.read_bytes()
        case _:
            raise Missing("There is no such export.")
    # An assignment may be named after a student, and the anonymised report is there to be passed on.
    title = "report" if name == "anonymised.zip" else assignment.folder.name
    disposition = f"attachment; filename*=UTF-8''{quote(f'{title} {name}')}"
    return Response(content, media_type="application/octet-stream", headers={"Content-Disposition": disposition})


def _page(
    folder: Path, kept: Path, back: tuple[str, str] | None = None, headers: dict[str, str] | None = None
) -> Response:
    page = SavedReport(folder).page(decision_file.load(kept), Host("decisions", _marker(), back, headers or {}))
    # The page carries its own policy, which allows one script, by its hash.
    return Response(page, media_type="text/html", headers={"Content-Security-Policy": "frame-ancestors 'none'"})


def _store(call: Call, path: Path) -> Response:
    if call.request.method == "POST":
        entries = decision_file.add(path, decisions.parse(call.content))
    else:
        entries = decision_file.load(path)
    return Response(decisions.serialise(entries), media_type="application/json")


def _marker() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):  # an account without a name
        return ""


def _zipped(folder: Path) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as packed:
        for name in _FILES:
            packed.write(folder / name, name)
    return stream.getvalue()


ROUTES = [
    route("GET", ASSIGNMENT + "/report/", show),
    *(route(method, ASSIGNMENT + "/report/decisions", keep_decisions) for method in ("GET", "POST")),
    route("GET", ASSIGNMENT + "/exports/{export}", export),
]

# For `ownwords app REPORT_FOLDER`.
LONE_ROUTES = [
    route("GET", "/", lambda call: _page(call.desk.folder, call.desk.folder / DECISIONS_FILE)),
    *(
        route(way, "/decisions", lambda call: _store(call, call.desk.folder / DECISIONS_FILE))
        for way in ("GET", "POST")
    ),
]
