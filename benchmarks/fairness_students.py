"""Simulated students. They see what a handout shows, and share no arithmetic with the marker."""

import math
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from scipy.special import ndtr, ndtri, stdtr, stdtrit

TABLES = (
    (40, 60, 120),
    (40, 50, 60, 80, 100, 1000),
    (35, 40, 45, 50, 60, 70, 80, 90, 100, 120),
    (32, 34, 36, 38, 40, 50, 60, 120),
)
COLUMNS = (0.0005, 0.001, 0.005, 0.01, 0.025, 0.05, 0.1)
SUM_ROUTES = ("calculator", "calculator", "deviations", "rounded means", "rounded sums")
SSE_ROUTES = ("sst - ssr", "sst - ssr", "1 - r^2", "residuals", "raw sums")
NEVER_ROUNDED = {"n", "df", "t_star", "critical_value", "sum_x", "sum_y"}


def to_places(value, places):
    return Decimal(f"{value:.14g}").quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)


def to_digits(value, digits):
    return float(to_places(value, digits - 1 - math.floor(math.log10(abs(value) or 1))))


@dataclass(frozen=True)
class Habits:
    digits: int | None = None  # None for software
    two_decimals: bool = False
    writes: float = 1.0  # the share of steps that are written down, and so rounded
    every_line: bool = False  # also writes down the pieces of a formula, such as b1 times the mean
    sums: str = "calculator"
    sse: str = "sst - ssr"
    table: tuple | None = None  # rows past 30; None for software, () for a table of every row
    brackets: bool = False  # gives p-values as bounds from the table
    reuses: bool = False
    seed: int = 0


def careful(rng):
    return Habits(
        digits=rng.choice((4, 4, 4, 5, 6)),
        writes=rng.choice((1, 1, 0.6)),
        every_line=rng.random() < 0.3,
        sums=rng.choice(SUM_ROUTES),
        sse=rng.choice(SSE_ROUTES),
        table=rng.choice((None, (), (), *TABLES)),
        brackets=rng.random() < 0.3,
        reuses=rng.random() < 0.5,
        seed=rng.getrandbits(32),
    )


def software(rng):
    return Habits(reuses=rng.random() < 0.3, seed=rng.getrandbits(32))


def hasty(rng):
    return Habits(
        digits=3,
        two_decimals=rng.random() < 0.4,
        writes=rng.choice((1, 1, 0.6)),
        sse=rng.choice(SSE_ROUTES[:-1]),
        table=rng.choice((None, (), (), TABLES[0])),
        reuses=rng.random() < 0.5,
        seed=rng.getrandbits(32),
    )


