"""The class server under load, and under `kill`. Everything runs on loopback, in a scratch folder.

python benchmarks/server.py [--students 1000] [--kills 20] [--database URL]
"""

import argparse
import csv
import itertools
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlencode

from grader.course.records import Receipt
from grader.course.term import open_term
from grader.workflows.generate import generate
from grader.workflows.links import Links

PROBLEM = Path(__file__).parents[1] / "tests" / "data" / "examples" / "fire-damage.yaml"
ARRIVAL_SECONDS = 9
CLIENTS = 8

# `grader serve`, with one more route that does nothing, to compare the others with.
SERVER = """
from grader.cli import main
from grader.web import server

def with_empty_route(*arguments, build=server.class_app):
    app = build(*arguments)
    app.add_url_rule("/empty", "empty", lambda: "")
    return app

server.class_app = with_empty_route
if __name__ == "__main__":
    main()
"""


@contextmanager
def serving(release):
    command = [sys.executable, "-c", SERVER, "serve", str(release), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield process, int(re.search(r"127.0.0.1:(\d+)", process.stdout.readline())[1])
        finally:
            process.kill()


@dataclass
class Browser:
    code: str
    answers: dict
    cookie: str = ""
    hidden: dict = field(default_factory=dict)

    def send(self, port, path, form=None):
        """On a new connection, as each student's would be."""
        connection = HTTPConnection("127.0.0.1", port, timeout=30)
        headers = {"Cookie": self.cookie, "Content-Type": "application/x-www-form-urlencoded"}
        try:
            body = form and urlencode(self.hidden | form)
            connection.request("POST" if form else "GET", path, body, headers)
            response = connection.getresponse()
            response.text = response.read().decode()
        finally:
            connection.close()
        if response.status >= 400:
            raise RuntimeError(f"{path} gave {response.status}")
        return response

    def sign_in(self, port, root=""):
        response = self.send(port, f"{root}/sign-in", {"code": self.code})
        self.cookie = response.getheader("Set-Cookie").partition(";")[0]

    def open(self, port, root=""):
        page = self.send(port, f"{root}/").text
        self.hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page))

    def submit(self, port, request):
        """The receipt's address. The request's name goes in an answer, to be found again."""
        form = self.answers | {"request": request, "fire-damage.b0": request}
        return self.send(port, "/submit", form).getheader("Location")


def make_class(folder, size, database=None):
    """A release, and a browser for each student, by id, and for the instructor."""
    roster, release = folder / "roster.csv", folder / "release"
    roster.write_text("id\n" + "".join(f"s{n}\n" for n in range(size)), encoding="utf-8")
    generate(PROBLEM, release, roster=roster, seed="benchmark")
    with (release / "instructor" / "keys.csv").open(encoding="utf-8-sig") as stream:
        keys = {row.pop("student"): row for row in csv.DictReader(stream)}
    with open_term(release, database) as term:
        tokens = term.records.links(keys)
        instructor = Browser(Links(term.release, term.records).of_instructor(), {})
    return release, {each: Browser(tokens[each], keys[each]) for each in keys}, instructor


def rate(work, items):
    start = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        done = len(list(pool.map(work, items)))
    return done / (time.perf_counter() - start)


def time_routes(port, students):
    routes = {
        "empty route": lambda each: each.send(port, "/empty"),
        "sign in": lambda each: each.sign_in(port),
        "open the page": lambda each: each.open(port),
        "save a draft": lambda each: each.send(port, "/save", each.answers),
        "check": lambda each: each.send(port, "/save", each.answers | {"check": "fire-damage"}),
        "open it, checked": lambda each: each.open(port),
        "submit": lambda each: each.submit(port, "1"),
    }
    rates = {name: rate(work, students) for name, work in routes.items()}
    for name, each in rates.items():
        print(f"  {name:18}{each:7.0f} a second, {each / rates['empty route']:.2f} of empty")


def time_instructor(port, instructor):
    instructor.sign_in(port, "/instructor")
    instructor.open(port, "/instructor")
    forms = {"/": None, "/student?id=s0": None, "/review": None}
    for path, form in [*forms.items(), ("/review", None), ("/results", {"file": "gradebook.csv"})]:
        start = time.perf_counter()
        instructor.send(port, f"/instructor{path}", form)
        print(f"  /instructor{path:16}{(time.perf_counter() - start) * 1000:7.0f} ms")


