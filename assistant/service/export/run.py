"""`heed export`."""

from pathlib import Path

from assistant.config.textfile import replacing
from assistant.domain.errors import InputError
from assistant.service.core import Heed
from assistant.service.export import document

_OTHER_FORMATS = (".csv", ".tsv", ".xlsx", ".ics", ".html", ".pdf", ".docx", ".zip", ".xml")


def export_file(heed: Heed, path: Path) -> None:
    """Markdown if the name ends in .md, and otherwise JSON. It shows one moment, whatever is written meanwhile."""
    heed.home.protect(path)
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file, such as {path / 'heed-export.json'}.")
    if path.suffix.lower() in _OTHER_FORMATS:
        raise InputError(f"heed does not export {path.suffix} files. End the name in .json, or in .md for reading.")
    db = heed.store.db
    db.execute("BEGIN DEFERRED")
    try:
        with replacing(path) as file:
            if path.suffix.lower() in (".md", ".markdown"):
                from assistant.service.export import markdown

                markdown.write(heed, file)
            else:
                document.write(heed, file)
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")
