"""Recognises the two variables under their labels, column names, synonyms and misspellings."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

lazy from rapidfuzz.distance import OSA

from grader.marking.rubric import lexicon
from grader.marking.rubric.model import Subject
from grader.marking.rubric.tokens import normalise, stem, tokenise
from grader.marking.rubric.units import Unit, unit_at, unit_of, unit_words

# Parts of a label that do not name the variable unless nothing else does.
_VAGUE = frozenset(
    map(
        stem,
        [
            "number",
            "amount",
            "total",
            "daily",
            "weekly",
            "monthly",
            "annual",
            "yearly",
            "nearest",
            "level",
        ],
    )
)
_SIZES = ("high", "higher", "large", "big", "low", "lower", "small")
_NOUN_TAGS = ("", "WORD", "CASE", "CASES")


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The words of one question. A side is "X" or "Y"; a word of both labels has side "WORD"."""

    x_unit: Unit
    y_unit: Unit
    phrases: dict[tuple[str, ...], str]
    sides: dict[str, str]
    comparatives: dict[str, tuple[str, str]]
    cases: frozenset[str]
    modifiers: frozenset[str]
    spellings: tuple[str, ...] = field(repr=False)
    # The word of direction in a label such as "weight loss", then the variable's other names.
    directions: dict[str, tuple[str, ...]]

    @property
    def averaged(self) -> bool:
        """Whether "average" may be part of a variable's name, as in "batting average"."""
        return not self.modifiers.isdisjoint(("mean", "average"))

    def label_at(self, stems: tuple[str, ...], at: int) -> tuple[str, int]:
        for phrase, side in self.phrases.items():
            if stems[at : at + len(phrase)] == phrase:
                return side, len(phrase)
        return "", 0

    def side_of(self, word: str) -> str:
        """The variable that a word names, allowing "temp", "studytime" and "price_usd"."""
        if side := self.sides.get(stem(word)):
            return side
        if "_" in word:
            parts = word.split("_")
            found = {self.side_of(part) for part in parts}
            if found.isdisjoint("XY"):
                units = (("X", self.x_unit), ("Y", self.y_unit))
                found = {side for side, unit in units if unit.words & set(map(stem, parts))}
        elif len(word) < 3 or lexicon.tag_of(word) or unit_at((stem(word),), 0)[1]:
            return ""
        else:
            found = {side for root, side in self.sides.items() if _akin(stem(word), root)}
        found &= {"X", "Y"}
        return found.pop() if len(found) == 1 else ""


def _akin(word: str, root: str) -> bool:
    return (
        (len(word) >= 6 and word[:6] == root[:6])
        or (len(word) >= 3 and root.startswith(word))
        or (len(root) >= 4 and word.startswith(root))
        or (len(word) >= 3 and word == root[0] + re.sub("[aeiou]", "", root[1:]))
    )


def _words(text: str) -> list[str]:
    return [token.word for token in tokenise(normalise(text))]


def _roots(subject: Subject, cases: frozenset[str]) -> set[str]:
    """The stems that name a variable on their own."""
    # One letter names a variable only where it is the whole label, as in a problem about x and y.
    roots = {subject.label.lower()} if len(subject.label) == 1 else set()
    for name in (subject.label, *subject.names):
        parts = [part for word in _words(name) for part in word.split("_") if len(part) > 1]
        if "per" in parts[1:]:
            parts = parts[: parts.index("per")]
        parts = [part for part in parts if lexicon.tag_of(part) not in lexicon.GRAMMAR_TAGS]
        nouns = {stem(part) for part in parts if lexicon.tag_of(part) in _NOUN_TAGS}
        measures = {root for root in nouns if unit_at((root,), 0)[1]}
        telling = nouns - _VAGUE
        roots |= telling - cases - measures or telling - measures or telling or nouns
        roots |= set() if nouns else set(map(stem, parts[-1:]))
        initials = "".join(part[0] for part in parts)
        roots |= {
            short
            for short in (initials, initials[-2:])
            if len(short) > 1 and not lexicon.tag_of(short) and not unit_at((short,), 0)[1]
        }
    return roots


