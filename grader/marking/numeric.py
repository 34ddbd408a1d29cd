"""Judging typed numbers, be they one value or an interval's two limits."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from grader.marking import diagnosis, feedback
from grader.marking.bands import Claim
from grader.marking.marks import CARRIED, CORRECT, Verdict
from grader.marking.trail import LARGEST, Trail
from grader.marking.typed import Interval, Number, Unreadable, is_undefined
from grader.questions.fields import IntervalField, NumberField
from grader.questions.question import Question
from grader.regression.graph import Node
from grader.regression.mistakes import ROUNDED_EARLY
from grader.regression.solution import Undefined
from grader.rounding import Real, place_value, round_half_up

_IRRATIONAL_SLACK = 1e-13  # a key held as a float is good to about this share of itself


@dataclass(frozen=True)
class Reading:
    """One way to take an answer, in the units asked for."""

    values: tuple[Fraction, ...]  # a number, or both limits
    unit: Fraction  # of the last digit typed
    enough_digits: bool  # to stand in for the places asked
    some_digits: bool  # enough to show the method

    def blur(self, field: NumberField | IntervalField) -> float:
        """How much more the student may have kept than they typed. A dropped zero hides nothing."""
        return float(min(self.unit, place_value(field.decimals))) / 2


def as_meant[Typed: (Number, Interval)](
    read: Callable[[str, str], Typed], text: str, trail: Trail
) -> list[Typed]:
    """Where commas mark decimals, 5.115 may be thousands, or a decimal copied from software."""
    typed = [read(text, trail.course.decimal_mark)]
    if trail.course.decimal_mark == "," and "." in text:
        with suppress(Unreadable):
            typed.append(read(text, "."))
    return list(dict.fromkeys(typed)) if len(typed) > 1 else typed


def unit_factors(typed: Number | Interval, scale: int) -> list[Fraction]:
    """What the typed value may need multiplying by: "$5,115" is 5.115 thousand dollars."""
    if typed.scale != 1:
        # "5 k" may as well be kelvins, so the bare number stands too where nothing is scaled.
        return list(dict.fromkeys([Fraction(typed.scale, scale), *[Fraction(1)] * (scale == 1)]))
    return [Fraction(1), *[Fraction(1, scale)] * bool(typed.suffix and scale != 1)]


def undefined_verdict(field: NumberField | IntervalField, text: str) -> Verdict | None:
    """The verdict when the key or the answer is "undefined"."""
    if isinstance(field.key, Undefined):
        hint = "Check whether this can be worked out at all."
        detail = f"It is undefined: {field.key.reason}."
        return CORRECT if is_undefined(text) else Verdict("wrong", hint=hint, detail=detail)
    if is_undefined(text):
        return Verdict(
            "wrong", hint="This does have a value.", detail=feedback.the_answer_is(field)
        )
    return None


def _is_huge(number: Fraction) -> bool:
    return abs(number.numerator) > LARGEST * number.denominator


def within(value: Fraction, key: Real, allowance: Fraction) -> bool:
    """Exact, ends included."""
    if isinstance(key, float):
        return abs(float(value) - key) <= float(allowance) + _IRRATIONAL_SLACK * abs(key)
    return abs(value - key) <= allowance


@dataclass(frozen=True)
class Judge:
    field: NumberField | IntervalField
    keys: tuple[Real, ...]
    nodes: tuple[Node, ...]
    question: Question
    trail: Trail

    def best(self, readings: Sequence[Reading]) -> tuple[Verdict, Reading]:
        """The kindest reading. A mistake found in it is charged, so that it costs marks once."""
        if any(
            map(_is_huge, (number for each in readings for number in (each.unit, *each.values)))
        ):
            return self._verdict(diagnosis.Account("unknown")), readings[0]
        for reading in readings:
            if self._is_key(reading):
                return CORRECT, reading
        if repeated := next(filter(self._is_repeat, readings), None):
            return replace(CARRIED, detail=feedback.the_answer_is(self.field)), repeated
        if len(readings) > 1:
            readings = sorted(readings, key=lambda r: abs(r.values[0] - Fraction(self.keys[0])))
        judged = [(*self._explain(each), each) for each in readings]
        verdict, account, reading = max(judged, key=lambda j: (j[0].credit, bool(j[0].mistakes)))
        self._remember(verdict, account, reading)
        return verdict, reading

    def _is_repeat(self, reading: Reading) -> bool:
        """An answer that has already cost marks, given again where a later part asks for it."""
        earlier = self.trail.marked_down.get(self.nodes)
        return earlier is not None and all(
            abs(now - then) <= self._slack(reading)
            for now, then in zip(reading.values, earlier, strict=True)
        )

    def _remember(self, verdict: Verdict, account: diagnosis.Account, reading: Reading) -> None:
        trail, values = self.trail, as_nodes(reading)
        if verdict.status == "correct" or not self.nodes:
            return
        usable = trail.is_usable(self.nodes[-1], values[-1], verdict)
        if not (usable or values[-1]):
            trail.degenerate.add(self.nodes[-1])
            return
        if account.kind == "mistake":
            trail.charged.extend(account.slips)
        if usable:
            trail.marked_down.setdefault(self.nodes, reading.values)
            if account.kind in ("unknown", "early"):
                trail.infer_scatter(self.nodes[-1], float(values[-1]), float(self._slack(reading)))

    def _slack(self, reading: Reading) -> Fraction:
        asked = place_value(self.field.decimals)
        return (max(asked, reading.unit) if reading.enough_digits else asked) / 2

    def _is_key(self, reading: Reading) -> bool:
        field, pairs = self.field, list(zip(reading.values, self.keys, strict=True))
        half_unit = place_value(field.decimals) / 2
        if field.tolerance:
            # The printed key always passes, as does its twin in a tie.
            return all(
                within(value, key, field.tolerance.allowance(key))
                or (value == round_half_up(value, field.decimals) and within(value, key, half_unit))
                for value, key in pairs
            )
        if isinstance(field, NumberField) and field.style == "count":
            return pairs[0][0] == pairs[0][1]
        slack = self._slack(reading)
        return all(
            within(value, key, slack)
            or within(round_half_up(value, field.decimals), key, half_unit)
            for value, key in pairs
        )

    def _explain(self, reading: Reading) -> tuple[Verdict, diagnosis.Account]:
        field, trail = self.field, self.trail
        account = diagnosis.Account("unknown")
        if self.nodes:
            slack = self._slack(reading)
            if isinstance(field, NumberField) and field.style == "count":
                slack = Fraction(1, 10**9)
            if field.tolerance:
                allowance = min(map(field.tolerance.allowance, reading.values))
                claim = self._claim(reading, slack)
                account = diagnosis.by_tolerance(claim, float(allowance), trail)
            else:
                account = diagnosis.by_band(self._claim(reading, slack), trail)
                if account.kind == "honest" and self._is_a_round_guess(reading):
                    account = diagnosis.Account("unknown")
                if account.kind in ("unknown", "early") and self._is_right_but_short(reading):
                    hint, detail = feedback.TOO_FEW_DIGITS, feedback.the_answer_is(field)
                    short = feedback.charged((ROUNDED_EARLY,), hint, detail, self.question, trail)
                    return short, account
        return self._verdict(account), account

    def _verdict(self, account: diagnosis.Account) -> Verdict:
        return feedback.verdict_for(account, self.nodes, self.field, self.question, self.trail)

    def _is_a_round_guess(self, reading: Reading) -> bool:
        """Raw sums can cancel down to one digit, but such work cannot be told from a guess."""
        is_short = not reading.some_digits and reading.unit > 10 * place_value(self.field.decimals)
        return is_short and abs(reading.values[0] - Fraction(self.keys[0])) > reading.unit / 10

    def _is_right_but_short(self, reading: Reading) -> bool:
        if not reading.some_digits or reading.unit <= place_value(self.field.decimals):
            return False
        return diagnosis.is_shortened(self._claim(reading, reading.unit / 2), self.trail)

    def _claim(self, reading: Reading, slack: Fraction) -> Claim:
        return Claim(self.nodes, tuple(map(float, as_nodes(reading))), float(slack))


def as_nodes(reading: Reading) -> tuple[Fraction, ...]:
    """An interval's limits as its centre and half-width."""
    if len(reading.values) == 1:
        return reading.values
    low, high = reading.values
    return (low + high) / 2, (high - low) / 2
