"""Finding the likeliest account of a number that is not simply the key.

An account's weight is how often its kind of work happens, times how often that gives this answer.
Exact values settle most answers; a crowd is replayed only for the rest.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import Any, Literal

import numpy as np

from grader.marking import bands
from grader.marking.bands import Claim
from grader.marking.trail import Trail
from grader.regression.graph import Node
from grader.regression.mistakes import SLIPS, Slip, is_possible, slips_affecting
from grader.regression.replay import Replay
from grader.regression.slipped import Slipped

Kind = Literal["honest", "carried", "early", "mistake", "unknown"]

# The weight of each account beside honest work's 1. The student has the benefit of the doubt.
_CARRIED = 0.9
_REPEATED = 0.5
_EARLY = 1 / 160
_MISTAKE = 1 / 160
# What a mistake, early rounding, and honest work that is only near the answer, must beat.
_UNKNOWN, _UNKNOWN_EARLY, _UNKNOWN_HONEST = 0.1, 0.02, 1e-3
_UNLIKELY = 0.5
_AS_GOOD = 0.15  # another mistake that fits this well, beside the best, is named too

_OFF_THE_KEY_PAD = 1e-3  # of a value: the least pad about work that has left the key behind
_HASTY_PAD, _THOROUGH_PAD = 2, 0.4  # times that of careful work
_HOPELESS = 0.1  # of an exact mistake's weight: no larger crowd would lift honest work above it
# A mistake is replayed if its exact result is within this share of the answer, or within the second
# where rounding spreads results widely.
_WORTH_A_REPLAY, _WIDEST_REPLAY = 0.03, 0.4
_MOST_REPLAYS = 4
_EVENLY = np.full(bands.HASTY.count, 1 / bands.HASTY.count)
_BEST_BY_HAND = 0.4  # the most of a mistake's workings that agree on an inexact result
# Honest work this far from the key, as a share and in slacks, hits no one value often.
_FAR_SHARE, _FAR_SLACKS = 0.03, 100
# Rounding can cancel SSE to nothing, but an error or a width this far below the key is no answer.
_WIPED_OUT = 0.02


@dataclass(frozen=True)
class Account:
    kind: Kind
    weight: float = 0.0
    slips: tuple[Slip, ...] = ()
    unlikely: bool = False  # a mistake in a step that the student got right when asked


def by_band(claim: Claim, trail: Trail) -> Account:
    with np.errstate(all="ignore"):
        inquiry = _Inquiry(claim, trail)
        return inquiry.by_exact_values() or inquiry.by_replay()


def is_shortened(claim: Claim, trail: Trail) -> bool:
    """Whether an answer with too few digits is right, or carried, as far as it goes."""
    with np.errstate(all="ignore"):
        starts = (trail.floats, trail.slipped_own.start)
        return any(
            claim.is_within([start[n] for n in claim.nodes], _OFF_THE_KEY_PAD) for start in starts
        )


def by_tolerance(claim: Claim, allowance: float, trail: Trail) -> Account:
    """For an answer outside a fixed tolerance of the key."""
    with np.errstate(all="ignore"):
        honest, own = trail.honest(bands.UNROUNDED), trail.own(bands.UNROUNDED)
        reused = [honest.as_used(node) for node in claim.nodes]
        carried = [own.as_used(node) for node in claim.nodes]
        inquiry = _Inquiry(replace(claim, slack=max(claim.slack, allowance)), trail)
        # A reused right answer brings a second tolerance only if it leads outside the first.
        leaves = ~replace(inquiry.claim, values=tuple(inquiry.keys)).is_given_by(reused)
        follows = claim.is_given_by(reused) | (inquiry.claim.is_given_by(reused) & leaves)
        if np.any(follows & _differ(reused, inquiry.keys)):
            return Account("honest")
        if np.any(inquiry.claim.is_given_by(carried) & _differ(carried, reused)):
            return Account("carried")
        return _likeliest(inquiry.exact_slips or inquiry.slips_at(2 * _OFF_THE_KEY_PAD))


def _differ(these: list[Any], those: list[Any]) -> Any:
    return sum(abs(a - b) > 1e-10 * abs(b) for a, b in zip(these, those, strict=True)) > 0


class _Inquiry:
    def __init__(self, claim: Claim, trail: Trail) -> None:
        self.claim, self.trail = claim, trail
        self.keys = [trail.floats[node] for node in claim.nodes]
        quantity = trail.graph.quantity(claim.nodes[-1])
        self.name, self.style = (quantity.name, quantity.style) if quantity else ("", "plain")
        low, high = quantity.possible if quantity else (-np.inf, np.inf)
        if low == 0 and self.style == "plain":
            low = _WIPED_OUT * self.keys[-1]
        self.is_possible = low <= claim.values[-1] <= high
        self.is_rounded = self.style not in ("count", "sum", "tabled")
        self._pads: dict[int, float] = {}

    @cached_property
    def follows(self) -> bool:
        """Whether a wrong answer lies on some route to this one."""
        strayed = self.trail.strayed
        return bool(strayed) and not all(
            strayed.isdisjoint({node, *self.trail.own(bands.CAREFUL).draws_on(node)})
            for node in self.claim.nodes
        )

    @cached_property
    def _above(self) -> set[Node]:
        return {above for node in self.claim.nodes for above in self.trail.graph.upstream(node)}

    @cached_property
    def exact_slips(self) -> list[Account]:
        return self.slips_at(0.0)

    def slips_at(self, share: float) -> list[Account]:
        slips = self._slips_within(self.trail.slipped, share)
        if not slips and (slips := self._slips_within(self.trail.slipped_own, share)):
            slips = self._with_twins(slips)
        slips.sort(key=lambda slip: self.name not in slip.changes)  # the last step is likeliest
        return [account for slip in slips if (account := self._blame(slip, 1.0)).weight]

    def _with_twins(self, slips: list[Slip]) -> list[Slip]:
        """Slips that agree on exact numbers can differ on typed ones, and cannot be told apart."""
        results = [self.trail.slipped[node] for node in self.claim.nodes]
        differs = (
            _differ(results, [each[SLIPS.index(slip)] for each in results]) for slip in slips
        )
        is_twin = ~np.logical_and.reduce(list(differs)) & np.isfinite(results[-1])
        return list(dict.fromkeys([*slips, *(SLIPS[at] for at in np.flatnonzero(is_twin))]))

    def by_exact_values(self) -> Account | None:
        claim, leeway = self.claim, bands.LAST_DIGIT * self.is_rounded
        if claim.is_within(self.keys, leeway):
            return Account("honest")
        own = [self.trail.slipped_own.start[node] for node in claim.nodes]
        if claim.is_within(own, leeway):
            return Account("carried" if self.follows else "honest")
        if any(account.kind == "carried" for account in self.exact_slips) or (
            self.exact_slips and not self.follows and self._is_far(self.keys) and self._is_far(own)
        ):
            return _likeliest(self.exact_slips)
        return None

    def _is_far(self, results: list[Any]) -> bool:
        claim = self.claim
        far = claim.miss(results) > _FAR_SLACKS * claim.slack
        return bool(far and not claim.is_within(results, _FAR_SHARE))

    def by_replay(self) -> Account:
        accounts = list(self.exact_slips)
        strongest_rival = _MISTAKE * (1 if accounts else _BEST_BY_HAND)
        for account in self._innocent(strongest_rival / _REPEATED):
            if account.weight > strongest_rival:
                return account
            accounts.append(account)
        if not self.exact_slips and self.claim.values[-1]:
            accounts.extend(self._by_hand())
        best = _likeliest(accounts)
        if best.kind not in ("honest", "carried"):
            best = _likeliest([*accounts, self._on_appeal(accounts)])
        # An answer that careful work can reach is never put down to rounding too soon.
        if best.kind in ("honest", "carried") or best.weight >= _EARLY / 4:
            return best
        return Account("early") if _EARLY * self._early() > best.weight else best

    def _on_appeal(self, accounts: list[Account]) -> Account:
        """Honest work by a larger crowd, which fills the gaps where results are spread thinly."""
        claim, trail = self.claim, self.trail
        honest = max((a.weight for a in accounts if a.kind == "honest"), default=None)
        if (
            honest is None
            or (self.exact_slips and honest < _HOPELESS * _MISTAKE)
            or not bands.could_reach(trail.honest(bands.CAREFUL), claim)
        ):
            return Account("unknown")
        crowd = trail.honest(bands.THOROUGH)
        return self._honest(crowd, bands.likeness(crowd), _THOROUGH_PAD)

    def _honest(self, crowd: Replay, weights: Any, pads: float, enough: float = 1.0) -> Account:
        least = _UNKNOWN_HONEST * self._by_chance
        fit = bands.fit(crowd, weights, self.claim, lambda at: pads * self._pad(at), enough, least)
        return Account("honest", fit)

    @cached_property
    def _likeness(self) -> Any:
        return bands.likeness(self.trail.own(bands.CAREFUL))

    def _fit(self, careful: Replay, pad: Callable[[int], float], enough: float = 1.0) -> float:
        return bands.fit(careful, self._likeness, self.claim, pad, enough)

    def _pad(self, at: int) -> float:
        if at not in self._pads:
            honest, claim = self.trail.honest(bands.CAREFUL), self.claim
            self._pads[at] = float(bands.pad_around(honest, claim.nodes[at], claim.values[at]))
        return self._pads[at]

    def _wide_pad(self, at: int) -> float:
        return max(self._pad(at), _OFF_THE_KEY_PAD * self.is_rounded * abs(self.claim.values[at]))

    def _innocent(self, enough: float) -> Iterator[Account]:
        """Honest work, follow-through and slips already charged, with the likeliest first."""
        claim, trail = self.claim, self.trail
        own = trail.own(bands.CAREFUL)

        def carried() -> Account:
            return Account("carried", _CARRIED * self._fit(own, self._wide_pad, enough))

        is_near = claim.is_within(self.keys, _FAR_SHARE)
        if self.follows and not is_near and (claim.values[-1] or self.style == "p_value"):
            yield carried()
        if self.is_possible:
            yield self._honest(trail.honest(bands.CAREFUL), self._likeness, 1.0, enough)
        if self.follows and is_near:
            yield carried()
        if self.style == "p_value" and np.any(
            claim.is_given_by([trail.on_other_rows(*claim.nodes)])
        ):
            yield Account("honest", _MISTAKE / 2)
        for slips in trail.habitual():
            changes = {name: route for slip in slips for name, route in slip.changes.items()}
            if any(own.passes_through(node, changes) for node in claim.nodes):
                fit = self._fit(own.changed(changes), self._wide_pad, enough)
                yield Account("carried", _REPEATED * fit, slips)

    def _by_hand(self) -> Iterator[Account]:
        """Mistakes made with rounding along the way."""
        claim, trail, own = self.claim, self.trail, self.trail.own(bands.CAREFUL)
        slips: list[Slip] = []
        if self._slips_within(trail.slipped_own, _WIDEST_REPLAY) or self._slips_within(
            trail.slipped, _WIDEST_REPLAY
        ):
            spread = max(
                self._pad(at) / (abs(v) + claim.reach) for at, v in enumerate(claim.values)
            )
            share = min(_WORTH_A_REPLAY + 20 * spread, _WIDEST_REPLAY)
            near = (self._slips_within(s, share) for s in (trail.slipped_own, trail.slipped))
            # The nearest form of each mistake will do.
            forms = {slip.mistake: slip for slip in reversed([*chain(*near)])}
            slips = list(forms.values())[::-1][:_MOST_REPLAYS]
        # A wrong line spreads by many routes. Where it was never asked for, each must be tried.
        unasked = {"slope", "intercept"} - trail.asked
        if "slope" in unasked and not trail.strayed and self._is_far(self.keys):
            slips += [
                slip
                for slip in SLIPS
                if slip.changes.keys() <= unasked and is_possible(own.graph, slip)
                if slip not in slips and own.passes_through(claim.nodes[-1], slip.changes)
            ]
        for slip in slips:
            fit = self._fit(own.changed(slip.changes), self._wide_pad)
            if fit > _UNKNOWN * self._by_chance:
                yield self._blame(slip, fit)

    def _early(self) -> float:
        if not (self.is_possible and self.claim.values[-1]):
            return 0.0
        hasty = self.trail.own(bands.HASTY)
        fit = bands.fit(hasty, _EVENLY, self.claim, lambda at: _HASTY_PAD * self._pad(at))
        return fit if fit > _UNKNOWN_EARLY * self._by_chance else 0.0

    @cached_property
    def _by_chance(self) -> float:
        """About how often an error of no known kind, and of this size, gives this very answer."""
        claim = self.claim
        each = [
            claim.reach / (abs(k - v) + claim.reach)
            for k, v in zip(self.keys, claim.values, strict=True)
        ]
        return float(np.prod(each))

    def _slips_within(self, slipped: Slipped, share: float) -> list[Slip]:
        """The slips that change the result and land this near to the answer, nearest first."""
        claim = self.claim
        for node, value in zip(claim.nodes, claim.values, strict=True):
            if not np.any(abs(slipped[node] - value) <= claim.reach + share * abs(value)):
                return []
        results = [slipped[node] for node in claim.nodes]
        near = claim.is_within(results, share) if share else claim.is_given_by(results)
        near &= _differ(results, [slipped.start[node] for node in claim.nodes])
        if slipped.answers:
            near &= _differ([self.trail.slipped[node] for node in claim.nodes], self.keys)
        found = np.flatnonzero(near)
        if len(found) > 1:
            found = found[claim.miss(results)[found].argsort(kind="stable")]
        return [SLIPS[at] for at in found.tolist()]

    def _blame(self, slip: Slip, fit: float) -> Account:
        trail, graph = self.trail, self.trail.graph
        if any(slip in slips_affecting(graph, node) for node in trail.degenerate & self._above):
            return Account("unknown")
        if any(slip.mistake == charged.mistake for charged in trail.charged):
            return Account("carried", _REPEATED * fit, (slip,))
        unlikely = any(
            trail.is_right(above) and not graph.upstream_names(above).isdisjoint(slip.changes)
            for above in self._above
        )
        if (
            self.style == "p_value"
            and self.claim.values[0] in (0, 1)
            and self.name not in slip.changes
        ):
            return Account("unknown")  # any slip that inflates the statistic would give it
        return Account("mistake", _MISTAKE * fit * _UNLIKELY**unlikely, (slip,), unlikely)


def _likeliest(accounts: list[Account]) -> Account:
    best = max(accounts, key=lambda account: account.weight, default=Account("unknown"))
    if not best.weight:
        return Account("unknown")
    if best.kind != "mistake":
        return best
    rivals = [a for a in accounts if a.kind == "mistake" and a.weight >= _AS_GOOD * best.weight]
    rivals = [account for account in rivals if not account.unlikely] or rivals
    rivals.sort(key=lambda account: -account.weight)
    return replace(best, slips=tuple(slip for rival in rivals for slip in rival.slips))
