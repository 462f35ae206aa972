"""No file makes a parser raise anything but an error for the user."""

import csv
import io
import json
from contextlib import suppress
from functools import partial
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from assistant.domain.errors import InputError
from assistant.service.imports.formats import FORMATS, table
from assistant.service.imports.jsonstream import JsonStream
from assistant.service.imports.records import Context, Record
from assistant.service.imports.sources import InputFile
from assistant.service.imports.times import Times
from tests.conftest import NOW
from tests.data.test_formats import NOTES, chatgpt

SCALARS = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=12)
VALUES = st.recursive(
    SCALARS, lambda v: st.lists(v, max_size=3) | st.dictionaries(st.text(max_size=3), v), max_leaves=5
)
SAMPLES = [
    [chatgpt(current_node="answer")],
    [{"uuid": "1", "chat_messages": [{"uuid": "a", "sender": "human", "content": [{"type": "text", "text": "Hi"}]}]}],
    {"results": [{"memory": "Hi", "user_id": "a", "actor_id": "b", "created_at": "2026-01-01", "expiration_date": 1}]},
    [{"text": "Hi", "at": "2026-01-01", "time": "9:30", "speaker": "a", "role": "user", "conversation": "c"}],
]


def read(name, content, formats=FORMATS):
    source = InputFile(name, len(content), partial(io.BytesIO, content))
    format = next(format for format in formats if format.fits(source))
    return [record for record in format.read(source, Context(Times(NOW))) if isinstance(record, Record)]


def places(data, path=()):
    yield path
    parts = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, part in parts:
        yield from places(part, (*path, key))


def with_value(data, path, value):
    if not path:
        return value
    changed = data.copy()
    changed[path[0]] = with_value(data[path[0]], path[1:], value)
    return changed


def test_any_wrong_value_anywhere_in_an_export():
    for sample in SAMPLES:
        for path in places(sample):
            for value in (None, True, -1e308, 10**30, "", "answer", [], [[]], {}, {"x": {}}):
                with suppress(InputError):
                    records = read("a.json", json.dumps(with_value(sample, path, value)).encode())
                    assert all(isinstance(record.text, str) for record in records)


@given(
    st.sampled_from([("a.md", NOTES), ("a.csv", 'text;at\n"a;b";1/2/26\n'), ("a.json", json.dumps(SAMPLES[2]))]),
    st.lists(st.tuples(st.integers(0, 400), st.integers(0, 9), st.binary(max_size=4)), max_size=4),
)
def test_any_damage_to_a_file(sample, edits):
    name, content = sample[0], sample[1].encode()
    for at, length, new in edits:
        content = content[: at % (len(content) + 1)] + new + content[at % (len(content) + 1) + length :]
    with suppress(InputError):
        assert all(isinstance(record.text, str) for record in read(name, content))


@given(st.lists(VALUES, max_size=6), st.integers(1, 9), st.sampled_from([None, 1]))
def test_streamed_json_is_the_same_wherever_the_chunks_end(values, chunk, indent):
    with patch("assistant.service.imports.jsonstream._CHUNK", chunk):
        assert list(JsonStream(io.StringIO(json.dumps(values, indent=indent)), "a").items()) == values


@given(st.lists(st.text('ab é,;"\n\t|', min_size=1).map(lambda text: f"x{text}x")), st.sampled_from(",;\t|"))
def test_what_a_spreadsheet_writes_is_read_back(texts, delimiter):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows([("text", "ref"), *((text, "r") for text in texts)])
    assert [record.text for record in read("a.csv", file.getvalue().encode(), [table])] == texts


@given(st.text("0123456789-/.:+ TZAPMjan年月日", max_size=24) | SCALARS)
def test_any_date(value):
    with suppress(InputError):
        moment = Times(NOW).read(value, "here")
        assert moment is None or moment.tzinfo == NOW.tzinfo
