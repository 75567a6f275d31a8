"""Files from the browser. Those of one drop are streamed to disk, read together, and then deleted."""

import re
from pathlib import Path
from typing import Literal

from msgspec import Struct, field
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ownwords.app import disk
from ownwords.app.courses import Kind, Missing, Shares, new_id
from ownwords.app.jobs import Job
from ownwords.app.web import ASSIGNMENT, Call, as_json, route
from ownwords.errors import OwnwordsError, UsageError
from ownwords.intake import limits

_DROPS = ASSIGNMENT + "/drops"
_DROP = _DROPS + "/{drop}"


class TooLarge(OwnwordsError):
    pass


class _Reading(Struct):
    kind: Kind | Literal["teams"]
    shares: Shares = "everything"  # for teams
    text_column: str | None = None
    too_large: list[str] = field(default_factory=list)  # not sent, and listed as unreadable as `check` would


def begin(call: Call) -> object:
    drop = call.assignment()[0].incoming / new_id()
    drop.mkdir(parents=True)
    return {"id": drop.name, "largest_file": limits.FILE_BYTES, "largest_zip": limits.UNPACKED_BYTES}


async def receive(request: Request) -> Response:
    name = request.query_params.get("name", "")
    largest = limits.UNPACKED_BYTES if name.lower().endswith(".zip") else limits.FILE_BYTES
    refusal = TooLarge(f"{name} is larger than {largest // limits.MB:,} MB, the limit. Save a smaller copy.")
    if int(request.headers.get("content-length", 0)) > largest:
        raise refusal
    target = disk.inside(await run_in_threadpool(_folder, Call(request)), name)
    target.parent.mkdir(parents=True, exist_ok=True)
    if target.exists():
        raise UsageError(f"Two of these files are called {name}. Add one, and then the other.")
    try:
        with target.open("xb") as file:
            async for chunk in request.stream():
                if file.tell() + len(chunk) > largest:
                    raise refusal
                await run_in_threadpool(file.write, chunk)
    except BaseException:
        target.unlink(missing_ok=True)
        raise
    return as_json(None)


def read(call: Call) -> None:
    drop, reading = _folder(call), call.body(_Reading)
    job = Job(call["course"], call.assignment()[1].contents.id, "read")
    if reading.kind == "teams":
        call.desk.read_teams(job, reading.shares, drop)
    else:
        call.desk.read(job, reading.kind, sorted(drop.iterdir()), reading.text_column or None, reading.too_large, drop)


def _folder(call: Call) -> Path:
    drop = call.course().incoming / call["drop"]
    if not (re.fullmatch("[0-9a-f]+", call["drop"]) and drop.is_dir()):
        raise Missing("Adding these files was interrupted. Add them again.")
    return drop


ROUTES = [
    route("POST", _DROPS, begin),
    Route(_DROP, receive, methods=["PUT"]),
    route("POST", _DROP, read),
    route("DELETE", _DROP, lambda call: disk.erase(_folder(call))),
]
