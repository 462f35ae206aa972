"""CSV as spreadsheets save it: any usual delimiter, with a title and empty rows around the header."""

import csv
import io
from itertools import islice

from assistant.domain.errors import InputError
from assistant.service.imports.formats.lines import columns, record
from assistant.service.imports.jsonstream import MAX_VALUE_CHARACTERS
from assistant.service.imports.records import Context, Records, Skipped
from assistant.service.imports.sources import TABLE_SUFFIXES, InputFile

NAME = "csv"

_DELIMITERS = ",;\t|"
_FENCE = "```"  # around a table that was copied from a chat
_HEADER_WITHIN = 30  # rows


def fits(source: InputFile) -> bool:
    if source.suffix in TABLE_SUFFIXES:
        return True
    # A spreadsheet's "Unicode text" is a table in a .txt file.
    found = _header(source) if source.suffix in (".txt", "") else None
    return found is not None and found[1] == 0 and len(columns(found[2])) > 1


def read(source: InputFile, context: Context) -> Records:
    found = _header(source)
    if found is None:
        raise InputError(
            f'{source.name} has no column called "text". Add a header row: text, and if you have them at and speaker.'
        )
    delimiter, position, header = found
    rows = csv.reader(source.lines(), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for index, row in enumerate(rows):
            where, line = f"{source.name}, line {line}", rows.line_num + 1
            cells = [cell.strip().strip("\x1a") for cell in row]
            if index <= position or not any(cells) or cells == header or row == [_FENCE]:
                continue
            if len(header) == 1:
                cells = [f"{delimiter} ".join(filter(None, cells))]  # a list typed by hand has no quotes
            if any(cells[len(header) :]):
                yield Skipped(where, f"more cells than the header has; put text that holds {delimiter!r} in quotes")
            else:
                yield record(where, dict(zip(header, cells + [""] * len(header), strict=False)), context)
    except csv.Error as error:
        raise InputError(
            f"{source.name}, line {line}: a quotation mark is not closed. Inside a quoted cell, write it twice."
        ) from error


def _header(source: InputFile) -> tuple[str, int, list[str]] | None:
    """The delimiter, the position and the cells of the row that names the most fields."""
    csv.field_size_limit(MAX_VALUE_CHARACTERS)
    found = [
        (delimiter, position, [cell.strip() for cell in row])
        for delimiter in _DELIMITERS
        for position, row in enumerate(
            islice(csv.reader(io.StringIO(source.head), delimiter=delimiter, skipinitialspace=True), _HEADER_WITHIN)
        )
        if "text" in columns(row)
    ]
    return max(found, key=lambda header: (len(columns(header[2])), -header[1]), default=None)
