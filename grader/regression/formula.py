"""A formula in the solver's quantities, read once and compiled for each arithmetic."""

from copy import copy
from functools import lru_cache
from typing import Any, Self

from grader.algebra.evaluate import Arithmetic, Compiled, Lookup, compile_tree
from grader.algebra.grammar import parse
from grader.algebra.tree import Tree, names_in
from grader.regression.arithmetic import FUNCTIONS


class Formula:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tree = parse(text, FUNCTIONS)
        self.names = names_in(self.tree)
        self._compiled: dict[Arithmetic, Compiled] = {}

    def evaluate(self, lookup: Lookup, arithmetic: Arithmetic) -> Any:
        compiled = self._compiled.get(arithmetic)
        if compiled is None:
            compiled = self._compiled[arithmetic] = compile_tree(self.tree, arithmetic)
        return compiled(lookup)

    def with_tree(self, tree: Tree) -> Self:
        """A piece of this formula, which is worked out under the same guards."""
        piece = copy(self)
        piece.tree, piece.names, piece._compiled = tree, names_in(tree), {}
        return piece

    def __repr__(self) -> str:
        return f"formula({self.text!r})"


formula = lru_cache(4096)(Formula)
