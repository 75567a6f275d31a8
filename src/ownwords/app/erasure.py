"""Erase a student or an assignment from everything in a course's folder that was made from their work.

They stay listed until the last step, so an erasure that is cut short can be seen and done again.
"""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

from ownwords.app import archiving, decision_file, disk, roster
from ownwords.app.courses import Assignment, Course, File
from ownwords.app.students import Student, students
from ownwords.archive import identity
from ownwords.intake.reports import CACHE
from ownwords.report.decisions import Entry
from ownwords.report.identity import digests
from ownwords.report.tables import as_csv

_BLANK = "[erased]"


def erase_student(course: Course, student: Student) -> list[Assignment]:
    """Returns the assignments whose reports went, and should be made again."""
    assignments = course.assignments()
    files = [file for theirs in student.files.values() for file in theirs]
    cited = [one for one in assignments if one.contents.id in student.files or _cites(one, files)]
    classmates = [other for other in students(assignments) if other.id != student.id]
    if named := [one for one in assignments if one.contents.id in student.files and _is_named_after(one, student)]:
        cited = assignments  # any report may give that assignment's name
    _erase_traces(course, files, cited, _name_pattern(student, classmates))
    for assignment in named:
        course.rename_assignment(assignment, "Assignment")
    labels = {assignment.label for assignment in course.assignments()}
    archiving.remove(course, lambda document: document.label not in labels)
    for assignment in course.assignments():
        roster.remove(assignment, {file.id for file in files})
    return [assignment for assignment in cited if assignment.contents.check]


def erase_assignment(course: Course, assignment: Assignment) -> list[Assignment]:
    """Any other report may quote it, or judge a style by it."""
    others = [one for one in course.assignments() if one.contents.id != assignment.contents.id]
    cited = others if assignment.contents.check else []
    _erase_traces(course, assignment.files("submissions"), cited, None)
    disk.erase(assignment.folder)
    return [one for one in cited if one.contents.check]


def _erase_traces(course: Course, files: list[File], cited: Sequence[Assignment], name: re.Pattern[str] | None) -> None:
    disk.erase(course.incoming)
    for assignment in cited:
        assignment.contents.erasures += 1
        assignment.save()
        disk.erase(assignment.report)
    traces = _Traces.of(course, files)
    for assignment in course.assignments():
        disk.erase(assignment.report / CACHE)
        disk.erase(assignment.anonymised / "report")
        _erase_from_key(assignment, files)
        if assignment.decisions.exists():
            entries = [left for entry in decision_file.load(assignment.decisions) if (left := traces.without(entry))]
            decision_file.replace(assignment.decisions, [_blanked(entry, name) for entry in entries])
    # Their owner or label may have been corrected since they were archived; another's twin is added again later.
    places = {(file.path, file.sha256) for file in files}
    archiving.remove(course, lambda document: (document.path, document.sha256) in places)


def _is_named_after(assignment: Assignment, student: Student) -> bool:
    """It takes its name from what was dropped, which may have been one student's folder."""
    return set(identity.words(student.name)) <= set(identity.words(assignment.contents.name))


def _cites(assignment: Assignment, files: Sequence[File]) -> bool:
    content = b"".join(path.read_bytes() for path in assignment.report.rglob("*report.json"))  # half-saved ones too
    lost = assignment.contents.check is not None and not content
    return lost or any(file.sha256 and file.sha256.encode() in content for file in files)


@dataclass(frozen=True, slots=True)
class _Traces:
    """How decisions know the erased files: by content, which a classmate's copy may share."""

    contents: set[str]
    owners: set[str]  # of no other file. An answer's content changes when another of its student's is left out
    staying: set[tuple[str, str]]  # the content and owner of every other file

    @classmethod
    def of(cls, course: Course, files: Sequence[File]) -> "_Traces":
        erased, traces = {file.id for file in files}, cls(set(), set(), set())
        for assignment in course.assignments():
            texts = assignment.texts()
            documents = [roster.corrected(file, texts) for file in assignment.contents.files]
            for file, known in zip(assignment.contents.files, digests(documents, anonymised=False), strict=True):
                if file.id in erased:
                    traces.owners.add(known["owner"])
                for content in (known["text"], known["bytes"]):
                    if file.id in erased:
                        traces.contents.add(content)
                    else:
                        traces.staying.add((content, known["owner"]))
        traces.owners.difference_update(owner for _, owner in traces.staying)
        return traces

    def without(self, entry: Entry) -> Entry | None:
        """A decision on several stays for the others. A note goes, since it may speak of anyone in its case."""
        others = [holder for holder in entry["holders"] if not self._erased(holder)]
        if len(others) == len(entry["holders"]):
            return entry
        if entry["field"] == "status" and len({holder["owner"] for holder in others}) > 1:
            return entry | {"holders": others}
        return None

    def _erased(self, holder: dict[str, str]) -> bool:
        if holder["owner"] in self.owners:
            return True
        contents = (holder["text"], holder["bytes"])
        return any(one in self.contents and (one, holder["owner"]) not in self.staying for one in contents)


def _name_pattern(student: Student, classmates: Sequence[Student]) -> re.Pattern[str] | None:
    """The student's name, and each part of it that no classmate bears."""
    borne = {word for other in classmates for word in (other.name, *re.findall(r"\w+", other.name))}
    names = {name for known in student.known_as for name in known.names}
    parts = {part for name in names for part in re.findall(r"\w{3,}", name)}
    wanted = sorted((names | parts) - borne, key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, wanted))})\b", re.IGNORECASE) if wanted else None


def _blanked(entry: Entry, name: re.Pattern[str] | None) -> Entry:
    """A note on other students' case may still name this one."""
    return entry | {"value": name.sub(_BLANK, entry["value"])} if name and entry["field"] != "status" else entry


def _erase_from_key(assignment: Assignment, files: Sequence[File]) -> None:
    """The key keeps its other rows, which a report that was passed on still needs."""
    if not assignment.key.exists():
        return
    with assignment.key.open(encoding="utf-8-sig", newline="") as stream:
        header, *rows = csv.reader(stream)
    column, paths = header.index("file"), tuple(f"/{file.path}" for file in files)
    kept = [row for row in rows if not ("/" + row[column].removeprefix("'")).endswith(paths)]
    disk.write(assignment.key, as_csv(header, kept))
