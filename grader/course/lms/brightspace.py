"""Brightspace: its grade export and import, and the names in its submissions zip."""

import re
from collections.abc import Sequence, Set
from datetime import datetime

lazy from dateutil import parser

from grader.course.lms.platform import Platform, Record, Sheet, Slot, own_column

_ID_COLUMNS = ("orgdefinedid", "username")
_DEMO_STUDENT = re.compile(r"(zz|d2l)?[ ._]?(demo|test)[ ._]?(zz)?student([ ._]?\d+)?")
# <user id>-<folder id> - First Last - Mar 9, 2026 205 PM, as a folder or before a file name
_ENTRY = re.compile(r"\d+-\d+ ?- (?P<name>.+?) ?- (?P<time>[^-]*\b20\d\d\b[^-]*)(-.*)?")
_CLOCK = re.compile(r"\b(\d{1,2})[_:]?(\d\d)(?=\s*([AP]M)?\s*$)")


def _recognises(keys: Set[str]) -> bool:
    return "orgdefinedid" in keys or {"username", "endoflineindicator"} <= keys


def _reason_to_skip(record: Record) -> str | None:
    name = f"{record.get('firstname', '')} {record.get('lastname', '')}"
    labels = (name, record.get("username", "").removeprefix("#"))
    if any(_DEMO_STUDENT.fullmatch(label.casefold()) for label in labels):
        return "Brightspace's demo student"
    return None


def _sheet(headings: Sequence[str], title: str, out_of: str) -> Sheet:
    own = own_column(headings, r"(?P<title>.+) Points Grade( <.*>)?", title)
    return Sheet(
        own[0] if own else f"{title} Points Grade", last_column=("End-of-Line Indicator", "#")
    )


def _slot(name: str) -> Slot | None:
    match = _ENTRY.fullmatch(name)
    if not match:
        return None
    id, _, student = match["name"].rpartition(" - ")  # Some sites put the id before the name.
    return Slot(id, student, time=_time(match["time"]))


def _time(text: str) -> datetime | None:
    # A file name cannot hold a colon, so 2:05 PM arrives as `205 PM`.
    text, found = _CLOCK.subn(r"\1:\2", text.strip())
    try:
        return parser.parse(text, ignoretz=True) if found else None
    except ValueError, OverflowError:
        return None


BRIGHTSPACE = Platform(
    "brightspace",
    _recognises,
    _ID_COLUMNS,
    frozenset(_ID_COLUMNS),
    _reason_to_skip,
    _sheet,
    _slot,
    id_prefix="#",
)
