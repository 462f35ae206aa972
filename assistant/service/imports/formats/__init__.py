"""The formats that are read into records. A new one is a module like these, and its name in FORMATS."""

from typing import Protocol

from assistant.service.imports.formats import chatgpt, claude, lines, mem0, notes, table
from assistant.service.imports.records import Context, Records
from assistant.service.imports.sources import InputFile


class Format(Protocol):
    NAME: str

    def fits(self, source: InputFile) -> bool: ...

    def read(self, source: InputFile, context: Context) -> Records: ...


# The first that fits is used.
FORMATS: tuple[Format, ...] = (chatgpt, claude, mem0, lines, table, notes)
