"""These are model-written mistakes, chosen without sight of the marker."""

from math import exp, fsum, lgamma, log1p, pi, sqrt


def rows(s):
    if not s.x:
        raise IndexError("this mistake needs the raw data")
    return list(zip(s.x, s.y, strict=True))


def entered(slip):
    """Every sum comes from the table as it was typed in."""

    def mean(s, i):
        typed = slip(rows(s))
        return fsum(row[i] for row in typed) / len(typed)

    def centred(s, i, j):
        a, b = mean(s, i), mean(s, j)
        return fsum((row[i] - a) * (row[j] - b) for row in slip(rows(s)))

    return {
        "n": lambda s: len(slip(rows(s))),
        "x_mean": lambda s: mean(s, 0),
        "y_mean": lambda s: mean(s, 1),
        "sxx": lambda s: centred(s, 0, 0),
        "sxy": lambda s: centred(s, 0, 1),
        "syy": lambda s: centred(s, 1, 1),
        "sse": lambda s: centred(s, 1, 1) - centred(s, 0, 1) ** 2 / centred(s, 0, 0),
    }


def row_skipped(table):
    middle = len(table) // 2
    return table[:middle] + table[middle + 1 :]


def point_slipped(table):
    i = next(i for i in range(1, len(table)) if table[i][0])
    x, y = table[i]
    return [*table[:i], (x * 10, y), *table[i + 1 :]]


def digits_transposed(table):
    """The last two significant digits change places, in the first y where they differ."""
    for i, (x, y) in enumerate(table):
        mantissa, power = f"{abs(y):.11e}".split("e")
        digits = mantissa.replace(".", "").rstrip("0")
        if len(digits) > 1 and digits[-1] != digits[-2]:
            typed = float(f"0.{digits[:-2]}{digits[-1]}{digits[-2]}e{int(power) + 1}")
            return [*table[:i], (x, typed if y > 0 else -typed), *table[i + 1 :]]
    raise IndexError("no y has two digits to transpose")


def neighbours_exchanged(table):
    for i in range(1, len(table) - 1):
        (a, b), (c, d) = table[i : i + 2]
        if a != c and b != d:
            return [*table[:i], (a, d), (c, b), *table[i + 2 :]]
    raise IndexError("no neighbouring rows differ")


def worked(step, wrong, unless=None):
    """A slip in a formula, which nobody makes when the handout prints the result."""
    return {step: lambda s: s.rightly(step) if (unless or step) in s.printed else wrong(s)}


def end_point_slope(s):
    (a, b), (c, d) = min(rows(s)), max(rows(s))
    return (d - b) / (c - a)


def density(t, df):
    scale = lgamma((df + 1) / 2) - lgamma(df / 2)
    return exp(scale - (df + 1) / 2 * log1p(t * t / df)) / sqrt(df * pi)


HELD_OUT = {
    # Data entry
    "a row skipped": entered(row_skipped),
    "decimal point slipped in one x": entered(point_slipped),
    "digits transposed in one y": entered(digits_transposed),
    "two y values in each other's rows": entered(neighbours_exchanged),
    # The line
    "n left out of the correction terms": {
        "sxx": lambda s: s.total("xx") - s.x_mean**2,
        "sxy": lambda s: s.total("xy") - s.x_mean * s.y_mean,
        "syy": lambda s: s.total("yy") - s.y_mean**2,
    },
    "sum of squares for the squared sum": {"sxx": lambda s: s.total("xx") - s.total("xx") / s.n},
    "signs dropped from the cross products": {
        "sxy": lambda s: fsum(abs((x - s.x_mean) * (y - s.y_mean)) for x, y in rows(s))
    },
    "slope through the end points": {"slope": end_point_slope},
    "r for the slope": worked("slope", lambda s: s.r),
    "variances for SDs in the slope": worked("slope", lambda s: s.r * s.sy**2 / s.sx**2),
    "intercept subtracts before multiplying": worked(
        "intercept", lambda s: (s.y_mean - s.slope) * s.x_mean
    ),
    "intercept from sums without brackets": {
        "intercept": lambda s: s.total("y") - s.slope * s.total("x") / s.n
    },
    "prediction adds before multiplying": {
        "fitted_value": lambda s: (s.intercept + s.slope) * s.part["at"]
    },
    "minus sign of the intercept dropped": {
        "fitted_value": lambda s: abs(s.intercept) + s.slope * s.part["at"]
    },
    "residual without brackets": {
        "residual": lambda s: s.part["observed"] - s.intercept + s.slope * s.part["at"]
    },
    # Correlation and sums of squares
    "r without the root": worked("r", lambda s: s.sxy / (s.sxx * s.syy)),
    "r without brackets below": worked("r", lambda s: s.sxy / sqrt(s.sxx) * sqrt(s.syy)),
    "SST not centred": {"sst": lambda s: s.total("yy")},
    "variance of y for SST": {"sst": lambda s: s.syy / (s.n - 1)},
    "slope not squared in SSR": {"ssr": lambda s: abs(s.slope) * s.sxx},
    "residuals not squared": {
        "sse": lambda s: fsum(abs(y - s.intercept - s.slope * x) for x, y in rows(s))
    },
    "r not squared in SSE": worked("sse", lambda s: (1 - abs(s.r)) * s.sst, unless="residual_se"),
    "R² squared again": {"r_squared": lambda s: s.keep(s.rightly("r_squared")) ** 2},
    "two df for the regression": {"f": lambda s: s.ssr / 2 / s.mse},
    # Standard errors
    "SSE never divided": {"mse": lambda s: s.sse},
    "SE of a mean for the slope": {"slope_se": lambda s: s.residual_se / sqrt(s.n)},
    "s under the root with Sxx": worked("slope_se", lambda s: sqrt(s.residual_se / s.sxx)),
    "n - 1 outside the root": worked("slope_se", lambda s: s.residual_se / (s.sx * (s.n - 1))),
    "mean not squared in the intercept's SE": {
        "intercept_se": lambda s: s.residual_se * sqrt(1 / s.n + abs(s.x_mean) / s.sxx)
    },
    # Tests
    "t without brackets": {"t": lambda s: s.estimate - s.null / s.se},
    "null value added": {"t": lambda s: (s.estimate + s.null) / s.se},
    "df is n": {"df": lambda s: s.n},
    "df from the regression row": {"df": lambda s: 1},
    "density for the tail area": {"p": lambda s: density(s.t, s.df) * (2 - abs(s.side))},
    "one-tailed cutoff in a two-sided test": {
        "critical_value": lambda s: s.quantile(1 - s.alpha) * (s.side or 1)
    },
    # Intervals
    "confidence level as the multiplier": {"t_star": lambda s: s.level},
    "s for the SE in the slope's margin": {
        "margin": lambda s: s.t_star * (s.residual_se if s.target == "slope" else s.se)
    },
    "slope's SE for s in the response intervals": {
        "mean_se": lambda s: s.slope_se * sqrt(s.leverage),
        "prediction_se": lambda s: s.slope_se * sqrt(1 + s.leverage),
    },
    "raw sum of squares in the distance term": {
        "leverage": lambda s: 1 / s.n + (s.part["at"] - s.x_mean) ** 2 / s.total("xx")
    },
    "distance from the mean of y": {
        "leverage": lambda s: 1 / s.n + (s.part["at"] - s.y_mean) ** 2 / s.sxx
    },
}
