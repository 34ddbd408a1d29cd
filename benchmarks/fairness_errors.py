"""What simulated students get wrong: each entry replaces steps of `Student`."""

from math import copysign, sqrt

from fairness_held_out import HELD_OUT


def true_ssr(s):
    return s.sxy**2 / s.sxx


def true_intercept(s):
    return s.y_mean - s.sxy / s.sxx * s.x_mean


def on_slope(step, wrong):
    return {step: lambda s: wrong(s) if s.target == "slope" else s.rightly(step)}


LISTED = {
    "x-y-swapped": {"slope": lambda s: s.sxy / s.syy},
    "slope-inverted": {"slope": lambda s: s.sxx / s.sxy},
    "sd-ratio-inverted": {"slope": lambda s: s.r * s.sx / s.sy},
    "uncentred-sums": {"slope": lambda s: s.total("xy") / s.total("xx")},
    "mixed-divisors": {"slope": lambda s: s.keep(s.sxy / s.n) / s.keep(s.sxx / (s.n - 1))},
    "coefficients-swapped": {"slope": true_intercept, "intercept": lambda s: s.sxy / s.sxx},
    "intercept-sign": {"intercept": lambda s: s.y_mean + s.slope * s.x_mean},
    "means-swapped": {"intercept": lambda s: s.x_mean - s.slope * s.y_mean},
    "intercept-omitted": {"fitted_value": lambda s: s.slope * s.part["at"]},
    "unit-scale": {"fitted_value": lambda s: s.intercept + s.slope * s.part["at"] * 1000},
    "residual-reversed": {"residual": lambda s: s.fitted_value - s.part["observed"]},
    "residual-from-mean": {"residual": lambda s: s.part["observed"] - s.y_mean},
    "sse-ssr-swapped": {
        "sse": true_ssr,
        "ssr": lambda s: s.sst - s.keep(true_ssr(s)),
        "r_squared": lambda s: s.ssr / s.sst,
    },
    "ssr-over-sse": {"r_squared": lambda s: s.ssr / s.sse, "f": lambda s: s.ssr / s.sse},
    "r-for-r-squared": {"r_squared": lambda s: s.r},
    "r-squared-for-r": {"r": lambda s: s.printed.get("r_squared") or true_ssr(s) / s.syy},
    "adjusted-r-squared": {"r_squared": lambda s: 1 - s.mse / (s.sst / (s.n - 1))},
    "r-sign-lost": {"r": lambda s: abs(s.rightly("r"))},
    "divisor-n-minus-1": {"mse": lambda s: s.sse / (s.n - 1)},
    "divisor-n": {"mse": lambda s: s.sse / s.n},
    "variance-for-sd": {"residual_se": lambda s: s.sse / (s.n - 2)},
    "sxx-not-rooted": {"slope_se": lambda s: s.residual_se / s.sxx},
    "sx-for-root-sxx": {"slope_se": lambda s: s.residual_se / s.sx},
    "se-over-root-n": {"slope_se": lambda s: s.keep(s.rightly("slope_se")) / sqrt(s.n)},
    "intercept-row": {"slope_se": lambda s: s.intercept_se},
    "df-n-minus-1": {"df": lambda s: s.n - 1},
    "z-for-t": {
        "t_star": lambda s: s.quantile((1 + s.level) / 2, normal=True),
        "critical_value": lambda s: (
            s.quantile(1 - s.alpha / (2 - abs(s.side)), True) * (s.side or 1)
        ),
        "p": lambda s: s.area(s.t, s.side, normal=True),
    },
    "alpha-not-halved": {"t_star": lambda s: s.quantile(s.level)},
    "alpha-halved": {"critical_value": lambda s: s.quantile(1 - s.alpha / 2) * (s.side or 1)},
    "default-level": {"t_star": lambda s: s.quantile(0.975)},
    "null-value-ignored": {"t": lambda s: s.estimate / s.se},
    "difference-reversed": {"t": lambda s: (s.null - s.estimate) / s.se},
    "wrong-tail": {"p": lambda s: s.area(s.t, -s.side)},
    "p-not-doubled": {"p": lambda s: s.area(s.t, s.side) / (2 - abs(s.side))},
    "two-sided-p": {"p": lambda s: s.area(s.t, 0)},
    "t-for-f": {"f": lambda s: s.slope / s.slope_se},
    "multiplier-omitted": {"margin": lambda s: s.se},
    "observed-t-as-multiplier": on_slope("margin", lambda s: abs(s.keep(s.slope / s.se)) * s.se),
    "ci-for-pi": {"prediction_se": lambda s: s.mean_se},
    "pi-for-ci": {"mean_se": lambda s: s.prediction_se},
    "distance-term-dropped": {"leverage": lambda s: 1 / s.n},
    "distance-not-squared": {"leverage": lambda s: 1 / s.n + (s.part["at"] - s.x_mean) / s.sxx},
}

