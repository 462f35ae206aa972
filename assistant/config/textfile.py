"""Text files as people save them: UTF-8, UTF-16, UTF-32, GBK or Windows-1252, with any kind of line ending."""

import codecs
import io
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from assistant.domain.errors import InputError

_CHUNK = 1 << 20
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_BINARY = re.compile(rb"[\x00-\x08\x0e-\x19]")
_DOUBLE_BYTE = re.compile(rb"[\x81-\xfe][\x40-\xfe]")
_ACCENTS_IN_A_WORD = re.compile(rb"(?<=[A-Za-z])[\xc0-\xff]{2}(?=[A-Za-z])")
_NOT_WESTERN = re.compile(rb"[\x81\x8d\x8f\x90\x9d]|[\xc0-\xff]{4}|[\x80-\xff]{6}")


def read_text(path: Path) -> str:
    """The file's text, with plain newlines."""
    with decoded(io.BytesIO(path.read_bytes()), str(path)) as text:
        return text.read()


@contextmanager
def decoded(raw: IO[bytes], name: str) -> Iterator[IO[str]]:
    """A seekable stream of bytes as a stream of text, with plain newlines."""
    encoding = _encoding(raw, name)
    raw.seek(0)
    try:
        with io.TextIOWrapper(raw, encoding) as text:
            yield text
    except UnicodeError as error:
        raise InputError(f"{name} starts as {encoding} text but does not go on so. Save it as UTF-8.") from error


@contextmanager
def replacing(path: Path) -> Iterator[IO[str]]:
    """Write UTF-8 that only its owner can read. The old file stays until the new one is whole and on disk."""
    if path.exists() and not path.is_file():  # a pipe or a device is written to, never replaced
        with path.open("w", encoding="utf-8", newline="\n") as stream:
            yield stream
        return
    path = path.resolve()
    try:
        # A file with no name goes with the process, so being killed while it is written leaves nothing behind.
        with tempfile.TemporaryFile("w+", encoding="utf-8", newline="\n", dir=path.parent) as file:
            yield file
            file.seek(0)
            _put_in_place(file, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def _put_in_place(text: IO[str], path: Path) -> None:
    handle, draft = tempfile.mkstemp(".part", f"{path.name}.", path.parent)
    try:
        with os.fdopen(handle, "w", encoding="utf-8", newline="\n") as file:
            shutil.copyfileobj(text, file)
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _encoding(raw: IO[bytes], name: str) -> str:
    chunk = raw.read(_CHUNK)
    for mark, encoding in _MARKS:
        if chunk.startswith(mark):
            return encoding
    head = chunk[:4096]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 8 and min(even, odd) <= max(even, odd) / 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    if len(_BINARY.findall(head)) > 2 + len(head) / 50:
        raise InputError(f"{name} is not a text file.")
    decoder, line, was_ascii = codecs.getincrementaldecoder("utf-8")(), 1, True
    while True:
        try:
            decoder.decode(chunk, final=not chunk)
        except UnicodeDecodeError as error:
            if was_ascii and (legacy := legacy_encoding(error.object + raw.readline(_CHUNK))):
                return legacy
            line += error.object.count(b"\n", 0, error.start)
            raise InputError(
                f"{name}, line {line}: the text is not UTF-8, UTF-16, GBK or Windows-1252, or it mixes them. "
                "Save it as UTF-8."
            ) from error
        if not chunk:
            return "utf-8"
        line, was_ascii = line + chunk.count(b"\n"), was_ascii and chunk.isascii()
        chunk = raw.read(_CHUNK)


def legacy_encoding(sample: bytes) -> str | None:
    """Nearly any bytes decode in either, so the question is whether the result is Chinese, or a Western language."""
    as_utf8 = sample.decode("utf-8", "replace")
    broken = as_utf8.count("\ufffd")
    whole = len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) - broken
    if whole > broken:
        return None
    if _is_chinese(sample):
        return "gb18030"
    return None if whole > broken / 20 or _NOT_WESTERN.search(sample) else "cp1252"


def _is_chinese(sample: bytes) -> bool:
    try:
        codecs.getincrementaldecoder("gb18030")().decode(sample)
    except UnicodeDecodeError:
        return False
    pairs = _DOUBLE_BYTE.findall(sample)
    # GB 2312 has its punctuation and its 3,755 commonest characters in these rows.
    common = sum(second >= 0xA1 and (0xA1 <= first <= 0xA3 or 0xB0 <= first <= 0xD7) for first, second in pairs)
    return common - len(_ACCENTS_IN_A_WORD.findall(sample)) > 0.6 * len(pairs)
