"""From a message that asks to forget, to what will go and what else the message says."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from assistant.domain.messages import Message
from assistant.domain.trace import Acted, Held, Stopped
from assistant.memory.cues import cue
from assistant.memory.erasure import Cut, Erasure
from assistant.memory.forget_request import ForgetRequest, read_request
from assistant.memory.redaction import MARK, Span
from assistant.memory.speech import sentences
from assistant.service.core import Heed
from assistant.service.forget import ForgetPlan, plan_everything, plan_messages, plan_words

_MAX_PASSING_MENTIONS = 50
_MAX_COMPARED = 20
_SAME_MATTER = 0.3  # the similarity from which a remark beside the request is about what is to go
_JOINING = r"(?:[\s,;，；–—-]|\b(?:and|then|also|so|but)\b)+"
_LOOSE_ENDS = re.compile(f"^{_JOINING}|{_JOINING}$", re.IGNORECASE)


@dataclass(frozen=True)
class Asked:
    agreed: ForgetPlan
    declined: ForgetPlan  # what the user asked is still no thing to keep
    rest: str  # either plan takes it out of the message, to be handled as a message of its own


def may_ask(message: Message) -> bool:
    return message.has_authority and read_request(message.text, or_possible=True) is not None


def plan_request(heed: Heed, message: Message) -> Asked | None:
    """None when the message asks for no forgetting."""
    request = read_request(message.text, or_possible=True) if message.has_authority else None
    if request is None:
        return None
    plan = _plan_scope(heed, message, request)
    if not (request.is_sure or (plan.memories and _is_about_memory(heed, message, request))):
        return None
    # A new value has been learned already, and stays: "Forget my old address, I moved to 9 Medlar Row."
    held = [(start, end) for start, end in _spans_held(heed, message.id) if not start <= request.spans[0][0] < end]
    own = [_cut(message, span, MARK) for whole in request.spans for span in _outside(held, *whole)]
    others = list(_outside([*held, *request.spans], 0, len(message.text)))
    remarks, rest = _sorted_out(heed, message, request, plan, others)
    moved = [_cut(message, span, "") for span in rest]
    words = " ".join(_LOOSE_ENDS.sub("", cut.text) for cut in moved).strip()
    erasure = replace(plan.erasure, cuts=(*plan.erasure.cuts, *own, *remarks, *moved))
    return Asked(replace(plan, erasure=erasure), ForgetPlan([], erasure=Erasure(cuts=(*own, *moved))), words)


def _plan_scope(heed: Heed, message: Message, request: ForgetRequest) -> ForgetPlan:
    if request.scope == "everything":
        return plan_everything(heed, sparing=message.id)
    if request.scope == "conversation":
        return plan_messages(heed, [m for m in heed.transcript.messages(message.conversation_id) if m.id != message.id])
    if request.scope == "topic":
        return _plan_topic(heed, message, request)
    said = _said_before(heed, message, anywhere=request.scope == "latest")
    if said and request.scope == "previous" and not _spans_held(heed, said.id) and not _has_acted(heed, said):
        # After an answer, "that" is what the answer rested on.
        used = [id for event in heed.transcript.events(said.id) if isinstance(event, Stopped) for id in event.used]
        if answered_from := [memory for memory in heed.memories.many(used) if not memory.pinned]:
            return plan_words(heed, answered_from)
    return plan_messages(heed, [said] if said else [])


def _plan_topic(heed: Heed, message: Message, request: ForgetRequest) -> ForgetPlan:
    from assistant.memory.forget_targets import Topic, find_targets

    targets = find_targets(heed.recaller, request, message.id)
    parts = {target.memory: target.cuts for target in targets if target.cuts}
    whole = [target.memory for target in targets if not target.cuts]
    # The topic may also have come up in a question or a request, which made no memory.
    topic, passing = Topic(request.topic), []
    for said in heed.transcript.holding(topic.search_words(), _MAX_PASSING_MENTIONS):
        held = _spans_held(heed, said.id)
        for sentence in sentences(said.text) if said.id != message.id and said.role == "user" else ():
            is_free = not any(start < sentence.end and end > sentence.start for start, end in held)
            if is_free and topic.coverage(sentence.text) == 1:
                passing.append(Cut(said.id, sentence.start, sentence.text, MARK))
    return plan_words(heed, whole, parts, passing)


def _is_about_memory(heed: Heed, message: Message, request: ForgetRequest) -> bool:
    """After an action, "delete that" means what the action made."""
    said = _said_before(heed, message, anywhere=False) if request.scope == "previous" else None
    return not (said and _has_acted(heed, said))


def _has_acted(heed: Heed, said: Message) -> bool:
    return any(isinstance(event, Acted | Held) for event in heed.transcript.events(said.id))


def _sorted_out(
    heed: Heed, message: Message, request: ForgetRequest, plan: ForgetPlan, others: Sequence[Span]
) -> tuple[list[Cut], list[Span]]:
    """The other sentences of the message: remarks on what is to go, which go with it, and the rest."""
    from assistant.memory.forget_targets import Topic

    topic = Topic(request.topic)
    going = [text for text in (request.topic, *(memory.text for memory in plan.memories[:_MAX_COMPARED])) if text]
    remarks: list[Cut] = []
    rest: list[Span] = []
    for offset, end in others:
        runs_on = False
        for sentence in sentences(message.text[offset:end]):
            span, text = (offset + sentence.start, offset + sentence.end), sentence.text
            is_before = offset < request.spans[0][0]
            if sentence.act == "statement" and (
                (is_before and request.scope != "topic")
                or (not rest and cue("anaphor").search(text))
                or topic.coverage(text) > 0
                or (
                    request.scope == "topic" and max(heed.recaller.similarities(text, going), default=0) >= _SAME_MATTER
                )
            ):
                remarks.append(_cut(message, span, MARK))
                runs_on = False
            elif sentence.act != "chatter":
                rest.append((rest.pop()[0], span[1]) if runs_on else span)
                runs_on = True
    return remarks, rest


def _outside(taken: Sequence[Span], start: int, end: int) -> Iterator[Span]:
    for left, right in sorted(taken):
        if start < min(left, end):
            yield start, min(left, end)
        start = max(start, right)
    if start < end:
        yield start, end


def _cut(message: Message, span: Span, replacement: str) -> Cut:
    return Cut(message.id, span[0], message.text[slice(*span)], replacement)


def _spans_held(heed: Heed, message_id: int) -> list[Span]:
    query = "SELECT span_start, span_end FROM {} WHERE message_id = :id"
    both = f"{query.format('memories')} UNION ALL {query.format('mentions')}"
    return list(heed.store.db.execute(both, {"id": message_id}))


def _said_before(heed: Heed, message: Message, *, anywhere: bool) -> Message | None:
    id = heed.store.db.execute(
        """SELECT id FROM messages WHERE id < :id AND role = 'user' AND origin IN ('chat', 'manual')
        AND (conversation_id = :conversation OR :anywhere)
        ORDER BY conversation_id = :conversation DESC, id DESC LIMIT 1""",
        {"id": message.id, "conversation": message.conversation_id, "anywhere": anywhere},
    ).get
    said = heed.transcript.get(id) if id else None
    return said if said and said.text.strip() != MARK else None