# Unlisted, but the marker has a formula for each, so that it does not pass for rounding.
NEAR_MISSES = {
    "slope without r": {"slope": lambda s: copysign(s.sy / s.sx, s.sxy)},
    "slope with R²": {"slope": lambda s: s.r**2 * s.sy / s.sx},
    "slope with the divisors the other way": {"slope": lambda s: s.sxy / s.sxx * s.n / (s.n - 1)},
    "SSE over n - 3": {"mse": lambda s: s.sse / (s.n - 3)},
    "SST for SSE": {"mse": lambda s: s.sst / (s.n - 2)},
    "sy for s": {"residual_se": lambda s: s.sy},
    "raw sum of squares in the SE": {"slope_se": lambda s: s.residual_se / sqrt(s.total("xx"))},
    "root n for root n - 1": {"slope_se": lambda s: s.residual_se / (s.sx * sqrt(s.n))},
    "the next column of the table": {"t_star": lambda s: s.quantile(1 - (1 - s.level) / 4)},
    "1/n dropped": {"leverage": lambda s: (s.part["at"] - s.x_mean) ** 2 / s.sxx},
    "x0 not centred": {"leverage": lambda s: 1 / s.n + s.part["at"] ** 2 / s.sxx},
    "s alone for a prediction": {"prediction_se": lambda s: s.residual_se},
}

UNFORESEEN = {
    "slope is the ratio of the means": {"slope": lambda s: s.y_mean / s.x_mean},
    "intercept without the slope": {"intercept": lambda s: s.y_mean - s.x_mean},
    "intercept reversed": {"intercept": lambda s: s.slope * s.x_mean - s.y_mean},
    "prediction at the mean": {"fitted_value": lambda s: s.y_mean},
    "Syy in the SE": {"slope_se": lambda s: s.residual_se / sqrt(s.syy)},
    "t divided by s": {"t": lambda s: (s.estimate - s.null) / s.residual_se},
    "multiplier 3": {"t_star": lambda s: 3},
    "margin halved": {"margin": lambda s: s.t_star * s.se / 2},
    "variance of x for Sxx": {
        "leverage": lambda s: 1 / s.n + ((s.part["at"] - s.x_mean) / s.sx) ** 2
    },
    "root forgotten": {"mean_se": lambda s: s.residual_se * s.leverage},
    "F upside down": {"f": lambda s: s.mse / s.ssr},
    "intercept from the first row": {"intercept": lambda s: s.y[0] - s.slope * s.x[0]},
    "prediction from the mean of y": {"fitted_value": lambda s: s.y_mean + s.slope * s.part["at"]},
    "r over n": {"r": lambda s: s.sxy / (s.n * s.sx * s.sy)},
    "R² over SSR": {"r_squared": lambda s: 1 - s.sse / s.ssr},
    "root of SSE alone": {"residual_se": lambda s: sqrt(s.sse) / (s.n - 2)},
    "F over the variance of y": {"f": lambda s: s.ssr / s.sy**2},
    "two-sample df": {"df": lambda s: 2 * s.n - 2},
    "multiplier 2": {"t_star": lambda s: 2},
    "1/n dropped from the intercept's SE": {"intercept_se": lambda s: s.slope_se * abs(s.x_mean)},
    "standard errors added": {"prediction_se": lambda s: s.residual_se + s.mean_se},
    "1/df for 1/n": {"leverage": lambda s: 1 / s.df + (s.part["at"] - s.x_mean) ** 2 / s.sxx},
}

UNLISTED = NEAR_MISSES | UNFORESEEN | HELD_OUT
