"""The files to read: one file, or those in a zip or a folder."""

import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import count, islice
from pathlib import Path, PurePosixPath
from typing import IO, Any

from assistant.config.textfile import decoded
from assistant.domain.errors import InputError
from assistant.domain.text import shorten
from assistant.service.imports.jsonstream import MAX_VALUE_CHARACTERS, JsonStream
from assistant.service.imports.records import Context, Records, Skipped

MAX_BYTES = 4 << 30  # of what is read, once unzipped
MAX_FILES = 50_000
MAX_ZIP_RATIO = 200
_SMALL_BYTES = 16 << 20  # below this, no ratio is suspect
_HEAD = 1 << 16

NOTE_SUFFIXES = (".md", ".markdown", ".txt", ".text")
TABLE_SUFFIXES = (".csv", ".tsv")
_LINE_SUFFIXES = (".jsonl", ".ndjson")
_SUFFIXES = (*NOTE_SUFFIXES, *TABLE_SUFFIXES, *_LINE_SUFFIXES, ".json")
_CONVERSATIONS = re.compile(r"conversations[-_ ]?\d*\.json", re.IGNORECASE)
_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*(\{|\]\s*$))')
_WRAPPERS = ("results", "memories", "conversations", "messages", "items", "data")


@dataclass(frozen=True)
class InputFile:
    name: str
    size: int
    open_bytes: Callable[[], IO[bytes]]
    modified: float | None = None
    folder: str = ""  # the name of the one that it is in

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    @contextmanager
    def text(self) -> Iterator[IO[str]]:
        try:
            with self.open_bytes() as raw, decoded(raw, self.name) as text:
                yield text
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
            raise InputError(f"{self.name} cannot be unzipped ({error}). Download the export again.") from error

    def lines(self) -> Iterator[str]:
        with self.text() as text:
            while line := text.readline(MAX_VALUE_CHARACTERS):
                if len(line) == MAX_VALUE_CHARACTERS:
                    raise InputError(f"{self.name}: one line is over {MAX_VALUE_CHARACTERS >> 20} MiB. Take it out.")
                yield line

    @cached_property
    def head(self) -> str:
        with self.text() as text:
            return text.read(_HEAD)

    @property
    def is_json(self) -> bool:
        return self.suffix in (*_LINE_SUFFIXES, ".json") or _JSON_START.match(self.head) is not None

    @cached_property
    def fields(self) -> set[str]:
        """The keys of the first JSON records, by which a format is known."""
        if not self.is_json:
            return set()
        with closing(self.rows()) as rows:  # type: ignore[type-var]
            return {key for row in islice(rows, 50) if not isinstance(row, Skipped) for key in row[1]}

    def rows(self) -> Iterator[tuple[str, dict[str, Any]] | Skipped]:
        """Each JSON record and its place: from an array, from a list inside an object, or one a line."""
        for where, value in self._lines_of_json() if self._is_one_a_line() else self._document():
            if isinstance(value, dict):
                yield where, value
            else:
                yield value if isinstance(value, Skipped) else Skipped(where, "not a JSON object")

    def records(self, read: Callable[[str, dict[str, Any], Context], Records], context: Context) -> Records:
        """What `read` makes of each of the rows."""
        for row in self.rows():
            yield from [row] if isinstance(row, Skipped) else read(*row, context)

    def _is_one_a_line(self) -> bool:
        first, *others = self.head.strip().split("\n", 2)
        if first.startswith("[") or first.strip() == "{":
            return False
        return self.suffix in _LINE_SUFFIXES or (first.rstrip().endswith("}") and bool(others))

    def _lines_of_json(self) -> Iterator[tuple[str, Any]]:
        for number, line in enumerate(self.lines(), 1):
            if line := line.strip().strip("\ufeff\x1a").removesuffix(","):
                where = f"{self.name}, line {number}"
                try:
                    yield where, json.loads(line, strict=False)
                except (ValueError, RecursionError):
                    yield where, Skipped(where, "not valid JSON")

    def _document(self) -> Iterator[tuple[str, Any]]:
        places = (f"{self.name}, record {number}" for number in count(1))
        with self.text() as text:
            stream = JsonStream(text, self.name)
            while (start := stream.peek()) not in ("", "\x1a"):
                for value in stream.items() if start == "[" else _unwrapped(stream):
                    yield next(places), value


