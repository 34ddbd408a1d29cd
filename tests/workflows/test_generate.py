import csv
import errno
import json
import shutil
import subprocess
import sys
import time

import pytest

import grader
from grader.course.release import Release
from grader.documents.press import Press
from grader.workflows import parallel


@pytest.fixture
def course(tmp_path, data_folder):
    shutil.copytree(data_folder / "examples", tmp_path / "specs")
    shutil.copy(data_folder / "fire.csv", tmp_path)
    return tmp_path


def generate(course, ids, out="release", spec="homework.yaml", seed="s", **options):
    roster = course / "roster.csv"
    roster.write_text("id\n" + "\n".join(ids), encoding="utf-8")
    return grader.generate(
        course / "specs" / spec, course / out, roster=roster, seed=seed, **options
    )


def files(folder, pattern="students/*/*"):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.glob(pattern)}


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_a_students_folder_holds_only_their_handout_and_data(course):
    generate(course, ["007"])
    handed = files(course / "release")
    names = ("handout.html", "fire-damage.csv", "fire-observed.csv")
    assert handed.keys() == {f"students/007/{name}" for name in names}
    assert handed["students/007/fire-damage.csv"].split()[0] == b"distance,damage"
    with (course / "release/instructor/keys.csv").open(encoding="utf-8") as file:
        (key,) = csv.DictReader(file)
    assert (key["fire-observed.b1"], key["fire-observed.ci"]) == ("5.115", "(4.54, 5.69)")


def test_data_depend_on_nobody_else_and_on_no_order(course):
    generate(course, ["ann", "bo", "cy"], "first")
    listed = "  - fire-damage.yaml\n", "  - fire-observed.yaml\n"
    edit(course / "specs/homework.yaml", "".join(listed), "".join(reversed(listed)))
    generate(course, ["cy", *(f"new{n}" for n in range(60)), "bo", "ann"], "second")
    first, second = (files(course / out, "students/*/*.csv") for out in ("first", "second"))
    assert first.items() <= second.items()
    assert len({data for name, data in second.items() if "damage" in name}) == 63


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_write_the_same_files(course, monkeypatch, method):
    if method == "fork" and ("typst" in sys.modules or sys.platform != "linux"):
        method = "spawn"
    ids = [f"s{number}" for number in range(40)]
    generate(course, ids, "alone")
    monkeypatch.setattr(parallel, "_start_method", lambda: method)
    monkeypatch.setattr(parallel.os, "process_cpu_count", lambda: 2)
    monkeypatch.setitem(parallel._WORTH_IT, method, 0)
    generate(course, ids, "together")
    assert files(course / "alone") == files(course / "together")


def test_without_a_seed_releases_differ_but_a_course_secret_repeats(course):
    def data(out):
        generate(course, ["ann"], out, seed=None)
        return files(course / out, "students/*/fire-damage.csv")

    assert data("a") != data("b")
    grader.init(course)
    assert data("c") == data("d")


def test_running_again_adds_late_enrolments_only(course):
    generate(course, ["ann", "bo"])
    before = {path: path.stat().st_mtime_ns for path in course.glob("release/students/*/*")}
    done = generate(course, ["ANN", "late"], seed=None)
    assert (done.added, done.kept) == (1, 2)
    assert "bo" in done.notes[0]
    assert {path: path.stat().st_mtime_ns for path in before} == before
    assert list(done.release.students) == ["ann", "late", "bo"]


def test_lost_files_are_made_again_from_the_stored_papers(course):
    generate(course, ["ann", "bo"])
    before = files(course / "release")
    shutil.rmtree(course / "release/students/ann")
    (course / "release/students/bo/fire-damage.csv").unlink()
    generate(course, ["ann", "bo"])
    assert files(course / "release") == before


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("specs/fire-damage.yaml", "n: 40", "n: 30"),
        ("specs/fire-damage.yaml", "equals: 5", "equals: 4"),
        ("specs/fire-damage.yaml", "ask: r_squared", "ask: r"),
        ("specs/homework.yaml", "  - fire-damage.yaml\n", ""),
        ("fire.csv", "8.5,42.5", "8.5,42.6"),
    ],
)
def test_what_was_handed_out_cannot_be_changed(course, file, old, new):
    generate(course, ["ann"])
    before = files(course / "release", "**/*.*")
    edit(course / file, old, new)
    with pytest.raises(grader.InputError, match="new folder"):
        generate(course, ["ann", "bo"])
    assert files(course / "release", "**/*.*") == before


@pytest.mark.parametrize("change", [{"seed": "other"}, {"format": "pdf"}])
def test_another_seed_or_format_is_refused(course, change):
    generate(course, ["ann"])
    with pytest.raises(grader.InputError, match="new folder"):
        generate(course, ["ann"], **change)


def test_marking_can_be_corrected_in_place(course):
    points = generate(course, ["ann"]).release.booklet("ann").points
    before = files(course / "release")
    edit(course / "specs/fire-observed.yaml", "points: 2", "points: 5")
    generate(course, ["ann"])
    assert Release.open(course / "release").booklet("ann").points == points + 3
    assert files(course / "release") == before


def test_a_bad_spec_writes_nothing(course):
    edit(course / "specs/fire-damage.yaml", "ask: slope", "ask: slop")
    with pytest.raises(grader.InputError):
        generate(course, ["ann"])
    assert not (course / "release").exists()


def test_a_full_disk_leaves_whole_folders_and_running_again_finishes(course, monkeypatch):
    ids = [f"s{number}" for number in range(40)]
    generate(course, ids, "clean")
    solution = Press.solution

    def until_full(press, booklet):
        if booklet.student.id == "s10":
            raise OSError(errno.ENOSPC, "No space left on device")
        return solution(press, booklet)

    with monkeypatch.context() as patch:
        patch.setattr(Press, "solution", until_full)
        with pytest.raises(OSError, match="No space"):
            generate(course, ids)
    left = files(course / "release")
    assert 0 < len(left) < 3 * len(ids)
    assert left.items() <= files(course / "clean").items()
    generate(course, ids)
    assert files(course / "release") == files(course / "clean")


def test_a_killed_run_keeps_what_it_handed_out(course):
    (course / "roster.csv").write_text("id\n" + "\n".join(f"s{n}" for n in range(300)))
    command = [sys.executable, "-m", "grader", "generate", "specs/fire-damage.yaml"]
    command += ["--roster", "roster.csv", "--out", "release"]
    with subprocess.Popen(command, cwd=course) as process:
        while not any(course.glob("release/students/*")) and process.poll() is None:
            time.sleep(0.005)
        process.kill()
    left = files(course / "release")
    assert subprocess.run(command, cwd=course).returncode == 0
    assert left
    assert left.items() <= files(course / "release").items()
    assert len(files(course / "release")) == 600


def test_two_runs_at_once(course):
    release = generate(course, ["ann"]).release
    with release.locked(), pytest.raises(grader.InputError, match="another grader command"):
        generate(course, ["ann", "bo"])


def test_ids_cannot_leave_the_release(course):
    generate(course, ["../../out", "a/b", "CON"])
    assert len(list(course.glob("release/students/*/handout.html"))) == 3
    assert not (course / "out").exists()


def test_a_newer_format_is_refused(course):
    manifest = generate(course, ["ann"]).release.instructor / "release.json"
    manifest.write_text(json.dumps({"format": 99}))
    with pytest.raises(grader.InputError, match="newer grader"):
        Release.open(course / "release")
