"""A form's column of timestamps."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone, tzinfo

from dateutil import parser

from grader.course.submissions.model import Kind

_YEAR_LAST = re.compile(r"(?<![\d:./-])(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d:])")
_CLOCK = re.compile(r"\d:\d\d")
_SERIAL = re.compile(r"[4-6]\d{4}[.,]\d+")  # a spreadsheet's days, in a cell that lost its format
_YEAR = re.compile(r"\b\d{4}\b")
# Google means `GMT+8` as east of Greenwich; dateutil would follow POSIX and go west.
_NAMED_OFFSET = re.compile(r"\b(?:GMT|UTC)(?=[-+]\d)")
_ZONE_HOURS = {"EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}
_ZONE_HOURS |= {"CET": 1, "CEST": 2, "EET": 2, "EEST": 3}


@dataclass(frozen=True)
class Stamp:
    time: datetime | None
    kind: Kind | None = None
    message: str = ""


def read_times(cells: Sequence[str], zone: tzinfo) -> list[Stamp]:
    """Times without a zone are on the course's clock. One column has one order of day and month."""
    dates = [date for cell in cells if (date := _YEAR_LAST.search(cell[:100]))]
    orders = {True for date in dates if int(date[1]) > 12 >= int(date[3])}
    orders |= {False for date in dates if int(date[3]) > 12 >= int(date[1])}
    if not orders and all(date[2] == "." for date in dates):
        orders = {True}  # No locale writes month.day.year.
    day_first = orders.pop() if len(orders) == 1 else None
    return [_stamp(cell, day_first, zone) for cell in cells]


def _stamp(cell: str, day_first: bool | None, zone: tzinfo) -> Stamp:
    if _SERIAL.fullmatch(cell):
        seconds = round(float(cell.replace(",", ".")) * 86_400)
        return Stamp(datetime(1899, 12, 30, tzinfo=zone) + timedelta(seconds=seconds))
    text = _NAMED_OFFSET.sub("", cell[:100].replace("−", "-"))
    date = _YEAR_LAST.search(text)
    time = None
    if _CLOCK.search(text) and (date or _YEAR.search(text)):
        time = _parse(text, bool(date and day_first), zone)
    if time is None:
        message = f"'{cell[:60]}' is not a date with a time of day in a known zone"
        return Stamp(None, Kind.UNREADABLE_TIME, message if cell else "the time is empty")
    if date and day_first is None and time.day <= 12 and time.day != time.month:
        message = (
            f"the column does not show whether '{cell}' has the day or the month first; "
            "save the table as XLSX, or write dates like 2026-03-09"
        )
        return Stamp(None, Kind.AMBIGUOUS_TIME, message)
    return Stamp(time)


def _parse(text: str, day_first: bool, course_zone: tzinfo) -> datetime | None:
    def zone_for(name: str | None, seconds: int | None) -> tzinfo:
        if seconds is not None:
            return timezone(timedelta(seconds=seconds))
        if name is None:
            return course_zone
        # Short names are not unique (CST, IST, BST), so the course's own come first.
        year = parser.parse(text, ignoretz=True).year
        for season in (datetime(year, month, 1, tzinfo=course_zone) for month in (1, 7)):
            if season.tzname() == name:
                return timezone(season.utcoffset() or timedelta())
        return timezone(timedelta(hours=_ZONE_HOURS[name]))

    try:
        time = parser.parse(text, dayfirst=day_first, tzinfos=zone_for)
        time.astimezone(UTC)  # Fails at the ends of the calendar, as comparing it later would.
    except ValueError, OverflowError, KeyError:
        return None
    return time
