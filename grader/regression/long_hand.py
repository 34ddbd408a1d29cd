"""A formula worked a line at a time, with each piece written down and so rounded.

Writing down b1·x̄ before taking it from ȳ can move an intercept more than all other rounding does.
"""

from functools import lru_cache
from typing import Any

from grader.algebra.evaluate import Lookup
from grader.algebra.tree import Apply, Name, Tree
from grader.regression.arithmetic import BULK
from grader.regression.formula import Formula
from grader.regression.habits import Habits

_STEPS = ("+", "-", "*", "/", "^", "sqrt")
_COUNTS = (Name("n"), Name("df_error"), Name("df_total"))


def by_long_hand(route: Formula, habits: Habits, lookup: Lookup) -> Any:
    """Each working's result. The last step is left unrounded."""
    if not habits.lines:
        return route.evaluate(lookup, BULK)
    known = {name: lookup(name) for name in route.names}
    pieces, last = _lines(route)
    for name, piece in pieces.items():
        known[name] = habits.keep(piece.evaluate(known.get, BULK), habits.kept_in_line(name))
    return last.evaluate(known.get, BULK)


@lru_cache(4096)
def _lines(route: Formula) -> tuple[dict[str, Formula], Formula]:
    pieces: dict[str, Formula] = {}

    def named(tree: Tree, is_piece: bool) -> Tree:
        if not isinstance(tree, Apply):
            return tree
        is_step = tree.operator in _STEPS
        worked = Apply(tree.operator, tuple(named(part, is_step) for part in tree.arguments))
        is_whole = tree.operator in ("+", "-") and tree.arguments[0] in _COUNTS
        if is_whole or not (is_step and is_piece):
            return worked
        name = f"line {len(pieces)} of {route.text}"
        pieces[name] = route.with_tree(worked)
        return Name(name)

    return pieces, route.with_tree(named(route.tree, False))