def _unwrapped(stream: JsonStream) -> Iterator[Any]:
    """The records in an object's list, or the object itself when it has none."""
    own, is_wrapper = {}, False
    for key in stream.keys():  # noqa: SIM118
        if key.lower() in _WRAPPERS and stream.peek() == "[":
            is_wrapper = True
            yield from stream.items()
        else:
            own[key] = stream.value()
    if not is_wrapper:
        yield own


@contextmanager
def open_sources(path: Path) -> Iterator[list[InputFile]]:
    if path.is_dir():
        files = (file for file in path.rglob("*") if file.is_file() and not file.is_symlink())
        yield _chosen([_file(file, file.relative_to(path).as_posix()) for file in islice(files, MAX_FILES + 1)], path)
    elif not path.is_file():
        raise InputError(f"{path} is not a file. Save it to one first." if path.exists() else f"{path} does not exist.")
    elif path.suffix.lower() == ".zip" or _starts_as_zip(path):
        try:
            archive = zipfile.ZipFile(path)
        except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
            raise InputError(f"{path} is not a whole zip file. Download the export again.") from error
        with archive:
            yield _members(archive, path)
    else:
        yield _within_limit([_file(path, path.name)], path)


def _starts_as_zip(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"PK\x03\x04"


def _file(path: Path, name: str) -> InputFile:
    status = path.stat()
    return InputFile(name, status.st_size, lambda: path.open("rb"), status.st_mtime, path.absolute().parent.name)


def _members(archive: zipfile.ZipFile, path: Path) -> list[InputFile]:
    """Nothing is unpacked to disk, and zipfile never reads past the size that a member declares."""
    entries = archive.infolist()
    if any(entry.flag_bits & 1 for entry in entries):
        raise InputError(f"{path} has a password. Unzip it, and import the folder.")
    sources = _chosen(
        [InputFile(entry.filename, entry.file_size, partial(archive.open, entry)) for entry in entries], path
    )
    if sum(source.size for source in sources) > max(_SMALL_BYTES, MAX_ZIP_RATIO * path.stat().st_size):
        raise InputError(f"{path} unzips to over {MAX_ZIP_RATIO} times its size, which no export does.")
    return sources


def _chosen(sources: list[InputFile], path: Path) -> list[InputFile]:
    """An export's conversations without its account details, or else every file of a known kind."""
    if len(sources) > MAX_FILES:
        raise InputError(f"{path} holds over {MAX_FILES:,} files. Import a part of it at a time.")
    shown = [s for s in sources if not any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(s.name).parts)]
    chosen = [source for source in shown if _CONVERSATIONS.fullmatch(PurePosixPath(source.name).name)]
    readable = [source for source in shown if source.suffix in _SUFFIXES]
    zips = [source.name for source in shown if source.suffix == ".zip"]
    of_conversations = [name for name in zips if "conversation" in name.lower()]
    if not chosen and (inner := of_conversations or ([] if readable else zips)):
        raise InputError(
            f"What heed can read in {path} is in another zip: {shorten(', '.join(inner), 200)}. "
            + ("Import that." if path.is_dir() else f"Unzip {path.name}, and import that.")
        )
    chosen = chosen or readable
    if not chosen:
        raise InputError(f"{path} holds no file that heed reads ({', '.join(_SUFFIXES)}). Save it as one of those.")
    return _within_limit(sorted(chosen, key=lambda source: source.name), path)


def _within_limit(sources: list[InputFile], path: Path) -> list[InputFile]:
    if sum(source.size for source in sources) > MAX_BYTES:
        raise InputError(f"{path} holds over {MAX_BYTES >> 30} GiB of text. Split it, and import each part.")
    return sources
