"""From a file of any kind to a table, past whatever stands above its header."""

from collections.abc import Callable, Sequence
from os import PathLike

from grader.errors import InputError
from grader.tables.delimited import split_rows
from grader.tables.table import Row, Table, refuse_too_many_cells
from grader.tables.text import decode, read_bytes
lazy from grader.tables.workbook import read_sheets

MAX_TITLE_ROWS = 50

HeaderFinder = Callable[[Sequence[Row]], Row | None]

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old-style (.xls) or password-protected workbook",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
}


def read_table(
    path: str | PathLike[str], find_header: HeaderFinder, wanted: str, spaces_separate: bool = False
) -> Table:
    return parse_table(read_bytes(path), str(path), find_header, wanted, spaces_separate)


def parse_table(
    content: bytes, file: str, find_header: HeaderFinder, wanted: str, spaces_separate: bool = False
) -> Table:
    """`find_header` picks the header from the top rows; `wanted` describes what it looks for.

    The kind of file is told from its content, because Blackboard calls its text files `.xls`.
    """
    for signature, kind in _OTHER_FORMATS.items():
        if content.startswith(signature):
            raise InputError(f"this is {kind}; save the table as XLSX or CSV", file)
    separator = None
    if content.startswith(b"PK\x03\x04"):
        sheets = read_sheets(content, file)
    else:
        rows, separator = split_rows(decode(content, file), file, spaces_separate)
        sheets = {"": rows}
    tables = {
        name: Table(file, header, [row for row in rows if row.number > header.number], separator)
        for name, rows in sheets.items()
        if (header := find_header(rows[: MAX_TITLE_ROWS + 1]))
    }
    if len(tables) > 1:
        raise InputError(
            f"the sheets {quoted(list(tables))} could each be the table; "
            "hide the others, or save the right one as CSV",
            file,
        )
    if tables:
        _, table = tables.popitem()
        refuse_too_many_cells(len(table.rows) * len(table.header.cells), file)
        return table
    top = next((rows[:MAX_TITLE_ROWS] for rows in sheets.values() if rows), None)
    if top is None:
        raise InputError("the file is empty", file)
    fullest = max(top, key=lambda row: sum(map(bool, row.cells)))
    raise InputError(f"found no {wanted}; {fullest.place} has {quoted(fullest.cells)}", file)


def quoted(names: Sequence[str]) -> str:
    """A list short enough for a message."""
    shown = [f"'{name[:40]}'" for name in names if name]
    return ", ".join(shown[:12]) + (", ..." if len(shown) > 12 else "")
