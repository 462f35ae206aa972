"""Reads heed's own JSON export into a scratch database."""

import base64
import re
from collections.abc import Iterator
from typing import Any

import apsw

from assistant.domain.errors import InputError
from assistant.domain.text import shorten
from assistant.service.export.tables import EXPORTED, FORMAT_NAME
from assistant.service.imports.jsonstream import JsonStream
from assistant.service.imports.sources import InputFile
from assistant.store.migrate import current_format, migrate

_MARK = re.compile(rf'"format"\s*:\s*"{FORMAT_NAME}"\s*,\s*"format_version"')
DRAFT_PATH = re.compile(r"drafts/\w[\w .+-]{0,200}\.eml")


def fits(source: InputFile) -> bool:
    return source.is_json and _MARK.search(source.head[:1000]) is not None


def load(source: InputFile, staged: apsw.Connection) -> dict[str, bytes]:
    """Into the schema that wrote it, which checks every row and is then migrated like any store. Returns the drafts."""
    drafts: dict[str, bytes] = {}
    with source.text() as text:
        stream = JsonStream(text, source.name)
        try:
            for key in stream.keys():  # noqa: SIM118
                if key == "format_version":
                    migrate(staged, _version(stream.value(), source.name))
                elif key == "tables":
                    _load_tables(stream, staged)
                elif key == "unsent_drafts":
                    drafts = dict(map(_draft, stream.items()))
                else:
                    stream.value()
            if broken := staged.execute("PRAGMA foreign_key_check").fetchone():
                raise ValueError(f"a row of {broken[0]} refers to one of {broken[2]} that is not there")
        except (apsw.ConstraintError, apsw.MismatchError, ValueError, TypeError, OverflowError, KeyError) as error:
            raise not_whole(source.name, error) from error
    migrate(staged)
    return drafts


def not_whole(name: str, error: Exception) -> InputError:
    return InputError(f"{name} is not a whole heed export ({shorten(str(error), 120)}). Export it again.")


def _unpacked(value: Any) -> Any:
    return base64.b64decode(value["base64"], validate=True) if isinstance(value, dict) else value


def _version(value: Any, name: str) -> int:
    if not isinstance(value, int) or value < 1:
        raise ValueError("format_version is not a number")
    if value > current_format():
        raise InputError(f"{name} was written by a newer heed (format {value}). Upgrade heed to import it.")
    return value


def _load_tables(stream: JsonStream, staged: apsw.Connection) -> None:
    with staged:
        for table in stream.keys():  # noqa: SIM118
            columns = {name for (name,) in staged.execute("SELECT name FROM pragma_table_info(?)", (table,))}
            if table not in EXPORTED or not columns:
                raise ValueError(f"there is no table {table}")
            for row in _rows(stream, table, columns):
                query = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
                staged.execute(query, [_unpacked(value) for value in row.values()])


def _rows(stream: JsonStream, table: str, columns: set[str]) -> Iterator[dict[str, Any]]:
    for row in stream.items():
        if not isinstance(row, dict) or not row or not columns.issuperset(row):
            raise ValueError(f"a row of {table} does not have its columns")
        yield row


def _draft(row: Any) -> tuple[str, bytes]:
    if not DRAFT_PATH.fullmatch("drafts/" + row["name"]) or not isinstance(content := _unpacked(row["content"]), bytes):
        raise ValueError("a draft has no plain file name, or no content")
    return row["name"], content
