"""Marks simulated students, and reports how often the marks are fair.

Fixed tolerances of 1% and 0.1% are scored on the same answers. They also pass the key as printed.
"""

import argparse
import json
import random
import re
import sys
import time
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cached_property
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import fairness_students as students
import yaml
from fairness_errors import LISTED, NEAR_MISSES, UNLISTED
from fairness_held_out import HELD_OUT
from fairness_problems import WORKED_FIRST, random_problem

from grader.marking.fair_draws import Dealer
from grader.marking.script import mark_sheet
from grader.questions.sheet import build_sheet
from grader.spec.course import Course
from grader.spec.loading import load, read_problem
from grader.variants.blueprint import Blueprint
from grader.workflows.validate import undetectable

TOLERANCES = (0.01, 0.001)
PAPERS = 4  # for each problem
CAREFUL = 300  # students who sit each paper, to show which answers honest work gives
CANNOT_WORK = (ArithmeticError, ValueError, LookupError, RecursionError)
ROWS = {
    "honest": "Honest answers refused (target ≤ 0.1%)",
    "listed": "Listed mistakes given full credit, where detectable (≤ 0.5%)",
    "listed, all": "  including those that `validate` declares undetectable",
    "unlisted": "Unlisted mistakes given full credit (≤ 2%)",
    "held out": "  only those chosen without sight of the marker",
    "studied": "  only those chosen while studying it",
    "unforeseen": "  only those for which the marker has no formula",
    "unlisted, far": "  only those more than 1% from the key",
    "unlisted, apart": "  leaving out those that a careful student also gives",
    "named": "Listed mistakes named, where detectable (≥ 98%)",
    "named, all": "  including those that `validate` declares undetectable",
    "carried": "Follow-through credited (≥ 98%)",
    "early": "Early rounding given at least part credit (≥ 95%)",
    "guess": "Numbers 2% to 30% off given any credit",
    "guess named": "Numbers 2% to 30% off given a mistake's name",
}
SUCCESSES = ("named", "named, all", "carried", "early")
NUMBER = re.compile(r"-?[\d.]+")


class Tally:
    def __init__(self, explain):
        self.counts = defaultdict(Counter)
        self.explain = explain
        self.seconds = defaultdict(list)

    def add(self, row, paper, name, text, happened, note=""):
        counts = self.counts[row]
        counts.update(answers=1, band=bool(happened))
        for tolerance in TOLERANCES if "named" not in row else ():
            counts[tolerance] += paper.within(name, text, tolerance) != (row == "honest")
        if row in self.explain and bool(happened) != (row in SUCCESSES):
            verdict = paper.verdicts[name]
            found = f"{verdict.status} {';'.join(verdict.mistakes)}"
            print(row, paper.label, name, text, paper.key[name], found, note, sep=" | ")

    def report(self):
        print(f"{'':64}{'answers':>8}{'band':>9}{'1%':>9}{'0.1%':>9}")
        for row, title in ROWS.items():
            counts = self.counts[row]
            columns = ("band",) if "named" in row else ("band", *TOLERANCES)
            shares = "".join(f"{counts[c] / max(1, counts['answers']):9.2%}" for c in columns)
            print(f"{title:64}{counts['answers']:8}{shares}")
        for who, seconds in self.seconds.items():
            print(f"Marking one paper, {who}: {1000 * sum(seconds) / len(seconds):.2f} ms")


