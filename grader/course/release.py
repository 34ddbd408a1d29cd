"""A release: the folder that holds what was handed out. docs/releases.md gives the format."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Literal

lazy from filelock import FileLock, Timeout

from grader.course import stored_spec
from grader.course.papers import Booklet, Paper, Setter
from grader.course.roster import Roster, Student, folder_name
from grader.errors import InputError, did_you_mean
from grader.files import write_whole
from grader.spec.loading import Assignment

FORMAT = 1

Format = Literal["html", "pdf"]


@dataclass(frozen=True)
class Manifest:
    secret: str
    handouts: Format
    versions: bool  # a paper exam, whose "students" are the versions A, B and so on


def feedback_page(results: Path, student: str) -> Path:
    """`results` is a release's folder of them, or the one being written to replace it."""
    return results / "feedback" / f"{folder_name(student)}.html"


class Release:
    """Each part is read when first needed."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path)
        self.instructor = self.path / "instructor"
        self.results = self.path / "results"
        self._manifest = self.instructor / "release.json"
        self.spec_file = self.instructor / "spec.json"
        self._roster = self.instructor / "roster.json"
        self._papers = self.instructor / "papers"

    @classmethod
    def open(cls, path: str | PathLike[str]) -> Release:
        release = cls(path)
        if not release.exists:
            raise InputError("this is not a release; `grader generate` makes one", path)
        _ = release.manifest  # refuse a newer format before anything is written
        return release

    def __reduce__(self) -> tuple[Any, ...]:
        return Release, (self.path,)  # a worker process reads what it needs for itself

    @property
    def exists(self) -> bool:
        return self._manifest.is_file()

    def stamp(self) -> object:
        """Changes when the spec, the roster or a paper does."""
        stats = self.spec_file.stat(), self._roster.stat()
        papers = sum(name.endswith(".jsonl") for name in os.listdir(self._papers))  # noqa: PTH208
        return [(each.st_ino, each.st_mtime_ns, each.st_size) for each in stats], papers

    def folder_of(self, student: str) -> Path:
        return self.path / "students" / folder_name(student)

    def solution_of(self, student: str) -> Path:
        return self.instructor / "solutions" / f"{folder_name(student)}.{self.manifest.handouts}"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold off other commands that write to this release."""
        self.instructor.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            with FileLock(self.instructor / ".lock", timeout=0):
                yield
        except Timeout:
            message = "another grader command is using this release; try again when it ends"
            raise InputError(message, self.path) from None

    @contextmanager
    def _reading(self, path: Path) -> Iterator[None]:
        try:
            yield
        except ValueError, KeyError, TypeError, FileNotFoundError:
            raise InputError("this file is damaged or missing; restore a backup", path) from None

    @cached_property
    def manifest(self) -> Manifest:
        with self._reading(self._manifest):
            record = json.loads(self._manifest.read_bytes())
            if record["format"] > FORMAT:
                raise InputError("a newer grader made this release; upgrade to open it", self.path)
            return Manifest(record["secret"], record["handouts"], record["versions"])

    @cached_property
    def assignment(self) -> Assignment:
        with self._reading(self.spec_file):
            return stored_spec.restore(self.spec_file)

    @cached_property
    def setter(self) -> Setter:
        return Setter(self.assignment)

    @cached_property
    def roster(self) -> Roster:
        """Everyone who was ever enrolled."""
        with self._reading(self._roster):
            record: dict[str, Any] = json.loads(self._roster.read_bytes())
            students = (
                Student(i, name, mail, tuple(more)) for i, name, mail, more in record["students"]
            )
            return Roster(tuple(students), (), record["source"])

    @cached_property
    def students(self) -> Mapping[str, Student]:
        """Those who have a paper, by id."""
        return {each.id: each for each in self.roster.students if each.id in self.lines}

    @cached_property
    def lines(self) -> dict[str, str]:
        """Each student's latest paper, still as JSON, since a large class would not fit parsed."""
        lines = {}
        read_id = json.JSONDecoder().raw_decode
        for path in sorted(self._papers.glob("*.jsonl")):
            with self._reading(path):
                for line in path.read_text(encoding="ascii").splitlines():
                    lines[read_id(line, 1)[0]] = line
        return lines

    def paper(self, student: str) -> Paper:
        if student not in self.lines:
            fix = did_you_mean(student, list(self.lines)[:2000])
            raise InputError(f"no student has the id '{student}'{fix}", self.path)
        with self._reading(self._papers):
            return Paper.from_line(self.lines[student])

    def booklet(self, student: str) -> Booklet:
        return self.setter.booklet(self.paper(student), self.students[student])

    def create(self, manifest: Manifest, setter: Setter, roster: Roster) -> None:
        """The manifest comes last: until it is there, this is not a release."""
        self.store_spec(setter)
        self.store_roster(roster)
        write_whole(self._manifest, json.dumps({"format": FORMAT, **vars(manifest)}, indent=1))
        self.manifest = manifest

    def store_spec(self, setter: Setter) -> None:
        stored_spec.store(setter.assignment, self.spec_file)
        self.assignment, self.setter = setter.assignment, setter

    def store_roster(self, roster: Roster) -> None:
        rows = [[s.id, s.name, s.email, s.aliases] for s in roster.students]
        write_whole(self._roster, json.dumps({"students": rows, "source": roster.source}))
        self.roster = roster
        vars(self).pop("students", None)

    def store_papers(self, lines: Mapping[str, str]) -> None:
        """Files are only ever added, so a reissued student's earlier paper stays on record."""
        last = max((int(path.stem) for path in self._papers.glob("[0-9]*.jsonl")), default=0)
        write_whole(self._papers / f"{last + 1:06}.jsonl", "\n".join(lines.values()) + "\n")
        self.lines.update(lines)
        vars(self).pop("students", None)
