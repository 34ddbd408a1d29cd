"""Read TeX into a small tree that every output format can draw.

latex2mathml does the parsing. Only known elements of its output, and none of its attributes,
reach the tree, so nothing that an author types can become markup.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

from grader.markup.shapes import SLOT

LONGEST_FORMULA = 10_000
DEEPEST_NESTING = 40
RELATIONS = frozenset("=<>≤≥≠≈∼≡∝∈∉→⇒⟹⟺⇔≃≅≪≫⊥")
LARGE_OPERATORS = frozenset("∑∏∫")


class Math(NamedTuple):
    """A node. Leaves: number, letter, name, function, operator, open, close, text, space (ems).

    The rest, with their children: row, display and boxed (any); fraction (top, bottom); root
    (body, index); scripts and limits (base, below, above); accent (base, with the combining mark
    as text); fenced (open, body, close); table (rows, with the columns' sides as text).
    """

    kind: str
    text: str = ""
    children: tuple[Math, ...] = ()


EMPTY: Math = Math("row")

_ACCENTS = {
    "^": "\u0302",
    "¯": "\u0304",
    "―": "\u0305",
    "~": "\u0303",
    "˙": "\u0307",
    "→": "\u20d7",
}
_FENCES = {"p": ("(", ")"), "b": ("[", "]"), "B": (r"\{", r"\}"), "v": ("|", "|")}
_ENVIRONMENTS = {
    **dict.fromkeys(("aligned", "align", "align*", "split"), ("{", "align*", "}")),
    **dict.fromkeys(("matrix", "gathered", "smallmatrix"), ("{", "matrix", "}")),
    **{f"{key}matrix": (rf"\left{a}", "matrix", rf"\right{b}") for key, (a, b) in _FENCES.items()},
    "cases": ("{", "cases", "}"),
    "array": ("{", "array", "}"),
}
_LITERALS = {
    "{,}": Math("number", ","),
    "%": Math("name", "%"),
    r"\%": Math("name", "%"),
    r"\&": Math("name", "&"),
    r"\arg": Math("function", "arg"),
    r"\perp": Math("operator", "⊥"),
    r"\sim": Math("operator", "∼"),
    r"\not=": Math("operator", "≠"),
    r"\cdot": Math("operator", "⋅"),
    "*": Math("operator", "∗"),
}
_REFUSED = re.compile(
    r"\\(?:[gex]?def|let|(?:re)?new[a-z]+|Declare[A-Za-z]+|href|url|class|style|unicode|verb|rule)"
    r"(?![A-Za-z])"
)
_PREPARED = re.compile(
    r"""\\(?P<command>text(?:rm|it|bf|sf|tt|normal)?|mbox|operatorname\*?)
            \s*\{(?P<words>(?:\\.|[^{}\\]|\{[^{}]*\})*+)\}
    | \\mathrm\s*\{(?P<name>[A-Za-z]+)\}
    | \\(?P<edge>begin|end)\s*\{(?P<environment>[^{}]*)\}
    | \\[dt]?binom \s*\{(?P<top>[^{}\\]*)\} \s*\{(?P<bottom>[^{}\\]*)\}
    | (?P<newline>\\\\)(?:\[[^][]*(?:pt|em|ex|mm)\])?
    | \{,\} | \\not= | \\[A-Za-z]+ | \\. | [%*]""",
    re.VERBOSE | re.DOTALL,
)
_IN_WORDS = re.compile(r"(\\[;:]|\\,(?! )|~)|\\!|\\([^A-Za-z])|[{}]")  # a space, or an escape
# Stands for a leaf that we made ourselves; prose has been cleared of this plane.
_FIRST_ATOM = 0x100000
_NUMERAL = re.compile(rf"(?:[0-9.]|{SLOT})+")
_CHARACTER_REFERENCE = re.compile("&#x([0-9A-Fa-f]{4,5});")
_OPERATORS = frozenset("±∓:;·×÷†")
_NAMES = frozenset("∞∂∇⊤⋯⋮⋱…′!/|‖")
_SCRIPTS = {"msub": "_", "msup": "^", "msubsup": "_^"}
_SCRIPTS |= {"munder": "_", "mover": "^", "munderover": "_^"}
_ALPHABETS = {"bold": "BOLD", "bold-italic": "BOLD ITALIC", "double-struck": "DOUBLE-STRUCK"}


@lru_cache(1024)
def parse(source: str) -> Math:
    """The tree of a formula; ValueError says what cannot be drawn."""
    if len(source) > LONGEST_FORMULA:
        raise ValueError(f"it is longer than {LONGEST_FORMULA:,} characters")
    atoms: list[Math] = []
    prepared = _PREPARED.sub(lambda match: _prepare(match, atoms), source)
    if refused := _REFUSED.search(prepared):
        raise ValueError(f"{refused[0]} is not supported")
    _check_braces(prepared)
    try:
        root = convert_to_element(prepared)
    except Exception as error:  # the library's errors share no base class and have no messages
        raise ValueError(_complaint(error)) from None
    if _depth(root) > DEEPEST_NESTING:
        raise ValueError("it is nested too deeply")
    return _Reader(atoms).row(root)


def items(node: Math) -> tuple[Math, ...]:
    return node.children if node.kind == "row" else (node,)


def row(nodes: Iterable[Math]) -> Math:
    children = tuple(nodes)
    return children[0] if len(children) == 1 else Math("row", children=children)


def nucleus(node: Math) -> Math:
    """What carries the node's scripts, or the node itself."""
    return nucleus(node.children[0]) if node.kind in ("scripts", "limits") else node


def is_relation(node: Math) -> bool:
    return nucleus(node).kind == "operator" and nucleus(node).text in RELATIONS


def is_sign(node: Math, before: Math | None) -> bool:
    """Whether a plus or minus belongs to what follows, rather than joining two terms."""
    if node.kind != "operator" or node.text not in "+−±∓":
        return False
    return before is None or before.kind == "open" or nucleus(before).kind == "operator"


def _prepare(match: re.Match[str], atoms: list[Math]) -> str:
    """Rewrite one piece of TeX that the library misreads, or set it aside as an atom."""
    if match["edge"]:
        if match["environment"] not in _ENVIRONMENTS:
            raise ValueError(f"the environment '{match['environment']}' is not supported")
        before, name, after = _ENVIRONMENTS[match["environment"]]
        return (
            rf"{before}\begin{{{name}}}" if match["edge"] == "begin" else rf"\end{{{name}}}{after}"
        )
    if match["top"]:
        return rf"\left({{{match['top']} \atop {match['bottom']}}}\right)"
    if match["command"]:
        words = _IN_WORDS.sub(lambda found: " " if found[1] else found[2] or "", match["words"])
        atoms.append(Math("function" if match["command"][0] == "o" else "text", words))
    elif match["name"]:
        atoms.append(Math("name", match["name"]))
    elif match[0] in _LITERALS:
        atoms.append(_LITERALS[match[0]])
    else:
        return match["newline"] or match[0]
    return chr(_FIRST_ATOM + len(atoms) - 1)


def _check_braces(source: str) -> None:
    depth = 0
    for token in re.findall(r"\\.|[{}]", source):
        depth += (token == "{") - (token == "}")
        if depth < 0:
            break
    if depth:
        raise ValueError("its braces, or its \\begin and \\end, do not match")


def _complaint(error: Exception) -> str:
    name = type(error).__name__
    if "Left" in name:
        return r"\left and \right do not match"
    if "Double" in name:
        return "a symbol has two subscripts or two superscripts; group them with braces"
    return "a command, ^ or _ lacks what should follow it"


def _depth(root: Element) -> int:
    depth, level = 0, [root]
    while level:
        depth, level = depth + 1, [child for element in level for child in element]
    return depth


def _text(element: Element) -> str:
    return _CHARACTER_REFERENCE.sub(lambda code: chr(int(code[1], 16)), element.text or "")


def _in_alphabet(character: str, alphabet: str) -> str:
    """Browsers draw bold math only from Unicode's own bold letters."""
    name = re.sub("LATIN |GREEK |LETTER |LUNATE ", "", unicodedata.name(character, ""))
    try:
        return unicodedata.lookup(f"MATHEMATICAL {alphabet} {name}")
    except KeyError:
        return character


def _with_bars_paired(nodes: list[Math]) -> list[Math]:
    """Bars open and close in turn, as in |−3|. One left over means "given", as in E(Y|x)."""
    bars = [index for index, node in enumerate(nodes) if nucleus(node).text in ("|", "‖")]
    for first, second in zip(bars[::2], bars[1::2], strict=False):
        between = [nucleus(node).kind for node in nodes[first + 1 : second]]
        if "close" not in between or "open" in between[: between.index("close")]:
            for index, kind in ((first, "open"), (second, "close")):
                if not nodes[index].children:
                    nodes[index] = nodes[index]._replace(kind=kind)
    return nodes


class _Reader(NamedTuple):
    atoms: list[Math]

    def row(self, elements: Iterable[Element]) -> Math:
        nodes: list[Math] = []
        for node in map(self._node, elements):
            if nodes and nodes[-1].kind == node.kind == "number":
                nodes[-1] = Math("number", nodes[-1].text + node.text)
            elif node != EMPTY:
                nodes.append(node)
        return row(_with_bars_paired(nodes))

    def _node(self, element: Element) -> Math:
        parts = list(element)
        match element.tag:
            case "mi" | "mn" | "mo" | "mtext" if not parts:
                return self._leaf(element)
            case "mspace":
                width = re.fullmatch(r"([0-9](?:\.[0-9]+)?)em", element.get("width", "1em"))
                return Math("space", width[1]) if width else EMPTY
            case "mrow" if parts and parts[0].get("form") == "prefix":
                closed = parts[-1].get("form") == "postfix"
                close = self._leaf(parts.pop()) if closed else EMPTY
                return Math("fenced", children=(self._leaf(parts[0]), self.row(parts[1:]), close))
            case "mstyle" if element.get("displaystyle") == "true":
                return Math("display", children=(self.row(parts),))
            case "mrow" | "mstyle" | "mtd":
                return self.row(parts)
            case "mphantom":
                return EMPTY
            case "menclose" if element.get("notation") == "box":
                return Math("boxed", children=(self.row(parts),))
            case "msqrt":
                return Math("root", children=(self.row(parts), EMPTY))
            case "mroot":
                return Math("root", children=self._arguments(parts, 2))
            case "mfrac" if element.get("linethickness") == "0":
                cells = self._arguments(parts, 2)
                return Math("table", "c", tuple(Math("row", children=(cell,)) for cell in cells))
            case "mfrac":
                return Math("fraction", children=self._arguments(parts, 2))
            case "mtable" if parts:
                sides = "".join(cell.get("columnalign", "c")[0] for cell in max(parts, key=len))
                rows = (Math("row", children=tuple(map(self._node, line))) for line in parts)
                return Math("table", sides, tuple(rows))
            case tag if tag in _SCRIPTS:
                return self._scripts(tag, parts)
        raise ValueError("it uses a layout command that is not supported")

    def _arguments(self, parts: list[Element], count: int) -> tuple[Math, ...]:
        if len(parts) != count:
            raise ValueError("a fraction, root or script lacks a part; put each part in braces")
        return tuple(map(self._node, parts))

    def _scripts(self, tag: str, parts: list[Element]) -> Math:
        base, *rest = self._arguments(parts, 1 + len(_SCRIPTS[tag]))
        if tag == "mover" and parts[1].tag == "mo" and rest[0].text in _ACCENTS:
            return Math("accent", _ACCENTS[rest[0].text], (base,))
        if rest[0].text in ("⏟", "⏞"):
            return Math("accent", rest[0].text, (base,))
        scripts = dict(zip(_SCRIPTS[tag], rest, strict=True))
        movable = base.text in ("∑", "∏", "min", "max", "lim", "arg\u2009min", "arg\u2009max")
        kind = "scripts" if tag.startswith("ms") and not movable else "limits"
        return Math(kind, children=(base, scripts.get("_", EMPTY), scripts.get("^", EMPTY)))

    def _leaf(self, element: Element) -> Math:
        text, variant = _text(element), element.get("mathvariant", "")
        if not text:
            return EMPTY
        if len(text) == 1 and ord(text) >= _FIRST_ATOM:
            return self.atoms[ord(text) - _FIRST_ATOM]
        if max(text) >= chr(_FIRST_ATOM):
            raise ValueError("it has text where a symbol should be")
        if text == "&":
            raise ValueError(r"& belongs in a matrix or aligned; write \& for the sign itself")
        if text.startswith("\\") and len(text) > 1:
            raise ValueError(f"{text} is not a known command")
        if variant in _ALPHABETS:
            text = "".join(_in_alphabet(character, _ALPHABETS[variant]) for character in text)
        return Math(_leaf_kind(element.tag, text, variant), text)


def _leaf_kind(tag: str, text: str, variant: str) -> str:
    if tag == "mtext":
        return "text"
    if tag == "mn" or _NUMERAL.fullmatch(text):
        return "number"
    if len(text) > 1:
        return "function" if text[0].isalpha() else "name"
    if text.isalpha():
        return "name" if variant == "normal" or "Α" <= text <= "Ω" else "letter"
    if text in "([{⟨⌊⌈":
        return "open"
    if text in ")]}⟩⌋⌉":
        return "close"
    if text not in _NAMES and (tag == "mo" or text in _OPERATORS or text in RELATIONS):
        return "operator"
    return "name"
