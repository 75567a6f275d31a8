import os
import re
import socket
from urllib.parse import quote

import pytest
from running_app import App, Refused

from ownwords.intake import limits


@pytest.fixture
def app(shared_app):
    return shared_app


@pytest.fixture
def drop(app):
    assignment = app.assignment(app.course())
    return f"{assignment}/drops/{app.ask('POST', f'{assignment}/drops')['id']}"


def status(app, method="GET", path="courses", **changes):
    headers = {name: value for name, value in (app.headers | changes).items() if value is not None}
    return app.request(method, app.root + path, headers, b'{"name": "Art"}' if method == "POST" else None)[0]


def files(app):
    return sorted(path for path in app.folder.parent.rglob("*") if path.is_file())


def test_the_page_that_was_opened_is_answered(app):
    assert app.host.startswith("127.0.0.1:")
    assert [status(app), status(app, Origin=None), status(app, "POST")] == [200, 200, 200]


@pytest.mark.parametrize("path", ["", "courses", "assets/main.js", "nothing"])
@pytest.mark.parametrize("cookie", [None, "ownwords=", "ownwords=guess", "ownwords=é"])
def test_nothing_is_answered_without_the_secret(app, path, cookie):
    assert status(app, path=path, Cookie=cookie) == 403


@pytest.mark.parametrize("address", ["/", "/?secret=", "/?secret=guess", "/?secret=%ff"])
def test_a_wrong_secret_gets_no_cookie(app, address):
    code, headers, _ = app.request("GET", address, {})
    assert (code, headers["set-cookie"], headers["location"]) == (403, None, None)


def test_the_cookie_is_kept_from_scripts_and_from_other_local_servers(app):
    cookie = app.request("GET", app.address.partition(app.host)[2], {})[1]["set-cookie"]
    assert "HttpOnly" in cookie
    assert re.search(r"Path=/[0-9a-f]{16};", cookie)


def test_another_host_name_is_refused_even_with_the_secret(app):
    other = app.host.replace("127.0.0.1", "school.example")
    assert status(app, Host=other) == 403
    assert app.request("GET", app.address.partition(app.host)[2], {"Host": other})[0] == 403


@pytest.mark.parametrize("origin", [None, "null", "https://school.example", "http://127.0.0.1"])
def test_only_our_own_page_may_change_anything(app, origin):
    before = files(app)
    assert status(app, "POST", Origin=origin) == 403
    assert files(app) == before


def test_each_start_has_its_own_secret(app, tmp_path):
    with App(tmp_path) as other:
        assert status(other, Cookie=app.headers["Cookie"]) == 403


UNFIT = ["../../x.txt", "a/../../../x.txt", "/x.txt", "", ".", "a//x.txt", "x\0.txt"]
UNFIT_FOR_WINDOWS = ["..\\..\\x.txt", "C:x.txt", "NUL", "con.txt", "x.txt:stream", ".. /x.txt"]


@pytest.mark.parametrize("name", UNFIT + UNFIT_FOR_WINDOWS * (os.name == "nt"))
def test_no_files_name_leads_out_of_its_folder(app, drop, name):
    before = files(app)
    with pytest.raises(Refused, match=r"400.*cannot be used"):
        app.fetch("PUT", f"{drop}?name={quote(name)}", b"")
    assert files(app) == before


@pytest.mark.parametrize("name", ["..", "../../up", "/", "C:\\x", "NUL", ".hidden", "a" * 300, "<b>"])
def test_no_courses_or_assignments_name_leads_out_of_its_folder(app, name):
    before = set(files(app))
    assignment = app.assignment(app.course(name), name)
    made = sorted(len(path.relative_to(app.folder).parts) for path in set(files(app)) - before)
    assert made == [2, 4]
    assert app.ask("GET", assignment)["name"] == name[:120]


@pytest.mark.parametrize("path", ["assets/../course.json", "assets/%2e%2e%2fserver.py", ".ownwords/open.html"])
def test_no_address_is_taken_for_a_path(app, path):
    assert status(app, path=path) == 404


def test_a_students_page_is_kept_as_text_and_exports_are_never_shown(app):
    assignment = app.assignment(app.course("Pages"), files={"report.html": "<script>alert(1)</script><p>An essay."})
    assert list((app.folder / "Pages").rglob("*.html")) == []
    app.check(assignment)
    _, headers, _ = app.request("GET", f"{app.root}{assignment}/exports/report.html", app.headers)
    assert headers["content-disposition"].startswith("attachment")
    assert (headers["content-type"], headers["cache-control"]) == ("application/octet-stream", "no-store")


def test_a_file_past_the_limit_is_refused_before_it_is_sent(app, drop):
    with pytest.raises(Refused, match=r"413.*larger than 200 MB"):
        app.fetch("PUT", f"{drop}?name=film.mp4", headers={"Content-Length": str(limits.FILE_BYTES + 1)})


def test_a_port_that_is_taken_gets_a_message(tmp_path, capsys):
    from ownwords.cli import main

    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["app", str(tmp_path), "--no-browser", "--port", str(taken.getsockname()[1])]) == 1
    assert "cannot be used" in capsys.readouterr().err
