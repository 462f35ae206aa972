"""JSON of any size, one value at a time.

Each value is decoded by the standard library, which accepts what real exports hold (half a surrogate pair, NaN, huge
numbers) where the streaming parsers stop.
"""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

from assistant.domain.errors import InputError

MAX_VALUE_CHARACTERS = 64 << 20
_CHUNK = 1 << 18
_MARGIN = 64  # a number, a keyword or an escape this near the end of the buffer may go on in the next chunk
_NOT_SPACE = re.compile(r"\S")
_DECODER = json.JSONDecoder(strict=False)


class JsonStream:
    def __init__(self, text: IO[str], name: str) -> None:
        self._text = text
        self._name = name
        self._buffer = ""
        self._at = 0
        self._lines_dropped = 0

    def peek(self) -> str:
        """The next character that is not a space, or "" at the end."""
        while not (found := _NOT_SPACE.search(self._buffer, self._at)):
            self._at = len(self._buffer)
            if not self._read_more():
                return ""
        self._at = found.start()
        return found[0]

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._buffer, self._at)
            except json.JSONDecodeError as error:
                is_cut = error.pos + _MARGIN > len(self._buffer) or error.msg.startswith("Unterminated")
                if not (is_cut and self._read_more()):
                    self._at = error.pos
                    raise self._problem(error.msg.removesuffix(" at").lower()) from error
            except RecursionError as error:
                raise self._problem("nested too deeply") from error
            except ValueError as error:
                raise self._problem("a number is too long") from error
            else:
                if end + _MARGIN <= len(self._buffer) or not self._read_more():
                    self._at = end
                    return value

    def items(self) -> Iterator[Any]:
        """The values of the array that comes next."""
        for _ in self._members("[", "]"):
            yield self.value()

    def keys(self) -> Iterator[str]:
        """The keys of the object that comes next. The caller reads each one's value before asking for another."""
        for _ in self._members("{", "}"):
            if self.peek() != '"':
                raise self._problem("expecting a name in double quotes")
            key = self.value()
            self._take(":")
            yield key

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        while self.peek() != closing:
            yield
            if self.peek() != closing:
                self._take(",")
        self._take(closing)

    def _take(self, character: str) -> None:
        if (found := self.peek()) != character:
            raise self._problem(f"expecting {character!r}" if found else "the file ends too soon")
        self._at += 1

    def _read_more(self) -> bool:
        waiting = len(self._buffer) - self._at
        if waiting > MAX_VALUE_CHARACTERS:
            raise InputError(f"{self._name}: one record is over {MAX_VALUE_CHARACTERS >> 20} MiB. Take it out.")
        if more := self._text.read(min(max(_CHUNK, waiting), MAX_VALUE_CHARACTERS + 1 - waiting)):
            self._lines_dropped += self._buffer.count("\n", 0, self._at)
            self._buffer, self._at = self._buffer[self._at :] + more, 0
        return bool(more)

    def _problem(self, what: str) -> InputError:
        line = self._lines_dropped + self._buffer.count("\n", 0, self._at) + 1
        return InputError(f"{self._name}, line {line}: not valid JSON ({what}). Correct it, or export it again.")
