"""From a spec and a roster to a release. Running it again adds only what is missing."""

import secrets
from dataclasses import dataclass
from itertools import count, islice, product
from os import PathLike
from string import ascii_uppercase

from grader.course.corrections import check_only_marking_differs
from grader.course.papers import Setter
from grader.course.release import Format, Manifest, Release
from grader.course.roster import Roster, Student, id_key, read_roster
from grader.errors import InputError, listed
from grader.files import write_whole
from grader.spec.loading import SECRET_FILE, Assignment, load
from grader.workflows.handing_out import write_out
from grader.workflows.progress import Progress, silently
lazy from grader.documents.exam import exam_files

MAX_VERSIONS = 100_000
MAX_VERSIONS_IN_ONE_PDF = 100


@dataclass(frozen=True)
class Generated:
    release: Release
    added: int
    kept: int
    notes: tuple[str, ...]


def generate(
    spec: str | PathLike[str],
    out: str | PathLike[str],
    *,
    roster: str | PathLike[str] | None = None,
    versions: int | None = None,
    seed: str | None = None,
    format: Format | None = None,
    progress: Progress = silently,
) -> Generated:
    """Give `roster` for a paper each, or `versions` for labelled versions of a paper exam."""
    if (roster is None) == (versions is None):
        raise InputError("give either a roster or a number of versions")
    setter = _checked(load(spec))
    enrolled = _versions(versions or 0) if roster is None else read_roster(roster)
    notes = [*enrolled.notes, *setter.assignment.notes]
    release = Release(out)
    _check_destination(release)
    with release.locked():
        if release.exists and release.lines:
            _check_same_terms(release, seed, format, versions is not None)
            if _adopt(release, setter):
                notes.append("the corrected spec now marks this release; handouts are unchanged")
            enrolled = _merged(release.roster, enrolled, notes)
            release.store_roster(enrolled)
        else:
            secret = _course_secret(setter.assignment) if seed is None else seed
            release.create(Manifest(secret, format or "html", roster is None), setter, enrolled)
        kept = len(release.lines)
        write_out(release, progress)
        if release.manifest.versions:
            _write_exam(release, notes)
    return Generated(release, len(release.lines) - kept, kept, tuple(notes))


def adopt_spec(release: Release, spec: str | PathLike[str]) -> bool:
    """Mark the release by a corrected spec from now on; whether it differs. Hold the lock."""
    changed = _adopt(release, _checked(load(spec)))
    if changed:
        write_out(release)
    return changed


def _checked(assignment: Assignment) -> Setter:
    setter = Setter(assignment)
    setter.check()
    return setter


def _adopt(release: Release, setter: Setter) -> bool:
    stored, edited = release.assignment, setter.assignment
    check_only_marking_differs(stored, edited)
    if stored.texts == edited.texts:
        release.setter = setter  # the same, with its trial draws already made
        return False
    release.store_spec(setter)
    return True


def _versions(number: int) -> Roster:
    if not 1 <= number <= MAX_VERSIONS:
        raise InputError(f"the number of versions must be from 1 to {MAX_VERSIONS:,}")
    labels = ("".join(each) for size in count(1) for each in product(ascii_uppercase, repeat=size))
    return Roster(tuple(map(Student, islice(labels, number))), (), {"lms": None})


def _course_secret(assignment: Assignment) -> str:
    folder = assignment.course_folder
    if folder and (folder / SECRET_FILE).is_file():
        if secret := (folder / SECRET_FILE).read_text(encoding="utf-8-sig").strip():
            return secret
        raise InputError("this file is empty; restore it, or delete it", folder / SECRET_FILE)
    return secrets.token_hex(16)


def _check_destination(release: Release) -> None:
    if release.path.is_file():
        raise InputError("this is a file; name a folder for the release", release.path)
    if any((release.path / "students").glob("*")) and not (release.exists and release.lines):
        message = "this folder has students' files but no record of them; choose another folder"
        raise InputError(message, release.path)


def _check_same_terms(
    release: Release, seed: str | None, format: Format | None, versions: bool
) -> None:
    manifest = release.manifest
    differences = {
        "with another seed or secret": seed not in (None, manifest.secret),
        f"with {manifest.handouts} handouts": format not in (None, manifest.handouts),
        "as versions" if manifest.versions else "from a roster": versions != manifest.versions,
    }
    for how in (how for how, differs in differences.items() if differs):
        message = f"this release was made {how}, and its papers may be in students' hands"
        raise InputError(f"{message}; generate into a new folder", release.path)


def _merged(before: Roster, now: Roster, notes: list[str]) -> Roster:
    """Nobody is removed, and an id keeps the spelling that its paper was drawn with."""
    earlier = {id_key(student.id): student for student in before.students}
    students = []
    for student in now.students:
        old = earlier.pop(id_key(student.id), student)
        aliases = tuple(dict.fromkeys((*old.aliases, *student.aliases)))
        students.append(
            Student(old.id, student.name or old.name, student.email or old.email, aliases)
        )
    if earlier:
        ids = listed(student.id for student in earlier.values())
        notes.append(f"not on this roster, but kept with their papers: {ids}")
    source = now.source if now.source["lms"] or not before.source["lms"] else before.source
    return Roster((*students, *earlier.values()), now.notes, source)


def _write_exam(release: Release, notes: list[str]) -> None:
    if len(release.students) > MAX_VERSIONS_IN_ONE_PDF:
        notes.append(f"no combined PDF is made for over {MAX_VERSIONS_IN_ONE_PDF} versions")
        return
    for name, content in exam_files([release.booklet(v) for v in release.students]).items():
        write_whole(release.instructor / name, content)