class Student:
    """`s.slope` is the slope as written down for later steps; `s.result("slope")` is unrounded.

    `errors` maps a step to what this student does instead. `part` is the question in hand.
    """

    def __init__(self, x, y, printed, habits, errors=None):
        self.x, self.y, self.printed, self.habits = x, y, printed, habits
        self.errors = errors or {}
        self.part = {}
        self.own = {}
        self.page = {}

    def __getattr__(self, name):
        key = self.key(name)
        if key in self.own:
            return self.own[key]
        value = self.result(name)
        if name in NEVER_ROUNDED or name in self.printed or self.chance(name) > self.habits.writes:
            return value
        return self.keep(value)

    def key(self, name):
        part = self.part
        if name in ("t", "p", "t_star", "critical_value", "margin", "residual", "estimate", "se"):
            return name, part["id"]
        uses_x = name in ("fitted_value", "leverage", "mean_se", "prediction_se")
        return (name, part["at"]) if uses_x else name

    def result(self, name):
        key = self.key(name)
        if key not in self.page:
            error = self.errors.get(name)
            self.page[key] = error(self) if error else self.rightly(name)
        return self.page[key]

    def rightly(self, name):
        if name in self.printed:
            return self.printed[name]
        return getattr(Student, f"_{name}")(self)

    def chance(self, topic):
        return pow(self.habits.seed + int.from_bytes(topic.encode()), 5, 1_000_003) / 1_000_003

    def pick(self, topic, *routes):
        return routes[int(self.chance("route " + topic) * len(routes))]()

    def keep(self, value):
        if self.habits.two_decimals and abs(value) >= 0.1:
            return float(to_places(value, 2))
        return to_digits(value, self.habits.digits) if self.habits.digits else value

    def line(self, value):
        return self.keep(value) if self.habits.every_line else value

    def has(self, name):
        return name in self.printed or name in self.own

    def total(self, pair):
        if not self.x:
            return self.printed[f"sum_{pair}"]
        return math.fsum(map(math.prod, zip(*(getattr(self, v) for v in pair), strict=True)))

    def centred(self, u, v):
        if "sx" in self.printed:
            return (
                (self.n - 1) * getattr(self, "s" + u) * getattr(self, "s" + v) * self.r ** (u != v)
            )
        if "slope_se" in self.printed:
            sxx = (self.residual_se / self.slope_se) ** 2
            return {"xx": sxx, "xy": self.slope * sxx, "yy": self.sse / (1 - self.r_squared)}[u + v]
        route, n, keep = self.habits.sums, self.n, self.keep
        if route == "rounded sums":
            return keep(self.total(u + v)) - keep(self.total(u) * self.total(v) / n)
        a, b = getattr(self, u + "_mean"), getattr(self, v + "_mean")
        if route == "rounded means":
            return self.total(u + v) - n * a * b
        if route == "deviations" and self.x:
            pairs = zip(getattr(self, u), getattr(self, v), strict=True)
            return math.fsum(keep((i - a) * (j - b)) for i, j in pairs)
        return self.total(u + v) - self.total(u) * self.total(v) / n

    def _n(self):
        return len(self.x) or self.printed["df_error"] + 2

    def _df(self):
        return self.n - 2

    def _x_mean(self):
        return self.total("x") / self.n

    def _y_mean(self):
        if "intercept" in self.printed:
            return self.intercept + self.slope * self.x_mean
        return self.total("y") / self.n

    def _sxx(self):
        return self.centred("x", "x")

    def _sxy(self):
        return self.centred("x", "y")

    def _syy(self):
        return self.centred("y", "y")

    def _sx(self):
        return math.sqrt(self.line(self.sxx / (self.n - 1)))

    def _sy(self):
        return math.sqrt(self.line(self.syy / (self.n - 1)))

    def _r(self):
        if self.has("r_squared") and (self.printed or self.chance("r from its square") < 0.5):
            return math.copysign(math.sqrt(self.r_squared), self.slope)
        return self.sxy / self.line(math.sqrt(self.line(self.sxx * self.syy)))

    def _slope(self):
        if "r" in self.printed or self.chance("slope from r") < 0.3:
            return self.r * self.line(self.sy / self.sx)
        return self.sxy / self.sxx

    def _intercept(self):
        return self.y_mean - self.line(self.slope * self.x_mean)

    def _sst(self):
        return self.syy

    def _ssr(self):
        return self.pick(
            "ssr",
            lambda: self.slope * self.sxy,
            lambda: self.line(self.slope**2) * self.sxx,
            lambda: self.line(self.sxy**2) / self.sxx,
        )

    def _sse(self):
        route = self.habits.sse
        if "residual_se" in self.printed:
            return self.residual_se**2 * (self.n - 2)
        if route == "residuals" and self.x:
            b0, b1 = self.intercept, self.slope
            return sum(self.keep(j - b0 - b1 * i) ** 2 for i, j in zip(self.x, self.y, strict=True))
        if route == "raw sums" and (self.x or "sum_x" in self.printed):
            return (
                self.total("yy") - self.intercept * self.total("y") - self.slope * self.total("xy")
            )
        if route == "1 - r^2":
            r_squared = self.r_squared if self.has("r_squared") else self.line(self.r**2)
            return (1 - r_squared) * self.sst
        return self.sst - self.ssr

    def _r_squared(self):
        return self.pick(
            "r_squared",
            lambda: self.ssr / self.sst,
            lambda: self.r**2,
            lambda: 1 - self.line(self.sse / self.sst),
        )

    def _mse(self):
        return self.residual_se**2 if self.has("residual_se") else self.sse / (self.n - 2)

    def _residual_se(self):
        return math.sqrt(self.mse)

    def _f(self):
        return self.ssr / self.mse

    def scaled(self, topic, factor):
        """s times the root of a factor."""
        if "residual_se" in self.errors or self.chance(topic) < 0.6:
            return self.residual_se * self.keep(math.sqrt(factor))
        return math.sqrt(self.line(self.mse * factor))

    def _slope_se(self):
        if "residual_se" in self.errors or self.chance("slope_se by s") < 0.7:
            return self.residual_se / self.keep(math.sqrt(self.sxx))
        return math.sqrt(self.keep(self.mse / self.sxx))

    def _intercept_se(self):
        far = self.line(self.line(self.x_mean**2) / self.sxx)
        return self.scaled("intercept_se by s", self.line(self.line(1 / self.n) + far))

    def _fitted_value(self):
        return self.intercept + self.line(self.slope * self.part["at"])

    def _residual(self):
        return self.part["observed"] - self.fitted_value

    def _leverage(self):
        square = self.line((self.part["at"] - self.x_mean) ** 2)
        return self.keep(1 / self.n) + self.keep(square / self.sxx)

    def _mean_se(self):
        return self.scaled("mean_se by s", self.leverage)

    def _prediction_se(self):
        return self.scaled("prediction_se by s", self.line(1 + self.leverage))

    @property
    def target(self):
        return self.part.get("test") or self.part["interval"]

    @property
    def side(self):
        return {"less": -1, "greater": 1}.get(self.part.get("alternative"), 0)

    @property
    def null(self):
        return self.part.get("equals", 0)

    @property
    def alpha(self):
        return self.part.get("alpha", 0.05)

    @property
    def level(self):
        return self.part.get("level", 0.95)

    @property
    def estimate(self):
        return getattr(
            self, self.target if self.target in ("slope", "intercept") else "fitted_value"
        )

    @property
    def se(self):
        return getattr(self, self.target.removesuffix("_response") + "_se")

    def row(self):
        if not self.habits.table or self.df <= 30:
            return self.df
        return max(row for row in (30, *self.habits.table) if row <= self.df)

    def quantile(self, q, normal=False):
        value = float(ndtri(q) if normal else stdtrit(self.row(), q))
        return value if self.habits.table is None else round(value, 3)

    def area(self, t, side, normal=False):
        below = -abs(t) if side == 0 else -side * t
        return float(ndtr(below) if normal else stdtr(self.df, below)) * (2 - abs(side))

    def _t_star(self):
        return self.quantile((1 + self.level) / 2)

    def _critical_value(self):
        return self.quantile(1 - self.alpha / (2 - abs(self.side))) * (self.side or 1)

    def _t(self):
        return self.line(self.estimate - self.null) / self.se

    def _p(self):
        return self.area(self.t, self.side)

    def _margin(self):
        return self.t_star * self.se

    def bracket(self):
        """The p-value between two columns of the table."""
        sides = 2 - abs(self.side)
        beyond = abs(self.t) if self.side == 0 else self.side * self.t
        passed = [c * sides for c in COLUMNS if beyond >= self.quantile(1 - c)]
        missed = [c * sides for c in COLUMNS if beyond < self.quantile(1 - c)]
        if passed and missed:
            return f"{missed[-1]} < p < {passed[0]}"
        return f"p < {passed[0]}" if passed else f"p > {missed[-1]}"

    def answer(self, name, places, may_reuse=True):
        typed = to_places(self.result(name), places)
        if may_reuse and self.habits.reuses and typed:
            self.own[self.key(name)] = float(typed)
        return f"{typed:f}"

    def sit(self, parts, places):
        """An answer for each id in `places`, in the order worked."""
        answers = {}
        for part in sorted(
            parts, key=lambda part: part.get("ask") != "slope" and "first" not in part
        ):
            self.part, name = part, part["id"]
            if "ask" in part:
                answers[name] = self.answer(part["ask"], places[name])
            elif "interval" in part:
                limits = (self.estimate - self.margin, self.estimate + self.margin)
                answers[name] = "({:f}, {:f})".format(*(to_places(v, places[name]) for v in limits))
            else:
                answers[f"{name}.statistic"] = self.answer("t", places[f"{name}.statistic"])
                p = self.answer("p", 4, may_reuse=False)
                answers[f"{name}.p_value"] = self.bracket() if self.habits.brackets else p
                rejects = self.result("p") <= self.alpha
                answers[f"{name}.decision"] = "reject" if rejects else "fail to reject"
        return answers
