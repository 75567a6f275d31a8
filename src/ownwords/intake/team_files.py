"""A file of teams: a line for each team, or a row for each student with the name of their group."""

import re
from pathlib import Path

from ownwords.errors import UsageError
from ownwords.intake import headings, table_files
from ownwords.intake.disk import StrPath
from ownwords.intake.entry import Refused
from ownwords.readers.formats import WORKBOOKS
from ownwords.readers.plain import decode

Member = list[str]  # the ways in which the file names one student, the surest first

_TEAM = r"(?:lab |project )?(?:groups?|teams?|pair|bench|grupos?|equip[eo]|équipe|gruppe|groupe|gruppo|groep)"
_TEAM_HEADING = re.compile(rf"(?i){_TEAM}(?:[ _](?:name|number|no\.?))?")
_TEAM_LABEL = re.compile(rf"(?i)^(?:{_TEAM} ?\w+(?::|$)|\d{{1,3}}(?:[.):]|$))\s*")
_MEMBER_HEADING = re.compile(r"(?i)(?:student|member|partner|name) ?\w?")


def read_teams(path: StrPath) -> list[list[Member]]:
    file = Path(path).expanduser()
    try:
        rows = _rows(file.name, file.read_bytes())
    except OSError as error:
        raise UsageError(f"The file of teams {path} cannot be opened: {error.strerror}. Check its path.") from error
    except Refused as cause:
        raise UsageError(f"The file of teams {path} cannot be read. {cause}") from cause
    header = rows[0] if rows else []
    team = next((i for i, heading in enumerate(header) if _TEAM_HEADING.fullmatch(heading)), None)
    members = sum(bool(_MEMBER_HEADING.fullmatch(heading)) for heading in header)
    if team is not None and members < 2 and headings.known_headings(header[:team] + header[team + 1 :]):
        return _by_student(header, rows[1:], team)
    if members:
        rows = [[cell for i, cell in enumerate(row) if i != team] for row in rows[1:]]
    return [[[name] for cell in row if (name := _TEAM_LABEL.sub("", cell))] for row in rows]


def _rows(name: str, data: bytes) -> list[list[str]]:
    if name.lower().endswith(WORKBOOKS):
        rows = next(iter(table_files.sheets(name, data).values()))
    else:
        text = decode(data)
        # Names may hold commas, as "Hart, Zoe" does, if something else parts them.
        rows = table_files.csv_rows(text, next((mark for mark in "\t;" if mark in text), ","))
    return [[cell.strip() for cell in cells] for _, cells in rows]


def _by_student(header: list[str], rows: list[list[str]], team: int) -> list[list[Member]]:
    kinds = [headings.kind(heading) for heading in header]
    teams: dict[str, list[Member]] = {}
    for row in rows:
        facts = {kind: cell for kind, cell in reversed(list(zip(kinds, row, strict=False))) if cell}
        name = " ".join(facts[kind] for kind in ("given", "name", "family") if kind in facts)
        member = [alias for alias in (facts.get("email"), name or facts.get("login")) if alias]
        if member and team < len(row) and row[team]:
            teams.setdefault(row[team].casefold(), []).append(member)
    return list(teams.values())
