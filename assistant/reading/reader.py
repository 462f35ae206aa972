"""Has the model read a message: one call, answered in a few short lines."""

import re
from collections.abc import Sequence
from dataclasses import replace

from assistant.domain.errors import ModelError
from assistant.domain.memories import Statement
from assistant.domain.messages import Message
from assistant.domain.text import estimate_tokens, passages, printable, shorten
from assistant.models.cues import Cue, exchange_notes
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel, ModelInfo
from assistant.reading.grammar import reading_grammar
from assistant.reading.quotes import overlap
from assistant.reading.reading import Context, Reading
from assistant.reading.sorting import Sorter
from assistant.reading.verify import Line, lines_of, verified

BATCH_MESSAGES, BATCH_CHARACTERS = 12, 6000
_READ, _READ_SMALL, _BATCH = (Prompt(__file__, name) for name in ("read", "read_small", "batch"))
_AWAITED = {
    "value": "heed is waiting for a detail.",
    "confirmation": "heed is waiting for a yes or no.",
    "waiver": "heed was stopped by a rule, and is waiting to hear whether to go ahead.",
}


def read(message: Message, context: Context, model: ChatModel) -> Reading:
    """Raises ModelError when the model is down, or its answer is no reading."""
    info = model.info
    shown = _shown(message.text, _room(info))
    cue = None if info.large or message.speaker or message.context else read_cue(shown, context)
    context = _fitted(context, info)
    request = (_READ if info.large else _READ_SMALL).request(message=_presented(message, shown, context, info))
    sorter = None if info.large else Sorter(shown, context, model)
    cue = None if sorter and sorter.may_change_a_rule() else cue  # the adapter would make a second rule of it
    grammar = reading_grammar(shown, context, sorter) if sorter and info.grammar else None
    room = (600 if info.large else 120) + 3 * estimate_tokens(shown)
    request = replace(request, family="read", grammar=grammar, max_tokens=min(room, 4000 if info.large else 300))
    completion = model.complete(replace(request, cue=cue))
    # Half a line may say the opposite of the whole.
    lines = lines_of(completion.text.rpartition("\n")[0] if completion.truncated else completion.text)
    if not any(line.key == "wants" for line in lines):
        raise ModelError(f"{info.name} gave no usable reading of the message. Try again, or use a larger model.")
    lines = sorter.checked(lines) if sorter else lines
    return _with_unread_middle(verified(lines, message, context), message.text, _room(info))


def read_cue(text: str, context: Context) -> Cue | None:
    """None for what heed's own small model was not taught: notes on someone, and answers to a question about a rule."""
    reply = context.earlier[-1][1] if context.earlier else ""
    if context.subject or any(rule.question and rule.question in reply for rule in context.rules):
        return None
    notes = [*exchange_notes(*context.earlier[-1], context.awaits)] if context.earlier else []
    notes += [f"Waiting for: {context.awaits}"] if context.awaits else []
    notes += [f"Rule {number}: {shorten(rule.text, 80)}" for number, rule in enumerate(context.rules, 1)]
    return Cue("read", text, tuple(notes))


def read_batch(batch: Sequence[tuple[Message, Context]], model: ChatModel) -> dict[int, Reading]:
    """Short messages in one call, by message id. Those that the answer leaves out are missing."""
    parts = [
        f"number: {number}\n{_presented(message, _shown(message.text, BATCH_CHARACTERS), context, model.info)}"
        for number, (message, context) in enumerate(batch, 1)
    ]
    instructions = _BATCH.request().messages[0].text
    request = _READ.request(message="\n\n".join([instructions, *parts]))
    completion = model.complete(replace(request, family="read_batch", max_tokens=4000))
    answers: dict[str, list[Line]] = {}
    lines: list[Line] = []
    for line in lines_of(completion.text):
        if line.key == "number":
            lines = answers[line.value] = []
        lines.append(line)
    if completion.truncated and answers:
        answers.popitem()
    return {
        message.id: verified(answers[str(number)], message, context)
        for number, (message, context) in enumerate(batch, 1)
        if str(number) in answers
    }


def prompt_tokens() -> int:
    """What every call to a large model holds beside the messages."""
    return sum(estimate_tokens(message.text) for message in _READ.request().messages)


def _room(info: ModelInfo) -> int:
    """The characters of a message that are read."""
    return min(12_000, info.context_tokens // 3) if info.large else 1200


def _fitted(context: Context, info: ModelInfo) -> Context:
    exchanges, width = (3, 600) if info.large else (1, 160)
    earlier = [(shorten(said, width), _end_of(reply, width)) for said, reply in context.earlier[-exchanges:]]
    return replace(context, earlier=earlier)


def _end_of(reply: str, width: int) -> str:
    """A reply's question comes last."""
    line = " ".join(reply.split())
    return line if len(line) <= width else "…" + line[1 - width :]


def _tidy(text: str) -> str:
    return re.sub(r"\s+", lambda space: "\n" if "\n" in space[0] else " ", printable(text)).strip()


def _shown(text: str, room: int) -> str:
    """What the user has to say about a long paste stands before it or after it."""
    tidy = _tidy(text)
    return tidy if len(tidy) <= room else f"{_tidy(text[: room // 2])} […] {_tidy(text[-room // 2 :])}"


def _presented(message: Message, shown: str, context: Context, info: ModelInfo) -> str:
    """What changes least comes first, so that a local model has read it already."""
    lines = ["Rules:"] if context.rules else []
    for number, rule in enumerate(context.rules, 1):
        asked = f" (heed asked: {rule.question})" if rule.question else ""
        lines.append(f"{number}. {shorten(rule.text, 300 if info.large else 100)}{asked}")
    for said, reply in context.earlier:
        lines += [f"Earlier, user: {said}", *([f"Earlier, heed: {reply}"] if reply else [])]
    lines += [_AWAITED[context.awaits]] if context.awaits else []
    lines += [f"Date: {message.said_at:%A %Y-%m-%d}"] if info.large else []
    lines += [f"Speaker: {shorten(message.speaker, 60)}"] if message.speaker else []
    lines += [f"Under the heading: {_tidy(message.context)}"] if message.context else []
    lines += [f"The note is about: {shorten(context.subject, 60)}"] if context.subject else []
    return "\n".join([*lines, f"{'Note to keep' if context.is_note else 'Message'}: {shown}"])


def _with_unread_middle(reading: Reading, text: str, room: int) -> Reading:
    """The middle of a long text of the user's own is kept in passages, so that it can be found."""
    if len(_tidy(text)) <= room:
        return reading
    taken = [*reading.read.others, *((statement.start, statement.end) for statement in reading.statements)]
    taken += [reading.forget.span] if reading.forget else []
    middle = passages(text, room // 2, len(text) - room // 2)
    unread = [Statement(*span) for span in middle if not any(overlap(span, other) for other in taken)]
    return replace(reading, statements=tuple(sorted((*reading.statements, *unread), key=lambda each: each.start)))
