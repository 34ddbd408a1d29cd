"""Settings that hold for a whole course, from `course.yaml`."""

from decimal import Decimal
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field

from grader.errors import did_you_mean
from grader.regression.mistakes import MISTAKES, ROUNDED_EARLY
from grader.spec.base import Model, Share, Sourced, SpecFault, Text
from grader.spec.tolerance import Tolerance


def _check_mistakes(credit: dict[str, Decimal]) -> dict[str, Decimal]:
    known = [*MISTAKES, ROUNDED_EARLY]
    for name in credit:
        if name not in known:
            raise SpecFault(f"unknown mistake '{name}'{did_you_mean(name, known)}", name)
    return credit


def _check_time_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except KeyError, ValueError, OSError:
        raise ValueError(f"unknown time zone '{name}'; write one like America/Chicago") from None
    return name


TimeZone = Annotated[str, AfterValidator(_check_time_zone)]
Credit = Annotated[dict[str, Share], AfterValidator(_check_mistakes)]


class WrittenRules(Model):
    """How interpretations in a student's own words are judged."""

    units_required: bool = True
    """Full marks need the units."""
    linear_required: bool = True
    """Describing r needs the word "linear" or its like."""
    caveat_required: bool = True
    """An intercept needs a caveat when x = 0 lies outside the data."""
    about_is_hedge: bool = True
    """The word "about" does the work of "on average"."""
    confirm: bool = True
    """Verdicts await the instructor. With false, confident ones stand."""


class MarkingRules(Model):
    """How answers are marked."""

    tolerance: Tolerance | None = None
    """Replaces the band for every number whose part gives no tolerance."""
    credit: Credit = Field(default_factory=dict)
    """Share of the marks for each named mistake. `rounded-early` gets 0.75, the others 0."""
    t_table_rows: tuple[Annotated[int, Field(ge=1, le=10**6)], ...] | None = None
    """The rows past 30 of the course's t table. By default, those of the usual tables."""
    z_above_df: Annotated[int, Field(ge=1)] | None = None
    """Accept z for t above these degrees of freedom, where the course's table says to."""
    written: WrittenRules = Field(default_factory=WrittenRules)
    """Rules for written interpretations."""


class Course(Sourced):
    """Settings for every assignment in the same folder."""

    title: Text = ""
    """Printed at the top of each page."""
    notation: Literal["b1", "beta-hat", "a+bx"] = "b1"
    """How the fitted coefficients are written."""
    decimal_mark: Literal[".", ","] = "."
    """Used in print, and to read an answer such as `1,234`."""
    paper: Literal["letter", "a4"] = "letter"
    """Page size of PDFs."""
    time_zone: TimeZone | None = None
    """For dates that name none, such as America/Chicago."""
    marking: MarkingRules = Field(default_factory=MarkingRules)
    """How answers are marked."""
