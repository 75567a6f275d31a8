"""Sakai: `Assignment/Family, Given(login)/Submission attachment(s)/Essay.docx`, or flat with `_` in place of `/`.

Beside the attachments are a typed answer, a time stamp and the teacher's feedback. Only folders' names are translated.
"""

import re
from collections import Counter, defaultdict
from contextlib import suppress
from datetime import UTC, datetime

from ownwords.intake.entry import Entry, Owner

_OWN_FILES = r"(?:timestamp|comments|members)\.txt|feedbackText\.html"
_TYPED = r"[^/]*submissionText\.html"
MARK = rf"\)[/_](?:{_OWN_FILES}|{_TYPED}|Submission attachment)"
_PATH = r"(?P<root>(?:[^/]*/)*?)(?P<who>(?P<name>[^/]+?) ?\((?P<login>[^/()]+)\))[/_](?P<rest>{})"
_SIGN = _PATH.format(rf"timestamp\.txt|feedbackText\.html|{_TYPED}|Submission attachment.*")
_FEEDBACK = (
    r"(?i)[^/_]*(?:feedback|com+entari|commentaire|retroalim|rétroaction|återkoppling|フィードバック|反馈)[^/_]*[/_]"
)


def claim(entries: list[Entry]) -> None:
    roots = {match["root"] for entry in entries if (match := re.fullmatch(_SIGN, entry.path))}
    for root in roots:
        students = defaultdict(list)
        for entry in entries:
            if not entry.path.startswith(root) or entry.owner:
                continue
            inside = entry.path.removeprefix(root)
            if re.fullmatch(r"grades\.(?:csv|xlsx?)", inside):
                entry.bookkeeping = True
            elif (match := re.fullmatch(_PATH.format(".+"), inside)) and not match["root"]:
                students[match["name"], match["login"]].append((entry, match["rest"]))
        logins = Counter(login for _, login in students)
        for (name, login), files in students.items():
            _claim(files, _owner(name, login, anonymous=logins[login] > 1))


def _owner(name: str, login: str, anonymous: bool) -> Owner:
    """Anonymous marking puts the submission's id first, and one word for everybody in brackets."""
    if anonymous:
        return Owner(f"sakai:{name}", name)
    name = " ".join(reversed(name.split(", ", 1)))
    return Owner(f"sakai:{login}", name, (name,), (f"sakai:{login}",))


def _claim(files: list[tuple[Entry, str]], owner: Owner) -> None:
    stamps = [_time(entry.peek()) for entry, rest in files if rest == "timestamp.txt"]
    for entry, rest in files:
        entry.owner = owner._replace(submitted=stamps[0] if stamps else None)
        teachers = re.fullmatch(_OWN_FILES, rest) or re.match(_FEEDBACK, rest)
        entry.bookkeeping = bool(teachers or (re.fullmatch(_TYPED, rest) and entry.is_blank_page()))


def _time(stamp: bytes) -> str | None:
    """Written as 20260303094107000, or by later versions as 2026-03-03T09:41:07Z."""
    with suppress(ValueError):
        digits = re.sub(rb"\D", b"", stamp[:40])[:14].decode()
        return datetime.strptime(digits, "%Y%m%d%H%M%S").replace(tzinfo=UTC).isoformat()
    return None