def _other_names(subject: Subject) -> list[str]:
    """A column headed "weight" is the label "weight loss" cut short, not another name for it."""
    return [name.lower() for name in subject.names if name.lower() not in subject.label.lower()]


def _by_side(of_x: set[str], of_y: set[str]) -> dict[str, str]:
    sides = dict.fromkeys(sorted(of_x), "X") | dict.fromkeys(sorted(of_y), "Y")
    return sides | dict.fromkeys(sorted(of_x & of_y), "WORD")


@lru_cache(maxsize=256)
def vocabulary(x: Subject, y: Subject, case: str) -> Vocabulary:
    cases = frozenset(map(stem, _words(case)[-1:]))
    all_cases = cases | set(map(stem, lexicon.CASES))
    roots = {"X": _roots(x, all_cases), "Y": _roots(y, all_cases)}
    synonyms: dict[str, set[str]] = {"X": set(), "Y": set()}
    comparatives: dict[str, tuple[str, str]] = {}
    for words, more, less in lexicon.SYNONYMS:
        group = set(map(stem, words.split()))
        owners = [side for side in roots if roots[side] & group]
        for side in owners:
            synonyms[side] |= group
        for tag, forms in (("UP", more), ("DOWN", less)):
            for form in forms.split() if owners else ():
                alone = len(owners) == 1 and form not in comparatives
                comparatives[form] = (tag, owners[0] if alone else "")
    phrases = {
        tuple(map(stem, words)): side
        for side, subject in (("X", x), ("Y", y))
        for words in map(_words, (subject.label, *subject.names))
        if len(words) > 1 or "_" in "".join(words)
    }
    written = [w for s in (x, y) for text in (s.label, s.unit, *s.names) for w in _words(text)]
    spellings = {*written, *_words(case), *comparatives, *lexicon.known_words(), *unit_words()}
    return Vocabulary(
        x_unit=unit_of(x),
        y_unit=unit_of(y),
        phrases=dict(sorted(phrases.items(), key=lambda entry: -len(entry[0]))),
        sides=_by_side(synonyms["X"], synonyms["Y"]) | _by_side(roots["X"], roots["Y"]),
        comparatives=comparatives,
        cases=cases,
        modifiers=frozenset(written)
        & {"high", "low", "maximum", "minimum", "max", "test", "error", "mean", "average"},
        spellings=tuple(sorted(spellings)),
        directions={
            side: (word, *_other_names(subject))
            for side, subject in (("X", x), ("Y", y))
            for word in _words(subject.label)
            if lexicon.tag_of(word) in ("UP", "DOWN") and word not in _SIZES
        },
    )


@lru_cache(maxsize=20_000)
def respell(word: str, known: Vocabulary) -> str:
    """The known word that this one is a slip for, or the word itself."""
    if len(word) < 4 or not word.isalpha() or lexicon.tag_of(word):
        return word
    if word in known.spellings or stem(word) in known.sides or unit_at((stem(word),), 0)[1]:
        return word
    allowed = 2 if len(word) >= 9 else 1
    close = [
        (distance, stem(other) not in known.sides, other)
        for other in known.spellings
        if other[0] == word[0] and len(other) >= 4
        for a, b in ((word, other), (stem(word), stem(other)))
        if (distance := OSA.distance(a, b, score_cutoff=allowed)) <= allowed and _is_slip(a, b)
    ]
    return min(close)[2] if close else word


def _is_slip(word: str, other: str) -> bool:
    """Short words one letter apart are mostly different words, unless letters changed places."""
    longer = max(len(word), len(other))
    return longer >= 7 or sorted(word) == sorted(other) or (longer >= 5 and len(word) < len(other))
