"""Lets in only the browser that was given this start's secret."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HOST = "127.0.0.1"

_COOKIE = "ownwords"
_REFUSAL = "This page has expired, or ownwords did not open it. Start ownwords again, and use the page that it opens."
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cache-Control": "no-store",  # or the browser would keep a report after its erasure
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Pass:
    """What a browser needs to get in. It is new at every start."""

    def __init__(self, port: int) -> None:
        self.host = f"{HOST}:{port}"
        self.secret = secrets.token_urlsafe(32)
        # A browser sends a cookie to every port of its host. Under this path, no other local server is sent ours.
        self.root = f"/{secrets.token_hex(8)}"

    @property
    def address(self) -> str:
        return f"http://{self.host}/?secret={self.secret}"

    def accepts(self, offered: str) -> bool:
        return secrets.compare_digest(offered.encode(errors="replace"), self.secret.encode())


class Guard:
    def __init__(self, app: ASGIApp, admission: Pass) -> None:
        self._app = app
        self._pass = admission

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await self._answerer(Request(scope))(scope, receive, send_with_headers)

    def _answerer(self, request: Request) -> ASGIApp:
        if self._from_our_page(request):
            if request.scope["path"] == "/" and self._pass.accepts(request.query_params.get("secret", "")):
                return self._welcome()
            if self._pass.accepts(request.cookies.get(_COOKIE, "")):
                return self._app
        return PlainTextResponse(_REFUSAL, 403)

    def _from_our_page(self, request: Request) -> bool:
        """Host gives away a name that was rebound to this machine, and Origin another site's script or form."""
        ours = f"http://{self._pass.host}"
        origin = request.headers.get("origin", ours if request.method in ("GET", "HEAD") else None)
        return request.headers.get("host") == self._pass.host and origin == ours

    def _welcome(self) -> Response:
        response = RedirectResponse(f"{self._pass.root}/", 303)
        response.set_cookie(_COOKIE, self._pass.secret, path=self._pass.root, httponly=True, samesite="lax")
        return response
