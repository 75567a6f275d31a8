"""Who is who across a course's assignments. It follows the archive's rules, so that the two agree."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import asdict

from ownwords.app.courses import Assignment, File, Missing, Owner
from ownwords.archive import identity
from ownwords.model.document import Document


@dataclass(slots=True, eq=False)
class Student:
    id: str  # that of their first file, and their place among its writers
    name: str
    known_as: list[Document] = field(default_factory=list)  # without text
    files: dict[str, list[File]] = field(default_factory=dict)  # by the assignment's id

    @property
    def user_ids(self) -> tuple[str, ...]:
        return tuple(sorted({user for one in self.known_as for user in one.user_ids}))


def person(owner: Owner) -> Document:
    """An owner in the form that the archive's rules take."""
    return Document("", **asdict(owner))


def submissions(assignment: Assignment) -> dict[str, list[File]]:
    grouped = defaultdict(list)
    for file in assignment.files("submissions"):
        grouped[file.owner.submission].append(file)
    return grouped


def students(assignments: Sequence[Assignment]) -> list[Student]:
    """Everyone who handed something in. Group work is each member's."""
    everyone: list[Student] = []
    by_sign: dict[str, list[Student]] = defaultdict(list)
    for assignment in assignments:
        for files in submissions(assignment).values():
            for place, writer in enumerate(_writers(files[0].owner)):
                candidates = {student for sign in identity.signs(writer) for student in by_sign[sign]}
                student = _the_same(writer, candidates, assignment)
                if student is None:
                    everyone.append(student := Student(f"{files[0].id}-{place}", writer.student))
                student.known_as.append(writer)
                student.files.setdefault(assignment.contents.id, []).extend(files)
                for sign in identity.signs(writer):
                    by_sign[sign].append(student)
    return sorted(everyone, key=lambda student: identity.words(student.name))


def student(assignments: Sequence[Assignment], wanted: str) -> Student:
    for found in students(assignments):
        if found.id == wanted:
            return found
    raise Missing("This student is no longer in the course.")


def _writers(owner: Owner) -> Iterator[Document]:
    if len(owner.names) <= 1:
        yield person(owner)
    else:  # nothing says which of a group's ids is whose
        yield from (Document("", student=name, names=(name,)) for name in owner.names)


def _the_same(writer: Document, candidates: set[Student], assignment: Assignment) -> Student | None:
    """An id settles it. A name does only if one student bears it, and they have no other submission here."""
    found = [one for one in candidates if any(identity.same_id(writer, known) for known in one.known_as)]
    if not found:
        alike = [one for one in candidates if all(identity.same_person(writer, known) for known in one.known_as)]
        found = [one for one in alike if assignment.contents.id not in one.files] if len(alike) == 1 else []
    return found[0] if len(found) == 1 else None
