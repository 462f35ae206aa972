"""Writes the JSON export. docs/format.md describes it."""

import base64
import json
from collections.abc import Iterable
from typing import IO, Any

from assistant.service.core import Heed
from assistant.service.export.tables import FORMAT_NAME, tables
from assistant.store.migrate import format_of


def write(heed: Heed, file: IO[str]) -> None:
    """One row a line, so that it streams and compares well."""
    db = heed.store.db
    head = {"format": FORMAT_NAME, "format_version": format_of(db), "exported_at": heed.clock.now().isoformat()}
    file.write(json.dumps(head)[:-1] + ',\n"tables": {')
    for place, table in enumerate(tables(db)):
        rows = db.execute(table.select(", ".join(table.columns)))
        file.write(f'{"," if place else ""}\n"{table.name}": ')
        _write_list(file, (dict(zip(table.columns, row, strict=True)) for row in rows))
    file.write('\n},\n"unsent_drafts": ')
    drafts = sorted((heed.home.root / "drafts").glob("*.eml"))
    _write_list(file, ({"name": path.name, "content": path.read_bytes()} for path in drafts))
    file.write("\n}\n")


def _write_list(file: IO[str], rows: Iterable[dict[str, Any]]) -> None:
    file.write("[")
    for place, row in enumerate(rows):
        file.write(f"{',' if place else ''}\n{json.dumps(row, ensure_ascii=False, default=_packed)}")
    file.write("]")


def _packed(value: bytes) -> dict[str, str]:
    return {"base64": base64.b64encode(value).decode()}
