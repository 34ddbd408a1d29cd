"""What is kept."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

DecisionKind = Literal[
    "override", "review", "extend", "attempts", "drop", "reissue", "withdraw", "undo"
]


_ROW = re.compile(r", row \d+$")


def file_of(source: str) -> str:
    return _ROW.sub("", source)


def packed(answers: Mapping[str, str]) -> str:
    return json.dumps(answers, separators=(",", ":"), sort_keys=True)


class Attempt(NamedTuple):
    student: str
    paper: str  # the code of the paper that it answers
    packed_answers: str  # left as JSON, since a large class would not fit parsed
    key: str  # the same for a retried request, or a row that is read again
    time: datetime | None = None  # without a zone, it is on the course's clock
    late: bool = False  # the LMS said so, in place of a time
    source: str = ""  # a file and row, or a receipt
    batch: int = 0  # which run of `grade` took it in; 0 for the server

    @property
    def answers(self) -> dict[str, str]:
        answers: dict[str, str] = json.loads(self.packed_answers)
        return answers


@dataclass(frozen=True)
class Receipt:
    code: str
    time: datetime
    repeated: bool = False  # this request had been recorded already

    @classmethod
    def of(cls, attempt: Attempt, repeated: bool = False) -> Receipt:
        assert attempt.time is not None
        return cls(attempt.key[:12].upper(), attempt.time, repeated)


@dataclass(frozen=True)
class Decision:
    """One line of the log. Nothing in it is ever changed: an `undo` names an earlier number."""

    kind: DecisionKind
    student: str = ""  # nobody, for a decision about the whole class
    target: str = ""  # an answer, a part, a problem, `total` or a file
    value: str = ""
    about: str = ""  # a fingerprint of the work that was judged
    reason: str = ""
    number: int = 0  # this and the time are set when it is recorded
    time: datetime | None = None


class Notice(NamedTuple):
    """Something that the instructor must be told."""

    kind: str
    student: str
    source: str
    message: str