class Paper:
    """One variant as a student sees it, with the marker behind it."""

    def __init__(self, sheet, parts, label, tally):
        self.sheet, self.label, self.tally = sheet, label, tally
        self.parts = [part | {"first": 1} if part["id"] in WORKED_FIRST else part for part in parts]
        fields = {field.id.partition(".")[2]: field for _, field in sheet.fields()}
        self.places = {name: getattr(field, "decimals", 0) for name, field in fields.items()}
        data = sheet.data
        self.columns = [[*map(float, c.texts)] for c in (data.x, data.y)] if data else [[], []]
        givens = {} if data else sheet.scene.variant.givens
        self.printed = {name: float(text) for name, text in givens.items()}
        self.key = self.sit(students.Habits())
        self.exact = self.student(students.Habits()).sit(self.parts, defaultdict(lambda: 12))

    def student(self, habits, errors=None):
        return students.Student(*self.columns, self.printed, habits, errors)

    def sit(self, habits, errors=None):
        """No answers where the work breaks down, as at the root of a negative number."""
        student = self.student(habits, errors)
        try:
            answers = student.sit(self.parts, self.places)
        except CANNOT_WORK:
            return {}
        page = student.page
        impossible = any(page.get(name, 1) <= 0 for name in ("sxx", "syy", "sse"))
        return {} if impossible or abs(page.get("r", 0)) > 1 else answers

    def mark(self, answers, who):
        typed = {f"{self.sheet.problem.id}.{name}": text for name, text in answers.items()}
        start = time.process_time()
        marks = mark_sheet(self.sheet, typed)
        self.tally.seconds[who].append(time.process_time() - start)
        self.verdicts = {mark.answer.partition(".")[2]: mark.verdict for mark in marks}
        return self.verdicts

    @cached_property
    def careful_answers(self):
        rng = random.Random(self.label)
        return {pair for _ in range(CAREFUL) for pair in self.sit(students.careful(rng)).items()}

    def is_given_honestly(self, name, text):
        """If so, no marker can refuse it without refusing honest work."""
        return (name, text) in self.careful_answers

    def within(self, name, text, tolerance):
        if text == self.key[name] or "p" in text:
            return True
        pairs = list(zip(NUMBER.findall(text), NUMBER.findall(self.exact[name]), strict=True))
        return bool(pairs) and all(
            abs(float(given) - float(key)) <= tolerance * abs(float(key)) for given, key in pairs
        )


def honest(paper, habits):
    answers = paper.sit(habits)
    verdicts = paper.mark(answers, "by hand" if habits.digits else "by software")
    for name, text in answers.items():
        paper.tally.add("honest", paper, name, text, verdicts[name].credit < 1, habits)


def restless(paper, rng):
    """Honest, but starting afresh by another route for each part."""
    answers = {}
    for part in paper.parts:
        fresh = paper.sit(replace(students.careful(rng), reuses=False))
        answers |= {name: text for name, text in fresh.items() if name.split(".")[0] == part["id"]}
    verdicts = paper.mark(answers, "by hand")
    for name, text in answers.items():
        paper.tally.add("honest", paper, name, text, verdicts[name].credit < 1, "restless")


def early(paper, habits):
    answers = paper.sit(habits)
    verdicts = paper.mark(answers, "rounding early")
    for name, text in answers.items():
        if text != paper.key[name]:
            paper.tally.add("early", paper, name, text, verdicts[name].credit, habits)


def mistaken(paper, mistake, habits, hidden, rng):
    """An answer counts if the mistake moved it off both the key and the student's own right one."""
    errors, others = (LISTED | UNLISTED)[mistake], rng.choice(("carried",) * 3 + ("right", "blank"))
    habits = replace(habits, brackets=False, reuses=habits.reuses and others != "blank")
    answers, twin = paper.sit(habits, errors), paper.sit(habits)
    moved = [n for n in answers if twin and answers[n] not in (twin[n], paper.key[n])]
    if not (numbers := [name for name in moved if not name.endswith("decision")]):
        return
    first, note = numbers[0], f"{mistake} | {habits}"
    if errors.keys() == {"slope"} and "slope" in paper.printed:
        return  # nobody works out a printed slope
    if errors.keys() <= {"r", "r_squared"} and first not in errors:
        return  # these are wrong ways to answer for r or R², not steps towards something else
    if others != "carried":
        answers, moved = (twin if others == "right" else {}) | {first: answers[first]}, [first]
    verdicts = paper.mark(answers, "with a mistake")
    if mistake in UNLISTED and verdicts[first].status == "carried":
        # The marker may charge the error at r, which is asked before the slope but worked after it.
        first = next((n for n in moved if verdicts[n].status != "carried"), first)
    verdict, add = verdicts[first], paper.tally.add
    if mistake in UNLISTED:
        add("unlisted", paper, first, answers[first], verdict.credit == 1, note)
        rows = {
            "held out": mistake in HELD_OUT,
            "studied": mistake not in HELD_OUT,
            "unforeseen": mistake not in NEAR_MISSES,
            "unlisted, far": not paper.within(first, answers[first], 0.01),
            "unlisted, apart": not paper.is_given_honestly(first, answers[first]),
        }
        for row in (row for row, counts in rows.items() if counts):
            add(row, paper, first, answers[first], verdict.credit == 1, note)
        return
    for suffix in (", all",) if mistake in hidden.get(first, ()) else (", all", ""):
        add("listed" + suffix, paper, first, answers[first], verdict.credit == 1, note)
        add("named" + suffix, paper, first, answers[first], mistake in verdict.mistakes, note)
    numbers = NUMBER.findall(answers[first])
    is_degenerate = float(numbers[0]) == (float(numbers[1]) if len(numbers) > 1 else 0)
    for name in moved[1:] if verdict.credit < 1 and not is_degenerate else ():
        add("carried", paper, name, answers[name], verdicts[name].credit == 1, note)


