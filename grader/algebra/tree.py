"""What a formula is once it has been read."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction


class FormulaError(ValueError):
    """A formula that cannot be read or worked out; the message is for whoever wrote it."""


@dataclass(frozen=True, slots=True)
class Number:
    value: Fraction
    text: str


@dataclass(frozen=True, slots=True)
class Name:
    name: str


@dataclass(frozen=True, slots=True)
class Apply:
    """An operator such as `+` or `neg`, or a function such as `sqrt`, with its arguments."""

    operator: str
    arguments: tuple[Tree, ...]


Tree = Number | Name | Apply


def names_in(tree: Tree) -> tuple[str, ...]:
    """Each name once, in the order written."""
    if isinstance(tree, Apply):
        return tuple(dict.fromkeys(name for part in tree.arguments for name in names_in(part)))
    return (tree.name,) if isinstance(tree, Name) else ()


def numbers_in(tree: Tree) -> tuple[Number, ...]:
    if isinstance(tree, Apply):
        return tuple(number for part in tree.arguments for number in numbers_in(part))
    return (tree,) if isinstance(tree, Number) else ()


def substituted(tree: Tree, numbers: Mapping[str, str]) -> Tree:
    """The formula with printed numbers for some names, and `+ -2` tidied to `- 2`."""
    if isinstance(tree, Name) and tree.name in numbers:
        text = numbers[tree.name]
        size = Number(abs(Fraction(text)), text.lstrip("-"))
        return Apply("neg", (size,)) if text.startswith("-") else size
    if not isinstance(tree, Apply):
        return tree
    parts = tuple(substituted(part, numbers) for part in tree.arguments)
    signed = parts[0 if tree.operator in ("*", "/") else -1]
    if not (isinstance(signed, Apply) and signed.operator == "neg"):
        return Apply(tree.operator, parts)
    (size_of,) = signed.arguments
    if tree.operator in ("*", "/"):
        return Apply("neg", (Apply(tree.operator, (size_of, parts[1])),))
    if tree.operator in ("+", "-"):
        return Apply("-" if tree.operator == "+" else "+", (parts[0], size_of))
    return size_of if tree.operator == "neg" else Apply(tree.operator, parts)
