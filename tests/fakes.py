"""Stand-ins for the two kinds of model. Everything else in the tests is real."""

import json
import zlib
from dataclasses import replace
from functools import lru_cache

import numpy as np

from assistant.domain.errors import ModelError
from assistant.domain.text import key_terms
from assistant.domain.usage import Usage
from assistant.models.protocols import Completion, ModelInfo, ToolCall
from tests.readings import StandInReader
from tests.rules.stand_in import StandInJudge


def calls(*wanted):
    """A completion that asks for (tool, args) calls."""
    return Completion("", tuple(ToolCall(f"c{i}", tool, json.dumps(args)) for i, (tool, args) in enumerate(wanted)))


def _every_tool(request):
    return "anything -> " + ", ".join(line.partition(":")[0] for line in request.messages[-3].text.splitlines())


class ScriptedModel:
    """Answers by prompt family. An answer is text, a Completion, an exception, a function, or a list used in order.

    A family with no script fails as a dead server would, so code that must survive that is tested by default.
    Reading is the exception: see `reads`, and tests/readings.py for what it does with no script.
    So are rules: see tests/rules/stand_in.py.
    """

    def __init__(self, *, large=True, local=True, context_tokens=8192, **script):
        """A large one calls tools by itself; a small one takes a grammar."""
        self.info = ModelInfo("scripted", local, large, not large, large, context_tokens)
        self.reader = StandInReader()
        self.rules = StandInJudge()
        self.script = self.reader.script() | self.rules.script() | {"pick_tools": _every_tool} | script
        self.requests = []

    def reads(self, text, *lines, wants="nothing", ends=None):
        """How a message is read, in the lines of assistant/reading/prompts/read.txt. `*` quotes the whole message.

        `ends` holds words of an older memory that the message makes stale.
        """
        self.reader.readings[text] = "\n".join([f"wants: {wants}", *lines])
        if ends:
            self.compares(ends, text, "ended")
        return text

    def compares(self, older, newer, verdict):
        """The verdict on two statements that hold these words: ended, unsure, adjusts, repeats or returns."""
        self.reader.verdicts.append((older, newer, verdict))

    def complete(self, request, on_text=None):
        self.requests.append(request)
        answer = self.script.get(request.family, ModelError("The model is not answering."))
        if isinstance(answer, list):
            answer = answer.pop(0) if len(answer) > 1 else answer[0]
        if callable(answer):
            answer = answer(request)
        if isinstance(answer, Exception):
            raise answer
        if isinstance(answer, str):
            answer = Completion(answer, probabilities={choice: float(choice == answer) for choice in request.choices})
        if on_text:
            for start in range(0, len(answer.text), 8):
                on_text(answer.text[start : start + 8])
        read = sum(len(message.text) for message in request.messages) // 4
        return replace(answer, usage=Usage(calls=1, prompt_tokens=read, written_tokens=len(answer.text) // 4))

    def shown(self):
        return "\n".join(message.text for request in self.requests for message in request.messages)


@lru_cache(10_000)
def _direction(term, dimensions):
    return np.random.default_rng(zlib.crc32(term.encode())).standard_normal(dimensions, np.float32)


class WordEmbedder:
    """Texts are alike when they share words."""

    def __init__(self, name="words", dimensions=384):
        self.name = name
        self.dimensions = dimensions

    def embed(self, texts):
        rows = np.zeros((len(texts), self.dimensions), np.float32)
        for row, text in zip(rows, texts, strict=True):
            for term in key_terms(text) or {text}:
                row += _direction(term, self.dimensions)
        return rows / np.linalg.norm(rows, axis=1, keepdims=True)
