"""What the routes share: the desk behind a request, and JSON in and out."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ownwords.app.courses import Assignment, Course
from ownwords.app.desk import Desk
from ownwords.errors import UsageError

T = TypeVar("T")

COURSE = "/courses/{course}"
ASSIGNMENT = COURSE + "/assignments/{assignment}"


@dataclass(frozen=True, slots=True)
class Call:
    request: Request
    content: bytes = b""

    @property
    def desk(self) -> Desk:
        desk: Desk = self.request.app.state.desk
        return desk

    def __getitem__(self, name: str) -> str:
        """A part of the address."""
        return str(self.request.path_params[name])

    def body(self, shape: type[T]) -> T:
        try:
            return msgspec.json.decode(self.content, type=shape)
        except msgspec.DecodeError as error:
            raise UsageError(f"The page sent something unexpected ({error}). Reload it.") from error

    def course(self) -> Course:
        return self.desk.course(self["course"])

    def assignment(self) -> tuple[Course, Assignment]:
        course = self.course()
        return course, course.assignment(self["assignment"])


Handler = Callable[[Call], object]


def route(method: str, path: str, handler: Handler, locked: bool = True) -> Route:
    """The handler runs on a thread, with the desk's lock unless it takes that itself. Its result is sent as JSON."""
    return Route(path, _endpoint(handler, locked), methods=[method])


def as_json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def _endpoint(handler: Handler, locked: bool) -> Callable[[Request], Awaitable[Response]]:
    def with_lock(call: Call) -> object:
        with call.desk.lock:
            return handler(call)

    async def endpoint(request: Request) -> Response:
        result = await run_in_threadpool(with_lock if locked else handler, Call(request, await request.body()))
        return result if isinstance(result, Response) else as_json(result)

    return endpoint
