"""The real app in a process of its own, and a client that asks it what its page would."""

import http.client
import json
import re
import subprocess
import sys
import time
from urllib.parse import quote, urlsplit

COMMAND = [sys.executable, "-m", "ownwords"]


class Refused(Exception):
    def __init__(self, status, content):
        super().__init__(f"{status}: {content.decode()}")
        self.status = status


class App:
    def __init__(self, folder, *options, command=COMMAND, **popen):
        self.folder = folder
        words = [*command, "app", str(folder), "--no-browser", *options]
        self.process = subprocess.Popen(words, stdout=subprocess.PIPE, encoding="utf-8", **popen)
        self.address = re.search(r"http://\S+", self.process.stdout.readline())[0]
        self.host = urlsplit(self.address).netloc
        _, headers, _ = self.request("GET", self.address.removeprefix(f"http://{self.host}"), {})
        self.root = headers["location"]
        self.headers = {"Cookie": headers["set-cookie"].partition(";")[0], "Origin": f"http://{self.host}"}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def request(self, method, path, headers, body=None):
        connection = http.client.HTTPConnection(self.host, timeout=300, blocksize=1 << 20)
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response.status, response.headers, response.read()
        finally:
            connection.close()

    def fetch(self, method, path, body=None, headers=None):
        status, _, content = self.request(method, self.root + path, self.headers | (headers or {}), body)
        if status != 200:
            raise Refused(status, content)
        return content

    def ask(self, method, path, body=None, headers=None):
        return json.loads(self.fetch(method, path, body and json.dumps(body), headers))

    def course(self, name="History", exact=True):
        path = f"courses/{self.ask('POST', 'courses', {'name': name})['id']}"
        self.ask("PATCH", path, {"exact": exact})
        return path

    def assignment(self, course, name="Essay", files=None):
        path = f"{course}/assignments/{self.ask('POST', f'{course}/assignments', {'name': name})['id']}"
        if files:
            self.add(path, files)
        return path

    def add(self, assignment, files, kind="submissions", **reading):
        """`files` maps names to texts, bytes or open files. Returns the job."""
        drop = f"{assignment}/drops/{self.ask('POST', f'{assignment}/drops')['id']}"
        for name, content in files.items():
            self.fetch("PUT", f"{drop}?name={quote(name)}", content.encode() if isinstance(content, str) else content)
        self.ask("POST", drop, {"kind": kind, **reading})
        return self.wait(assignment)[-1]

    def check(self, assignment):
        """Returns report.json."""
        self.ask("POST", f"{assignment}/check")
        assert [job["error"] for job in self.wait(assignment) if job["error"] and job["purpose"] != "read"] == []
        return self.report(assignment)

    def report(self, assignment):
        return self.ask("GET", f"{assignment}/exports/report.json")

    def jobs(self, path):
        return self.ask("GET", "/".join([*path.split("/")[:2], "jobs"]))

    def wait(self, path, until=lambda jobs: all(job["finished"] for job in jobs)):
        deadline = time.monotonic() + 900
        while not until(jobs := self.jobs(path)):
            assert time.monotonic() < deadline, jobs
            time.sleep(0.05)
        return jobs

    def owners(self, assignment):
        return {file["path"]: file["owner"]["student"] for file in self.ask("GET", assignment)["files"]}