def astray(paper, habits, rng):
    """One asked-for number is wrong for no known reason, and the student carries on from it."""
    steps = {p["id"]: p["ask"] for p in paper.parts if p.get("ask", "df") != "df"}
    steps |= {f"{p['id']}.statistic": "t" for p in paper.parts if p.get("test") == "slope"}
    start = rng.choice(list(steps))
    step, factor = steps[start], 1 + rng.choice((-1, 1)) * rng.uniform(0.02, 0.3)
    habits = replace(habits, reuses=True, brackets=False)

    def wrong(student):
        return student.rightly(step) * (factor if start.startswith(student.part["id"]) else 1)

    answers, twin = paper.sit(habits, {step: wrong}), paper.sit(habits)
    if not answers or not twin or answers[start] in (twin[start], paper.key[start]):
        return
    verdicts, add = paper.mark(answers, "with an unknown error"), paper.tally.add
    add("guess", paper, start, answers[start], verdicts[start].credit)
    add("guess named", paper, start, answers[start], LISTED.keys() & verdicts[start].mistakes)
    if step in ("r", "r_squared") and abs(float(answers[start])) >= 1:
        return
    for name in answers:
        if name != start and answers[name] not in (twin[name], paper.key[name]):
            note = f"from {start} {answers[start]} | {habits}"
            add("carried", paper, name, answers[name], verdicts[name].credit == 1, note)


def examine(problem, label, tally, rng):
    blueprint = Blueprint(problem, Course())
    dealer = Dealer(blueprint)
    sweep = dealer.deal([(label, "sweep", seed) for seed in range(60)])
    hidden = {name.partition(".")[2]: found for name, found in undetectable(dealer, sweep).items()}
    parts = [part for part in yaml.safe_load(problem.text)["parts"] if "interpret" not in part]
    for variant in dealer.deal([(label, seed) for seed in range(PAPERS)]):
        paper = Paper(build_sheet(blueprint, variant), parts, label, tally)
        either = (students.software, students.careful)
        for habits in (students.software, *[students.careful] * 5):
            honest(paper, habits(rng))
        restless(paper, rng)
        for _ in range(2):
            early(paper, students.hasty(rng))
        for mistake in (*rng.sample(list(LISTED), 16), *rng.sample(list(UNLISTED), 13)):
            mistaken(paper, mistake, rng.choice(either)(rng), hidden, rng)
        for _ in range(3):
            astray(paper, rng.choice(either)(rng), rng)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--problems", type=int, default=150)
    parser.add_argument("--seed", default="figures")
    parser.add_argument("--mild", action="store_true", help="R² up to 0.9, x within 5 SD of 0")
    parser.add_argument("--spec", help="use this problem file in place of random ones")
    parser.add_argument("--explain", nargs="*", default=(), choices=ROWS, help="list the failures")
    options = parser.parse_args()
    tally = Tally(options.explain)
    for number in range(options.problems):
        label = f"{options.seed} {number}"
        rng = random.Random(label)
        if options.spec:
            (problem,) = load(options.spec).problems.values()
        else:
            spec = random_problem(rng, options.mild)
            problem = read_problem(json.dumps(spec), label)
            label += f" n={spec['data']['n']} {spec['show'][0]}"
        examine(problem, label, tally, rng)
    tally.report()


if __name__ == "__main__":
    main()
