"""One student's terms, and what lateness costs under them."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from fractions import Fraction

from grader.course.records import Attempt
from grader.course.rulings import Rulings
from grader.marking.marks import FULL, NOTHING
from grader.spec.loading import Assignment
from grader.spec.terms import Late, on_clock

_MINUTE = timedelta(minutes=1)
_STEPS = {"day": timedelta(days=1), "hour": timedelta(hours=1)}


@dataclass(frozen=True)
class Lateness:
    is_late: bool = False
    share: Fraction = NOTHING  # of the points earned
    past_cutoff: bool = False
    remark: str = ""


ON_TIME = Lateness()


@dataclass(frozen=True)
class Terms:
    zone: tzinfo
    due: datetime | None  # with any extension; all of its minute is on time
    extended: bool
    late: Late | None
    attempts: int | None

    @classmethod
    def of(cls, assignment: Assignment, rulings: Rulings, student: str) -> Terms:
        spec = assignment.spec
        zone = spec.zone(assignment.course) or UTC
        due = spec.deadline(assignment.course)
        extension = rulings.extension(student)
        if due and extension:
            # Putting the class's deadline back must not leave this student with an earlier one.
            due = max(due, on_clock(extension, zone))
        attempts = spec.attempts and spec.attempts + rulings.extra_attempts(student)
        return cls(zone, due, bool(extension), spec.late, attempts)

    @property
    def closes(self) -> datetime | None:
        """From when no work earns anything, or with no rule for late work, when it is late."""
        window = self._window()
        if self.due is None or window is None:
            return None
        return self.due.astimezone(UTC) + _MINUTE + max(window, self._grace)

    def _window(self) -> timedelta | None:
        """For how long late work is taken; None for ever."""
        if self.late is None:
            return timedelta()
        spans = [self._cutoff] if self._cutoff is not None else []
        if self.late.penalty == 1:
            spans.append(timedelta())
        elif self.late.penalty and self.late.per in _STEPS:
            steps = min(-(-1 // Fraction(self.late.penalty)), 10_000)
            spans.append((steps - 1) * _STEPS[self.late.per])
        return min(spans, default=None)

    @property
    def _grace(self) -> timedelta:
        return _MINUTE * (self.late.grace_minutes if self.late else 0)

    @property
    def _cutoff(self) -> timedelta | None:
        days = self.late and self.late.cutoff_days
        return _MINUTE * round(days * 24 * 60) if days else None

    def time_of(self, attempt: Attempt) -> datetime | None:
        return attempt.time and on_clock(attempt.time, self.zone).astimezone(UTC)

    def lateness(self, attempt: Attempt) -> Lateness:
        time = self.time_of(attempt)
        if time is None and attempt.late:
            return self._flagged()
        if self.due is None:
            return ON_TIME
        if time is None:
            return Lateness(remark="the time of this work is not known, so it counts as on time")
        # In UTC, since Python subtracts two times in one zone as if the clocks never changed.
        over = time.replace(second=0, microsecond=0) - self.due.astimezone(UTC)
        if over <= self._grace:
            return ON_TIME
        remark = f"late by {_in_words(over)}"
        if self.late is None:
            return Lateness(True, remark=f"{remark}; the assignment has no late penalty")
        if self._cutoff is not None and over > self._cutoff:
            return Lateness(True, FULL, True, f"{remark}, which is past the cutoff")
        steps = -(-over // _STEPS[self.late.per]) if self.late.per in _STEPS else 1
        share = min(FULL, steps * Fraction(self.late.penalty))
        return Lateness(True, share, share == 1, f"{remark}; {_percent(share)} is taken off")

    def _flagged(self) -> Lateness:
        """The LMS says that the work is late, but not by how much. Only what is sure is charged."""
        remark = "the LMS marks this work late, but gives no time"
        if self.late is None or self.extended or self.late.grace_minutes:
            return Lateness(True, remark=f"{remark}; nothing is taken off")
        share = Fraction(self.late.penalty)
        return Lateness(
            True, share, remark=f"{remark}; the least penalty, {_percent(share)}, applies"
        )


def _percent(share: Fraction) -> str:
    return f"{float(share * 100):g}%"


def _in_words(span: timedelta) -> str:
    amounts = {"d": span.days, "h": span.seconds // 3600, "min": span.seconds // 60 % 60}
    return " ".join(f"{amount} {unit}" for unit, amount in amounts.items() if amount)
