"""The web application: the routes behind their guard, the page's own files, and errors as messages."""

from collections.abc import Callable
from html import escape
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp

from ownwords import report
from ownwords.app import assignment_routes, course_routes, report_routes, upload_routes
from ownwords.app.courses import Missing
from ownwords.app.desk import Desk
from ownwords.app.guards import Guard, Pass
from ownwords.app.upload_routes import TooLarge
from ownwords.app.web import as_json, route
from ownwords.app.wording import explained
from ownwords.errors import OwnwordsError, UsageError

_ASSETS = Path(__file__).parent / "assets"
_REPORT_ASSETS = Path(report.__file__).parent / "assets"
_SHARED = ("scripts/dom.js", "styles/base.css", "styles/parts.css")
# Windows takes these from its registry, where they are often wrong.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_STATUSES: dict[type[Exception], int] = {Missing: 404, TooLarge: 413, UsageError: 400}


def application(desk: Desk, admission: Pass, stop: Callable[[], None]) -> ASGIApp:
    routes = _assets()
    if desk.is_report:
        routes += report_routes.LONE_ROUTES
    else:
        routes += [_file("/", _ASSETS / "index.html"), route("POST", "/quit", lambda call: stop(), locked=False)]
        routes += [*course_routes.ROUTES, *assignment_routes.ROUTES, *upload_routes.ROUTES, *report_routes.ROUTES]
    expected = (OwnwordsError, OSError, ClientDisconnect, Exception)
    app = Starlette(routes=[Mount(admission.root, routes=routes)], exception_handlers=dict.fromkeys(expected, _failure))
    app.state.desk, app.state.root = desk, admission.root
    return Guard(app, admission)


def _assets() -> list[Route]:
    """A route for each file, so that no address is ever turned into a path."""
    files = [*_ASSETS.glob("*.js"), *_ASSETS.glob("*.css"), *(_REPORT_ASSETS / name for name in _SHARED)]
    return [_file(f"/assets/{path.name}", path) for path in files]


def _file(address: str, path: Path) -> Route:
    return route("GET", address, lambda call: Response(path.read_bytes(), media_type=_TYPES[path.suffix]), locked=False)


def _failure(request: Request, error: Exception) -> Response:
    message, status = explained(error), _STATUSES.get(type(error), 500)
    if "text/html" not in request.headers.get("accept", ""):
        return as_json({"error": message}, status)
    page = (_ASSETS / "failure.html").read_text(encoding="utf-8")
    return HTMLResponse(page.format(root=request.app.state.root, message=escape(message)), status)
