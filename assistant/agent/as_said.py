"""What a message states outright, put into a small model's only call for it. The receipt or the offer shows it."""

from datetime import timedelta

from assistant.agent.state import TurnState
from assistant.domain.calls import Json, ToolSpec
from assistant.domain.dates import find_durations, find_whens
from assistant.domain.text import words

_LONGEST = 2000  # characters
_FEWEST_DICTATED = 5  # words


def as_it_was_said(turn: TurnState, tool: ToolSpec, args: Json) -> Json:
    text = turn.text[:_LONGEST]
    whens = find_whens(text, turn.now)
    if tool.name in ("calendar_create", "reminder_create") and len(whens) == 1 and whens[0].repeat:
        args = args | {"repeat": args.get("repeat", whens[0].repeat)}
    lengths = [each.length for each in find_durations(text) if not any(w.start <= each.start < w.end for w in whens)]
    if len(lengths) == 1 and lengths[0] < timedelta(days=1):
        args = _lasting(tool, args, lengths[0])
    return _as_dictated(turn.text, args) if tool.name == "email_draft" else args


def _lasting(tool: ToolSpec, args: Json, length: timedelta) -> Json:
    """It may give hours for minutes."""
    is_in_hours = tool.name == "calendar_plan" and args.get("minutes") == length / timedelta(hours=1)
    return args | {"minutes": length // timedelta(minutes=1)} if is_in_hours else args


def _as_dictated(text: str, args: Json) -> Json:
    """Words after a colon that it has copied whole are a dictation, to which it likes to add."""
    dictated = text.partition(": ")[2].strip()
    said, written = " ".join(words(dictated)), " ".join(words(str(args.get("body", ""))))
    return args | {"body": dictated} if len(said.split()) >= _FEWEST_DICTATED and said in written else args
