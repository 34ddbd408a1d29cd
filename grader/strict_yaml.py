"""YAML read as people mean it: bounded, with line numbers, and with no silent retyping."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import Any

import yaml

from grader import yaml_slips
from grader.errors import InputError

MAX_CHARACTERS = 1_000_000
MAX_DEPTH = 30
MAX_NODES = 100_000  # counted with aliases expanded

Place = tuple[str | int, ...]
File = str | PathLike[str] | None

# YAML 1.1 would read `no` as false, `010` as 8 and `1e-3` as text.
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})")
_DECIMAL = re.compile(r"[-+]?([0-9]+\.[0-9]*|\.[0-9]+|0|[1-9][0-9]*)([eE][-+]?[0-9]{1,2})?")
_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_BAD_ESCAPE = re.compile("escape|hexa?decimal")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}


class WrittenFloat(float):
    """A float that prints as it was written, so that `0.50` stays `0.50` where text is meant."""

    def __new__(cls, text: str) -> WrittenFloat:
        number = super().__new__(cls, text)
        number.text = text
        return number

    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Document:
    content: Any
    lines: dict[Place, int]
    source: Sequence[str] = ()  # the file's lines

    def line_of(self, place: Place) -> int:
        """The line of the deepest part of `place` that the file has."""
        while place and place not in self.lines:
            place = place[:-1]
        return self.lines.get(place, 1)

    def likely_fix(self, place: Place) -> str:
        return yaml_slips.likely_fix(self.source[self.line_of(place) - 1]) if self.source else ""


def load(text: str, file: File) -> Document:
    """Only plain numbers, `true`, `false` and `null` are typed; everything else is text."""
    return _SpecReader(file, _typed).read(text)


def load_text_tree(text: str, file: File) -> Any:
    """Mappings and lists whose every scalar is the text that was typed."""
    return _Reader(file, str).read(text).content


def _typed(text: str) -> Any:
    if _INTEGER.fullmatch(text):
        return int(text)
    if len(text) < 40 and _DECIMAL.fullmatch(text):
        return WrittenFloat(text)
    return _WORDS.get(text.lower(), text)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Reader:
    """Builds values from parser events, so that limits apply before any deep recursion."""

    def __init__(self, file: File, plain_scalar: Callable[[str], Any]) -> None:
        self.file = file
        self.plain_scalar = plain_scalar
        self.lines: dict[Place, int] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.nodes = 0

    def read(self, text: str) -> Document:
        if len(text) > MAX_CHARACTERS:
            raise InputError(f"the file is over the limit of {MAX_CHARACTERS:,} letters", self.file)
        self.source = _LINE_END.split(text)
        try:
            self.events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
            documents = [
                (event, self.value(next(self.events), ()))
                for event in self.events
                if isinstance(event, yaml.DocumentStartEvent)
            ]
        except yaml.MarkedYAMLError as error:
            raise self.invalid(error) from None
        except yaml.YAMLError, UnicodeError:
            odd = map(yaml.reader.Reader.NON_PRINTABLE.search, self.source)
            line = next((number for number, found in enumerate(odd, 1) if found), 1)
            message = "this is not a YAML text file, or this line has an unprintable character"
            raise InputError(message, self.file, f"line {line}") from None
        documents = [pair for pair in documents if pair[1] not in (None, "")]
        if len(documents) > 1:
            message = "the file holds several documents; remove the '---' line"
            raise self.refuse(documents[1][0], message)
        return Document(documents[0][1] if documents else None, self.lines, self.source)

    def invalid(self, error: yaml.MarkedYAMLError) -> InputError:
        """The parser may notice a slip only on the line after it."""
        last = error.problem_mark.line if error.problem_mark else 0
        first = error.context_mark.line if error.context_mark else last
        line, fix = last, yaml_slips.BACKSLASHES if _BAD_ESCAPE.search(str(error.problem)) else ""
        for near in (last, first, last - 1):
            if not fix and 0 <= near < len(self.source):
                fix = yaml_slips.likely_fix(self.source[near])
                line = near if fix else line
        fix = fix or (
            "line up the keys, close every bracket, and put quotes round text that holds ': ' or "
            "starts with a symbol"
        )
        message = f"this is not valid YAML ({error.problem}); {fix}"
        return InputError(message, self.file, f"line {line + 1}")

    def refuse(self, event: Any, message: str) -> InputError:
        return InputError(message, self.file, f"line {_line(event)}")

    def value(self, event: Any, place: Place) -> Any:
        self.lines.setdefault(place, _line(event))
        if len(place) > MAX_DEPTH:
            raise self.refuse(event, f"nesting is over the limit of {MAX_DEPTH} levels")
        before = self.nodes
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refuse(event, "put quotes round text that starts with '*'")
            value, size = self.anchors[event.anchor]
            self.nodes += size
        else:
            self.nodes += 1 + len(getattr(event, "value", "")) // 100
            value = self.fresh_value(event, place)
            if event.anchor:
                self.anchors[event.anchor] = value, self.nodes - before
        if self.nodes > MAX_NODES:
            raise self.refuse(event, f"the file is over the limit of {MAX_NODES:,} values")
        return value

    def fresh_value(self, event: Any, place: Place) -> Any:
        if event.tag:
            raise self.refuse(event, "put quotes round text that starts with '!'")
        if isinstance(event, yaml.ScalarEvent):
            return event.value if event.style else self.plain_scalar(event.value)
        if isinstance(event, yaml.MappingStartEvent):
            return self.mapping(place)
        items: list[Any] = []
        while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
            items.append(self.value(item, (*place, len(items))))
        return items

    def mapping(self, place: Place) -> dict[str, Any]:
        pairs: dict[str, Any] = {}
        while not isinstance(key := next(self.events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self.refuse(key, "put quotes round text that starts with '{{' or '['")
            inner = (*place, key.value)
            if key.value in pairs:
                raise self.refuse(
                    key, f"'{key.value}' is given twice (first on line {self.lines[inner]})"
                )
            self.lines[inner] = _line(key)
            pairs[key.value] = self.value(next(self.events), inner)
        return pairs


class _SpecReader(_Reader):
    """Also refuses valid YAML that cannot be what its author meant."""

    def fresh_value(self, event: Any, place: Place) -> Any:
        value, slip = super().fresh_value(event, place), ""
        if isinstance(event, yaml.SequenceStartEvent) and event.flow_style:
            slip = yaml_slips.in_list(self.source_from(event.start_mark))
        elif isinstance(value, str) and event.style == '"':
            slip = yaml_slips.in_double_quotes(value)
        elif isinstance(value, str) and not event.style:
            slip = yaml_slips.after_plain_text(self.source_from(event.end_mark))
        if slip:
            raise self.refuse(event, slip)
        return value

    def source_from(self, mark: Any) -> str:
        return str(self.source[mark.line][mark.column : mark.column + 1000])
