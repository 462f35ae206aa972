"""Reading an answer from its stream, however the server cuts it into pieces."""

import itertools
import json
import random

import pytest

from assistant.domain.calls import ToolSpec
from assistant.models.wire import read_stream

TOOLS = (ToolSpec("add", "", {"properties": {"item": {"type": "string"}, "count": {"type": "integer"}}}),)
ARGUMENTS = {"item": "7", "count": 2}
AS_JSON = json.dumps({"name": "add", "arguments": ARGUMENTS})
AS_XML = "<function=add>\n<parameter=item>\n7\n</parameter>\n<parameter=count>\n2\n</parameter>\n</function>"


def chunk(finish=None, **delta):
    return {"choices": [{"delta": delta, "finish_reason": finish}]}


def readings(text):
    """(what was shown, the text, the calls), once for each different outcome over many ways to cut the text."""
    chance, outcomes = random.Random(3), []
    for most in (1, 2, 5, 9, 1000):
        cuts = [0, *itertools.accumulate(chance.randint(1, most) for _ in text)]
        heard = []
        completion = read_stream((chunk(content=text[a:b]) for a, b in itertools.pairwise(cuts)), heard.append, TOOLS)
        calls = [(call.name, json.loads(call.arguments)) for call in completion.tool_calls]
        outcome = ("".join(heard), completion.text, calls)
        outcomes += [] if outcome in outcomes else [outcome]
    return outcomes


@pytest.mark.parametrize(
    ("text", "words", "calls"),
    [
        (f"<tool_call>\n{AS_JSON}\n</tool_call>", "", 1),
        (f"On it. <tool_call>{AS_JSON}</tool_call>\n<tool_call>{AS_JSON}", "On it. ", 2),
        (f"<think>a <tool_call> is due</think>\n\n<tool_call>\n{AS_XML}\n</tool_call>", "", 1),
        (f"[TOOL_CALLS]add[ARGS]{json.dumps(ARGUMENTS)}", "", 1),
        (f"[TOOL_CALLS] [{AS_JSON}, {AS_JSON}]", "", 2),
        (f"<function=add>{json.dumps(ARGUMENTS)}</function>", "", 1),
        (AS_JSON.replace("arguments", "parameters"), "", 1),
        (f"```json\n{AS_JSON}\n```", "", 1),
        ("\n<think>\n</think>\n\nFine.", "Fine.", 0),
        ("<think>and it never ends", "", 0),
    ],
)
def test_calls_and_thoughts_are_taken_out_of_the_text(text, words, calls):
    assert readings(text) == [(words, words, [("add", ARGUMENTS)] * calls)]


@pytest.mark.parametrize(
    "text",
    [
        f"A call looks like {AS_JSON}",
        f"{AS_JSON} is what a call looks like.",
        AS_JSON.replace("add", "Ana"),
        '{"name": "add"}',
        "Models write <think> and </think> around thoughts.",
        "Use the <tool_call> mark, if a < b [1].",
        "```json\n[1, 2]\n```",
        "<",
    ],
)
def test_text_that_only_resembles_them_is_shown_whole(text):
    assert readings(text) == [(text, text, [])]


def test_a_thought_with_only_its_end_marked_is_no_part_of_the_answer():
    assert readings("yes, I suppose\n</think>\n\nno")[0][1] == "no"


@pytest.mark.parametrize("so_far", ["", '{"item": "te'])
def test_a_call_that_was_cut_off_is_not_made(so_far):
    calls = [{"index": n, "function": {"name": "add", "arguments": text}} for n, text in enumerate(("{}", so_far))]
    completion = read_stream([chunk("length", tool_calls=calls)], print)
    assert (len(completion.tool_calls), completion.truncated) == (1, True)


def test_a_loop_is_cut_short_and_a_long_list_is_not():
    assert read_stream(itertools.repeat(chunk(content="I can help with that. ")), len).truncated
    assert not read_stream((chunk(content=f"- Day {n}: rest\n") for n in range(500)), len).truncated
