"""What a run of `grade` keeps of each student, so that the next marks only those who changed."""

import hashlib
import json
import shutil
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from grader.course.copying import Trace
from grader.course.gradebook import Line
from grader.course.records import Notice
from grader.course.release import Release, feedback_page
from grader.course.rulings import Rulings
from grader.course.statistics import Summary
from grader.course.term import Work
from grader.resources import PACKAGE, TEMPLATES

KEPT = ".outcomes"
_DIGEST_SIZE = 20


class Outcome(NamedTuple):
    line: Line
    marks: str  # rows of marks.csv
    notices: list[Notice]
    summary: Summary | None

    def packed(self, basis: bytes) -> bytes:
        """Nothing after a failure, so that it is tried again."""
        failed = any(notice.kind.endswith("-failed") for notice in self.notices)
        return b"" if failed else b"%s %s\n" % (basis, json.dumps(self).encode())

    @classmethod
    def unpacked(cls, packed: bytes) -> Outcome:
        line, marks, notices, summary = json.loads(packed.partition(b" ")[2])
        if summary:
            *plain, parts, mistakes, waiting, traces = summary
            rows = (tuple(map(tuple, each)) for each in (parts, mistakes, waiting))
            found = tuple(Trace(id, shown, tuple(map(tuple, v))) for id, shown, v in traces)
            summary = Summary._make((*plain, *rows, found))
        return cls(Line(*line), marks, [Notice(*each) for each in notices], summary)


def _contents(folder: Path, pattern: str = "*") -> list[tuple[str, int]]:
    files = sorted(each for each in folder.rglob(pattern) if each.is_file())
    return [(each.name, zlib.crc32(each.read_bytes())) for each in files]


_CODE = _contents(PACKAGE, "*.py")  # read now, since a server may run on through an upgrade


def bases(release: Release, rulings: Rulings, solutions: bool, work: Sequence[Work]) -> list[bytes]:
    """For each student, a digest of everything that their outcome and feedback depend on."""
    course = release.assignment.course_folder
    templates = _contents(TEMPLATES), course and _contents(course / "templates")
    papers = release.lines if release.manifest.versions else None
    spec = release.spec_file.read_bytes()
    shared = _digest(_CODE, templates, spec, papers, rulings.of(""), solutions)
    return [
        _digest(shared, id, release.students.get(id), release.lines.get(id), made, rulings.of(id))
        for id, made in work
    ]


def _digest(*values: object) -> bytes:
    return hashlib.blake2b(ascii(values).encode(), digest_size=_DIGEST_SIZE).hexdigest().encode()


class Earlier:
    """The outcomes in a folder of results. They stay on disk until they are wanted."""

    def __init__(self, results: Path) -> None:
        self._results = results
        self._places: dict[bytes, int] = {}
        if (results / KEPT).exists():
            with (results / KEPT).open("rb") as kept:
                for packed in kept:
                    self._places[packed[: 2 * _DIGEST_SIZE]] = kept.tell() - len(packed)

    def __contains__(self, basis: bytes) -> bool:
        return basis in self._places

    def carry_over(self, basis: bytes, folder: Path) -> Outcome | None:
        """Copy the student's feedback into `folder`. None if it or the outcome has been lost."""
        try:
            with (self._results / KEPT).open("rb") as kept:
                kept.seek(self._places[basis])
                outcome = Outcome.unpacked(kept.readline())
            if outcome.marks:
                old, new = (feedback_page(f, outcome.line.student) for f in (self._results, folder))
                shutil.copyfile(old, new)
        except FileNotFoundError, ValueError:
            return None
        return outcome
