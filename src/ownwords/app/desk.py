"""The folder that the app was started on, and the jobs that it runs there."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from ownwords.app import adding, archiving, disk, roster, work
from ownwords.app.courses import (
    COURSE_FILE,
    Assignment,
    Check,
    Course,
    Kind,
    Missing,
    Shares,
    Team,
    marked_folders,
    new_id,
    now,
)
from ownwords.app.jobs import Job, Jobs
from ownwords.errors import OwnwordsError, UsageError
from ownwords.intake import limits
from ownwords.intake.entry import printable
from ownwords.model.document import Document


class Desk:
    """Whoever reads or changes a course holds `lock`. A job's process writes only reports and the archive."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lock = threading.RLock()
        self.jobs = Jobs()
        self.is_report = (folder / "report.html").is_file() and not marked_folders(folder, COURSE_FILE)
        self._tidy()

    def courses(self) -> tuple[list[Course], list[str]]:
        """Newest first, and why any others cannot be opened."""
        courses: dict[str, Course] = {}
        faults = []
        for folder in marked_folders(self.folder, COURSE_FILE):
            try:
                course = Course.open(folder)
                if course.settings.id in courses:  # the teacher has copied its folder
                    course.settings.id = new_id()
                    course.save()
                courses[course.settings.id] = course
            except (OwnwordsError, OSError) as error:
                faults.append(str(error))
        return sorted(courses.values(), key=lambda course: course.settings.created, reverse=True), faults

    def course(self, wanted: str) -> Course:
        for course in self.courses()[0]:
            if course.settings.id == wanted:
                return course
        raise Missing("This course is no longer here.")

    @contextmanager
    def undisturbed(self, wanted: str) -> Iterator[Course]:
        """The course while no job uses its files, to move or erase some. Only the archive's update is waited for."""
        while True:
            with self.lock:
                active = self.jobs.active(wanted)
                if not active:
                    yield self.course(wanted)
                    return
            if any(job.purpose != "archive" for job in active):
                raise UsageError("ownwords is still working on this course. Wait for it to finish, or cancel it.")
            time.sleep(0.1)

    def read(
        self,
        job: Job,
        kind: Kind,
        paths: Sequence[Path],
        text_column: str | None = None,
        too_large: Sequence[str] = (),
        drop: Path | None = None,
    ) -> None:
        """Add files to an assignment. `drop` is the folder of their upload, which goes once they are read."""

        def steps(job: Job) -> None:
            with self._using_up(drop):
                documents = job.in_child(partial(work.read, paths, kind, text_column))
            documents += [_too_large(printable(name)) for name in too_large]
            if not documents:
                raise UsageError("No files were found in what you added.")
            with self.lock:
                added = adding.add(self._subject(job)[1], kind, documents)
            if repeated := len(documents) - added:
                job.notes.append(f"{added:,} new, and {repeated:,} already here.")

        self.jobs.start(job, steps)

    def read_teams(self, job: Job, shares: Shares, drop: Path) -> None:
        def steps(job: Job) -> None:
            with self._using_up(drop):
                with self.lock:
                    assignment = self._subject(job)[1]
                teams = job.in_child(partial(work.teams, assignment, drop))
            with self.lock:
                assignment = self._subject(job)[1]
                roster.add_teams(assignment, [Team(sorted(keys), shares) for keys in teams])
                assignment.save()

        self.jobs.start(job, steps)

    @contextmanager
    def _using_up(self, drop: Path | None) -> Iterator[None]:
        try:
            yield
        finally:
            with self.lock:
                if drop:
                    disk.erase(drop)

    def check(self, course: Course, assignment: Assignment, anonymise: bool = False) -> None:
        job = Job(course.settings.id, assignment.contents.id, "anonymise" if anonymise else "check")

        def same(other: Job) -> bool:
            return (other.course, other.assignment, other.purpose) == (job.course, job.assignment, job.purpose)

        if not any(same(other) and not other.cancelled for other in self.jobs.active(job.course)):  # as in two tabs
            self.jobs.forget(same)
            self.jobs.start(job, self._anonymise if anonymise else self._check)

    def _check(self, job: Job) -> None:
        with self.lock:
            course, assignment = self._subject(job)
        job.in_child(partial(work.check, course, assignment, anonymise=False))
        with self.lock:
            checked = self._subject(job)[1]
            checked.contents.check = Check(now(), roster.digest(course, assignment))
            checked.save()
            disk.erase(checked.anonymised / "report")
        # The teacher need not wait for the archive.
        self.jobs.start(Job(job.course, job.assignment, "archive"), self._archive)

    def _anonymise(self, job: Job) -> None:
        with self.lock:
            course, assignment = self._subject(job)
        job.in_child(partial(work.check, course, assignment, anonymise=True))

    def _archive(self, job: Job) -> None:
        with self.lock:
            course = self.course(job.course)
        job.in_child(partial(archiving.update, course))

    def _subject(self, job: Job) -> tuple[Course, Assignment]:
        course = self.course(job.course)
        return course, course.assignment(job.assignment)

    def _tidy(self) -> None:
        """Remove what a killed server left half written or half erased."""
        disk.tidy(self.folder)
        for course in self.courses()[0]:
            with suppress(OSError):  # a file that is open in another program must not keep the app from starting
                disk.erase(course.incoming)
                assignments = course.folder / "assignments"
                for folder in (course.folder, assignments, *assignments.glob("*/"), *assignments.glob("*/anonymised")):
                    disk.tidy(folder)


def _too_large(name: str) -> Document:
    return Document(name, student=name, submission=name, status="unreadable", reason=limits.TOO_LARGE)
