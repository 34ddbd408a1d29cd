"""Set and mark simple linear regression. docs/python.md describes this API."""

from grader.errors import InputError
lazy from grader.course.release import Release
lazy from grader.regression.solution import Undefined
lazy from grader.spec.bank import search as bank
lazy from grader.workflows.demo import demo
lazy from grader.workflows.export import export
lazy from grader.workflows.generate import generate
lazy from grader.workflows.grade import grade
lazy from grader.workflows.new_course import init
lazy from grader.workflows.preview import preview
lazy from grader.workflows.solve import solve
lazy from grader.workflows.validate import validate

__all__ = [
    "InputError",
    "Release",
    "Undefined",
    "bank",
    "demo",
    "export",
    "generate",
    "grade",
    "init",
    "preview",
    "solve",
    "validate",
]
