"""Gets a typed answer from a model."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from assistant.domain.errors import ModelError
from assistant.domain.text import storable
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatMessage, ChatModel, Request

Shape = TypeVar("Shape", bound=BaseModel)

_REPAIR = Prompt(__file__, "repair")
_MOST_OPENINGS = 200


def ask(model: ChatModel, request: Request, shape: type[Shape]) -> Shape:
    """The answer as `shape`. One that does not fit gets one more try, with the reason."""
    request = replace(request, schema=shape.model_json_schema())
    for _ in range(2):
        completion = model.complete(request)
        answer = _read(completion.text, shape)
        if not isinstance(answer, str):
            return answer
        repair = (ChatMessage("assistant", completion.text or "{}"), *_REPAIR.request(problem=answer).messages)
        room = request.max_tokens * (2 if completion.truncated else 1)
        request = replace(request, messages=request.messages + repair, max_tokens=room)
    raise ModelError(f"{model.info.name} twice gave an answer of the wrong form. Try again, or use a larger model.")


def _read(text: str, shape: type[Shape]) -> Shape | str:
    """The first object in the text that fits, or what is wrong."""
    problems = []
    for candidate in _objects(text):
        try:
            answer = shape.model_validate_json(storable(json.dumps(candidate, ensure_ascii=False)))
        except ValidationError as error:
            first = error.errors()[0]
            problems.append(f"{'.'.join(map(str, first['loc']))}: {first['msg']}")
            continue
        # Where every field has a default, any object would pass for an empty answer.
        if answer.model_fields_set or not candidate:
            return answer
        problems.append(f"it has none of the keys {', '.join(shape.model_fields)}")
    return problems[0] if problems else "it holds no complete JSON object"


def _objects(text: str) -> Iterator[object]:
    """The outermost JSON objects, whatever prose or fences stand around them."""
    decoder = json.JSONDecoder(strict=False)
    end = 0
    for opening in islice(re.finditer(r"\{", text), _MOST_OPENINGS):
        if opening.start() < end:
            continue
        try:
            found, end = decoder.raw_decode(text, opening.start())
        except json.JSONDecodeError as error:
            end = error.pos  # what lies inside a broken object is only a part of the answer
        except (ValueError, RecursionError):
            return
        else:
            yield found
