"""An answer as a row of tags, searched with regular expressions over tags instead of letters."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from grader.marking.rubric import lexicon
from grader.marking.rubric.mentions import Vocabulary
from grader.marking.rubric.tokens import Quantity, Token

# Given by the tagger, then by the rules once they know what a number is for.
_MORE_TAGS = "X Y N PERCENT UNIT UNKNOWN COMPARATIVE STEP AMOUNT LEVEL GIVEN"
_LETTERS = {
    tag: chr(0x100 + number) for number, tag in enumerate((*lexicon.TAGS, *_MORE_TAGS.split()))
}
# So that "." in a pattern stays within its sentence.
_LETTERS["STOP"] = "\n"
_SHORTHAND = {
    "~": "[^ STOP COMMA SO BUT BECAUSE OPEN CLOSE]",
    "PAD": "[THE A MEAN HEDGE ABOUT TRUE WORD CASE CASES UNKNOWN]",
    "VARIABLE": "[X Y GENERIC_X GENERIC_Y]",
}


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    for short, long in _SHORTHAND.items():
        pattern = pattern.replace(short, long)
    letters = re.sub(r"(?<!\\)[A-Z][A-Z_2]*", lambda name: _LETTERS[name[0]], pattern)
    return re.compile(letters.replace(" ", ""))


class Reading:
    """Patterns name tags. `~` is any token within a clause; PAD is one that says little.

    Every repeat in a pattern is bounded, so a search takes time in proportion to the answer.
    """

    def __init__(self, text: str, tokens: list[Token], known: Vocabulary) -> None:
        self.text, self.tokens, self.known = text, tokens, known
        self._row = "".join(_LETTERS[token.tag] for token in tokens)

    def find_all(self, pattern: str, within: range | None = None) -> list[range]:
        """The spans that match; the first group's span, if the pattern has one that took part."""
        within = range(len(self._row)) if within is None else within
        matches = _compiled(pattern).finditer(self._row, within.start, within.stop)
        return [range(*match.span(match.lastindex or 0)) for match in matches]

    def find(self, pattern: str, within: range | None = None) -> range:
        """The first span that matches, empty if none does."""
        return next(iter(self.find_all(pattern, within)), range(0))

    def places(self, pattern: str, within: range | None = None) -> list[int]:
        return [span.start for span in self.find_all(pattern, within)]

    def after(self, at: int, pattern: str) -> range:
        """A match that begins right after a token."""
        match = _compiled(pattern).match(self._row, at + 1)
        return range(*match.span(match.lastindex or 0)) if match else range(0)

    def before(self, at: int, pattern: str) -> range:
        """A match that ends right before a token."""
        return self.find(f"(?:{pattern})\\Z", range(max(0, at - 12), at))

    def around(self, at: int, breaks: str = "STOP") -> range:
        """The stretch that holds a token, between the nearest of the given tags."""
        letters = [_LETTERS[tag] for tag in breaks.split()]
        start = max(self._row.rfind(letter, 0, at) for letter in letters) + 1
        ends = [end for letter in letters if (end := self._row.find(letter, at + 1)) >= 0]
        return range(start, min(ends, default=len(self._row)))

    def tag(self, at: int) -> str:
        return self.tokens[at].tag

    def quantity(self, at: int) -> Quantity:
        """A token's quantity. A word such as "each" counts as one."""
        return self.tokens[at].quantity or Quantity(1.0)

    def dropped_directions(self) -> set[str]:
        """UP or DOWN where a label's direction is left out: "weight" for "weight loss"."""
        return {
            lexicon.tag_of(names[0])
            for side, names in self.known.directions.items()
            if not any(name in self.quote(self.places(side)).lower() for name in names)
        }

    def retag(self, places: Iterable[int], tag: str) -> None:
        for at in places:
            self.tokens[at] = replace(self.tokens[at], tag=tag)
            self._row = self._row[:at] + _LETTERS[tag] + self._row[at + 1 :]

    def without(self, places: Iterable[int]) -> Reading:
        gone = set(places)
        kept = [token for at, token in enumerate(self.tokens) if at not in gone]
        return Reading(self.text, kept, self.known)

    def quote(self, places: Iterable[int]) -> str:
        """The student's own words, with dots for what lies between the pieces."""
        pieces: list[list[int]] = []
        last = -2
        for at in sorted(set(places)):
            token = self.tokens[at]
            if at == last + 1:
                pieces[-1][1] = max(pieces[-1][1], token.end)
            else:
                pieces.append([token.start, token.end])
            last = at
        return " … ".join(self.text[start:end] for start, end in pieces)
