"""What one student is handed: a variant of each of their problems."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from grader.course.roster import Student
from grader.marking.fair_draws import Dealer
from grader.marking.marks import Mark
from grader.marking.script import mark_sheet
from grader.questions.fields import Field
from grader.questions.question import Question
from grader.questions.sheet import Sheet, build_sheet
from grader.questions.steps import work
from grader.spec.loading import Assignment
from grader.variants.blueprint import Blueprint
from grader.variants.seeds import digest, shuffled
from grader.variants.variant import Variant


@dataclass(frozen=True)
class Paper:
    """The stored form."""

    student: str
    issue: int  # 0, and one more each time that the student's variant is reissued
    code: str  # printed on the handout, to tell this paper from any other
    variants: tuple[Variant, ...]

    def to_line(self) -> str:
        variants = [variant.to_json() for variant in self.variants]
        return json.dumps([self.student, self.issue, self.code, variants], separators=(",", ":"))

    @classmethod
    def from_line(cls, line: str) -> Paper:
        student, issue, code, variants = json.loads(line)
        return cls(student, issue, code, tuple(map(Variant.from_json, variants)))


@dataclass(frozen=True)
class Booklet:
    """A paper made ready to show and to mark."""

    assignment: Assignment
    student: Student
    code: str
    sheets: tuple[Sheet, ...]

    @property
    def points(self) -> Fraction:
        return sum((sheet.points for sheet in self.sheets), Fraction(0))

    def fields(self) -> Iterator[tuple[Question, Field]]:
        return (pair for sheet in self.sheets for pair in sheet.fields())

    def mark(self, answers: Mapping[str, object]) -> list[Mark]:
        return [mark for sheet in self.sheets for mark in mark_sheet(sheet, answers)]


class Setter:
    """Deals an assignment's papers, and turns papers into booklets."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.blueprints = {
            name: Blueprint(problem, assignment.course)
            for name, problem in assignment.problems.items()
        }

    @cached_property
    def dealers(self) -> Mapping[str, Dealer]:
        return {name: Dealer(blueprint) for name, blueprint in self.blueprints.items()}

    def check(self) -> None:
        """Find a spec's faults now, on a trial draw, and not when the class is being marked."""
        for dealer in self.dealers.values():
            work(dealer.sample)
            for question in dealer.sample.questions:
                dealer.sample.fill(question, question.part.hint)
        self.check_pools()

    def check_pools(self) -> None:
        """Raise if the points on offer would depend on which problems a student is given."""
        for index, slot in enumerate(self.assignment.slots):
            if slot.pick < len(slot.pool):
                points = {name: self.dealers[name].sample.points for name in slot.pool}
                if len(set(points.values())) > 1:
                    listed = ", ".join(f"{name} {worth}" for name, worth in points.items())
                    message = f"these problems are worth different points ({listed})"
                    raise self.assignment.spec.error(message, "problems", index)

    def deal(self, secret: str, students: Sequence[str], issue: int = 0) -> list[Paper]:
        """A draw depends on the secret, the assignment, the problem and the student's id alone."""
        seeds = [(secret, self.assignment.spec.id, student, issue) for student in students]
        picks = [self._pick(seed) for seed in seeds]
        dealt = {
            name: iter(
                dealer.deal(
                    [(*s, name) for s, own in zip(seeds, picks, strict=True) if name in own]
                )
            )
            for name, dealer in self.dealers.items()
        }
        papers = []
        for student, seed, picked in zip(students, seeds, picks, strict=True):
            variants = tuple(next(dealt[name]) for name in picked)
            contents = (f"{v.problem} {v.seed} {v.data and v.data.ratios}" for v in variants)
            code = f"{digest(*seed, *sorted(contents)):032X}"[:8]
            # The letter stops a spreadsheet from taking the code for a number.
            papers.append(Paper(student, issue, f"V{code}", variants))
        return papers

    def _pick(self, seed: tuple[str | int, ...]) -> list[str]:
        picked: list[str] = []
        for slot in self.assignment.slots:
            all_of_it = slot.pick == len(slot.pool)
            chosen = slot.pool if all_of_it else shuffled(slot.pool, str, *seed)[: slot.pick]
            picked.extend(name for name in slot.pool if name in chosen)
        return picked

    def booklet(self, paper: Paper, student: Student) -> Booklet:
        sheets = (build_sheet(self.blueprints[v.problem], v) for v in paper.variants)
        return Booklet(self.assignment, student, paper.code, tuple(sheets))