def deadline_rush(port, students):
    """Each arrives at a random moment, submits changed answers, and loads the receipt.

    Waits are counted from when a student meant to send, so a slow server cannot hide its queue.
    """
    rng = random.Random(1)
    arrivals = sorted(rng.uniform(0, ARRIVAL_SECONDS) for _ in students)
    start = time.perf_counter()

    def hand_in(student, arrival):
        receipt = student.submit(port, "2")
        acknowledged = time.perf_counter() - start - arrival
        student.send(port, receipt)
        return acknowledged, time.perf_counter() - start - arrival

    with ThreadPoolExecutor(150) as pool:
        jobs = []
        for student, arrival in zip(students, arrivals, strict=True):
            time.sleep(max(0, start + arrival - time.perf_counter()))
            jobs.append(pool.submit(hand_in, student, arrival))
    took = time.perf_counter() - start
    waits = [job.result() for job in jobs if not job.exception()]
    print(f"  {len(waits)} submitted in {took:.1f} s, with {len(jobs) - len(waits)} errors")
    for name, each in zip(("acknowledged", "receipt shown"), zip(*waits, strict=True), strict=True):
        median, p99 = (sorted(each)[int(len(each) * share)] * 1000 for share in (0.5, 0.99))
        print(f"  {name}: median {median:.0f} ms, 99th percentile {p99:.0f} ms")


def kill_test(release, students, kills, most_per_life=300):
    """Kill the server with requests in flight. What was cut off is sent again in its next life."""
    rng, ids, numbers = random.Random(1), list(students), itertools.count()
    receipts, cut_off, tally = {}, [], Counter()

    def send(port, number):
        return students[ids[number % len(ids)]].submit(port, str(number))

    def load(port):
        """Until a request is cut off, whose number is returned."""
        while True:
            try:
                number = cut_off.pop()
            except IndexError:
                number = next(numbers)
            try:
                receipts[number] = send(port, number)
            except OSError, HTTPException:
                return number

    for life in range(kills):
        with serving(release) as (process, port), ThreadPoolExecutor(CLIENTS) as pool:
            for student in students.values() if life == 0 else ():
                student.sign_in(port)
                student.open(port)
            fatal = len(receipts) + rng.randint(most_per_life // 4, most_per_life)
            jobs = [pool.submit(load, port) for _ in range(CLIENTS)]
            while len(receipts) < fatal and not any(job.done() for job in jobs):
                time.sleep(0.01)
            process.kill()
            failed = [job.result() for job in jobs]
        cut_off += failed
        stored = _stored(release)
        tally["cut off"] += len(failed)
        tally["stored but not acknowledged"] += sum(number in stored for number in failed)
        tally["lost"] += sum(code not in stored.get(n, ()) for n, code in receipts.items())
    with serving(release) as (_, port):
        receipts |= {number: send(port, number) for number in cut_off}
        again = list(receipts)[: len(ids)]
        tally["given another receipt"] = sum(send(port, n) != receipts[n] for n in again)
    tally["counted twice"] = sum(len(codes) > 1 for codes in _stored(release).values())
    tally["acknowledged"] = len(receipts)
    return tally


def _stored(release):
    found = {}
    with open_term(release) as term:
        for attempt in itertools.chain(*term.records.attempts_by_student().values()):
            number = int(attempt.answers["fire-damage.b0"])
            found.setdefault(number, []).append(f"/receipt/{Receipt.of(attempt).code}")
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=1000)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--database", help="a PostgreSQL URL, with its password in PGPASSWORD")
    options = parser.parse_args()
    if not (1 <= options.students <= 5000 and 0 <= options.kills <= 100):
        parser.error("at most 5,000 students and 100 kills")
    if hasattr(os, "getloadavg"):
        print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        release, students, instructor = make_class(Path(folder), options.students, options.database)
        with serving(release) as (_, port):
            print(f"Each route, from {CLIENTS} clients:")
            time_routes(port, list(students.values()))
            print(f"{len(students)} students at the deadline:")
            deadline_rush(port, list(students.values()))
            print("The instructor:")
            time_instructor(port, instructor)
    if options.kills:
        with tempfile.TemporaryDirectory() as folder:
            release, students, _ = make_class(Path(folder), 200, options.database)
            tally = kill_test(release, students, options.kills)
        print(f"{options.kills} kills:", ", ".join(f"{n} {what}" for what, n in tally.items()))


if __name__ == "__main__":
    main()
