"""From a release to a file that another system takes."""

import secrets
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Literal, get_args

from grader.course.papers import Booklet, Paper, Setter
from grader.course.release import Release
from grader.errors import InputError, did_you_mean, listed
from grader.exports import canvas, fresh, moodle, practice
from grader.exports.archive import new_folder, new_zip
from grader.exports.boxes import Boxes, EssayBox, boxes_of, with_lines_split
from grader.exports.limits import Limits
from grader.files import replacing
from grader.questions.sheet import build_sheet
from grader.spec.loading import load
from grader.workflows.parallel import in_chunks
from grader.workflows.progress import Progress, silently
lazy from grader.exports import gradescope

Target = Literal["moodle", "canvas", "gradescope", "practice"]

PRACTICE_VARIANTS = 20
MAX_PRACTICE_VARIANTS = 1000


@dataclass(frozen=True)
class Exported:
    path: Path
    count: int  # of papers, or of practice pages
    notes: tuple[str, ...]  # what to do in the other system
    limits: tuple[str, ...]  # what it cannot express, and which answers that touches


def export(
    source: str | PathLike[str],
    to: Target,
    out: str | PathLike[str],
    *,
    variants: int | None = None,
    seed: str | None = None,
    include_fixed: bool = False,
    progress: Progress = silently,
) -> Exported:
    """`source` is a release. For practice, which alone takes the options, it may be a spec."""
    if to not in get_args(Target):
        raise InputError(f"cannot export to '{to}'{did_you_mean(to, get_args(Target))}")
    path = Path(out)
    _check_outside_releases(path)
    if to == "practice":
        count = PRACTICE_VARIANTS if variants is None else variants
        return _practice(source, path, count, seed, include_fixed, progress)
    if variants is not None or seed is not None or include_fixed:
        raise InputError(f"--variants, --seed and --include-fixed are for practice, not for {to}")
    suffix = ".xml" if to == "moodle" else ".zip"
    if path.is_dir() or path.suffix.lower() != suffix:
        raise InputError(f"{to.capitalize()} takes a file whose name ends in {suffix}", path)
    release = Release.open(source)
    if not release.students:
        raise InputError("this release has no papers yet; run `grader generate` again", source)
    if to == "gradescope":
        return _gradescope(release, path)
    return (_moodle if to == "moodle" else _canvas)(release, path, progress)


def _check_outside_releases(path: Path) -> None:
    resolved = path.resolve()
    for folder in (resolved, *resolved.parents):
        if folder.name.casefold() == "students" and Release(folder.parent).exists:
            message = "an export holds answers, so it cannot go among the students' files"
            raise InputError(message, path)


@dataclass
class _Batch:
    content: Any
    limits: Limits = field(default_factory=Limits)
    marks: dict[str, float] = field(default_factory=dict)  # by problem, without its essays


@dataclass
class _Job:
    release: Release

    def __call__(self, students: Sequence[str]) -> _Batch:
        booklets = [self.release.booklet(student) for student in students]
        booklets = [replace(b, sheets=tuple(map(with_lines_split, b.sheets))) for b in booklets]
        sheets = [sheet for booklet in booklets for sheet in booklet.sheets]
        boxes = boxes_of(sheets)
        in_turn = iter(boxes)
        batch = _Batch(self.write(booklets, [[next(in_turn) for _ in b.sheets] for b in booklets]))
        for sheet, own in zip(sheets, boxes, strict=True):
            batch.limits.add(sheet, own)
            if sheet.problem.id not in batch.marks:
                marked = [b for each in own.values() for b in each if not isinstance(b, EssayBox)]
                if marked:
                    batch.marks[sheet.problem.id] = float(sum(box.points for box in marked))
        return batch

    def write(self, booklets: Sequence[Booklet], boxes: Sequence[Sequence[Boxes]]) -> Any:
        raise NotImplementedError


class _MoodleJob(_Job):
    @cached_property
    def writer(self) -> moodle.Moodle:
        return moodle.Moodle(self.release.assignment)

    def write(self, booklets: Sequence[Booklet], boxes: Sequence[Sequence[Boxes]]) -> bytes:
        return self.writer.questions(booklets, boxes)


class _CanvasJob(_Job):
    @cached_property
    def writer(self) -> canvas.Canvas:
        return canvas.Canvas(self.release.assignment, self.release.manifest.versions)

    def write(
        self, booklets: Sequence[Booklet], boxes: Sequence[Sequence[Boxes]]
    ) -> list[canvas.Quiz]:
        return list(map(self.writer.quiz, booklets, boxes, strict=True))


def _moodle(release: Release, path: Path, progress: Progress) -> Exported:
    writer, limits, marks = moodle.Moodle(release.assignment), Limits(), dict[str, float]()
    with replacing(path) as scratch, scratch.open("wb") as file:
        file.write(writer.start())
        for batch in in_chunks(_MoodleJob(release), list(release.students), progress, 250):
            file.write(batch.content)
            limits.update(batch.limits)
            marks |= batch.marks
        file.write(moodle.END)
    notes = writer.notes(marks, path.stat().st_size)
    return Exported(path, len(release.students), tuple(notes), limits.notes(moodle.LIMITS))


def _canvas(release: Release, path: Path, progress: Progress) -> Exported:
    limits, attachments = Limits(), {}
    with new_zip(path) as archive:
        for batch in in_chunks(_CanvasJob(release), list(release.students), progress, 25):
            limits.update(batch.limits)
            for quiz in batch.content:
                attachments[quiz.id] = quiz.attachments
                for name, content in quiz.files.items():
                    archive.add(name, content)
        archive.add("imsmanifest.xml", _CanvasJob(release).writer.manifest(attachments))
    count = len(attachments)
    return Exported(path, count, tuple(canvas.notes(count)), limits.notes(canvas.LIMITS))


def _gradescope(release: Release, path: Path) -> Exported:
    with new_zip(path) as archive:
        gradescope.write(release, archive)
    return Exported(path, len(release.students), *gradescope.notes(release))


def _practice(
    source: str | PathLike[str],
    path: Path,
    count: int,
    seed: str | None,
    include_fixed: bool,
    progress: Progress,
) -> Exported:
    if not 1 <= count <= MAX_PRACTICE_VARIANTS:
        raise InputError(f"the number of variants must be from 1 to {MAX_PRACTICE_VARIANTS:,}")
    release = Release.open(source) if Path(source).is_dir() else None
    setter = release.setter if release else Setter(load(source))
    graded = _graded(release)
    seed = secrets.token_hex(16) if seed is None else seed
    drawn = {n: fresh.draw(setter, n, seed, count, graded[n]) for n in setter.blueprints}
    chosen = {
        name: each.variants
        for name, each in drawn.items()
        if each.variants and (include_fixed or not each.repeats)
    }
    notes = tuple(_practice_notes(drawn, chosen, release is not None))
    if not chosen:
        raise InputError(f"there is nothing to practise on. {notes[0]}", source)
    writer, limits = practice.Practice(setter.assignment), Limits()
    counts = {name: len(variants) for name, variants in chosen.items()}
    done, total = 0, sum(counts.values())
    with (new_zip if path.suffix.lower() == ".zip" else new_folder)(path) as archive:
        for name, variants in chosen.items():
            sheets = [with_lines_split(build_sheet(setter.blueprints[name], v)) for v in variants]
            for number, (sheet, own) in enumerate(zip(sheets, boxes_of(sheets), strict=True), 1):
                limits.add(sheet, own)
                page = writer.page(sheet, own, number, len(sheets))
                archive.add(practice.page_name(name, number), page)
                progress(done := done + 1, total)
        for name, content in writer.shared_files(counts):
            archive.add(name, content)
    return Exported(path, total, notes, limits.notes(practice.LIMITS))


def _graded(release: Release | None) -> dict[str, set[int]]:
    graded = defaultdict(set)
    for line in release.lines.values() if release else ():
        for variant in Paper.from_line(line).variants:
            graded[variant.problem].add(hash(fresh.likeness(variant)))
    return graded


def _practice_notes(
    drawn: dict[str, fresh.Fresh], chosen: dict[str, Any], is_release: bool
) -> Iterator[str]:
    if left_out := [name for name in drawn if name not in chosen]:
        way = "export the spec with" if is_release else "add"
        yield (
            "Left out, because fixed data or too few variants would give away graded answers: "
            f"{', '.join(left_out)}. If they are never graded, {way} --include-fixed."
        )
    if shown := [name for name in chosen if drawn[name].repeats]:
        yield f"These pages can show the answers of graded papers ({listed(shown)})."
    yield "Students open index.html, from any web host or from their own disk."
