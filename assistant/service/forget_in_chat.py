"""From a request to forget, to the plan of what will go."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.agent.state import TurnState
from assistant.domain.memories import Memory
from assistant.domain.messages import Message
from assistant.domain.text import Span, sentence_spans
from assistant.domain.trace import Forgot, Stopped
from assistant.memory.erasure import Cut
from assistant.memory.keywords import all_of, any_of, stems
from assistant.memory.query import telling_words
from assistant.memory.redaction import MARK
from assistant.memory.state import ALL_STATUSES
from assistant.models.protocols import ChatModel
from assistant.reading.quotes import Quotable, overlap
from assistant.reading.reading import ForgetRequest
from assistant.reading.targets import Candidate, choose_targets
from assistant.service.core import Heed
from assistant.service.forget import ForgetPlan, erase, plan_everything, plan_messages, plan_words
from assistant.service.inspector import profile

# How many memories, and how many sentences that made none, the model chooses among.
_FOR_LARGE, _FOR_SMALL = (80, 30), (8, 3)
_MOST_BY_NAME = 500


def forget_in_turn(heed: Heed, turn: TurnState, message: Message, request: ForgetRequest, model: ChatModel) -> bool:
    """Show the plan, and erase if the user agrees. The turn goes on with what is left of the message."""
    plan = plan_request(heed, message, request, model)
    is_agreed = bool(plan.what) and turn.user.confirm_forget(plan.what)
    if is_agreed:
        erase(heed, plan)
        left = heed.transcript.get(message.id)
        turn.text = left.text if left else MARK
        pieces = (message.text[slice(*span)] for span in turn.reading.others)
        others = tuple(filter(None, map(Quotable(turn.text).find, pieces)))
        turn.reading = replace(turn.reading, others=others)
        turn.earlier = ()  # they hold the erased words, which no model may see again
        turn.parts = replace(turn.parts, profile=turn.parts.profile and profile(heed))
        for event in (turn.reading, turn.learned):  # the trace went with the words
            turn.parts.record(event)
    turn.say(turn.phrase("forgot" if is_agreed else "not_forgotten" if plan.what else "nothing_to_forget"))
    if is_agreed and plan.may_remain:
        turn.say(turn.phrase("may_remain", places="; ".join(plan.may_remain)))
    turn.emit(Forgot(len(plan.memories) if is_agreed else 0))
    return is_agreed


def plan_request(heed: Heed, message: Message, request: ForgetRequest, model: ChatModel) -> ForgetPlan:
    """The request goes too, since it names what is to be forgotten. Raises ModelError."""
    own = Cut(message.id, request.span[0], message.text[slice(*request.span)], MARK)
    if request.scope == "here":
        return _plan_topic(heed, message, own.text, model, told=[own])
    if request.scope == "everything":
        plan = plan_everything(heed, sparing=message.id)
    elif request.scope == "conversation":
        plan = plan_messages(heed, heed.transcript.messages(message.conversation_id, before=message.id))
    elif request.scope == "last":
        plan = _plan_last(heed, message)
    else:
        plan = _plan_topic(heed, message, own.text, model)
    return replace(plan, erasure=replace(plan.erasure, cuts=(*plan.erasure.cuts, own)))


def _plan_last(heed: Heed, message: Message) -> ForgetPlan:
    said = heed.transcript.said_before(message)
    if said is None or said.text.strip() == MARK:
        return ForgetPlan([])
    if not heed.memories.spans_held(said.id):
        # After an answer, "that" is what the answer rested on.
        stops = [event for event in heed.transcript.events(said.id) if isinstance(event, Stopped)]
        used = heed.memories.many(id for stop in stops if stop.reason == "answered" for id in stop.used)
        if answered_from := [memory for memory in used if not memory.pinned]:
            return plan_words(heed, answered_from)
    return plan_messages(heed, [said])


def _plan_topic(heed: Heed, message: Message, asked: str, model: ChatModel, told: Sequence[Cut] = ()) -> ForgetPlan:
    """`told` is what the message itself tells of the topic."""
    most_memories, most_sentences = _FOR_LARGE if model.info.large else _FOR_SMALL
    found = _memories_near(heed, message, asked, most_memories)
    memories = [memory for memory in found if model.info.local or not memory.local_only]
    sentences = _sentences_holding(heed, message, asked, model)[:most_sentences]
    candidates = [Candidate(m.text, m.restatement) for m in memories] + [Candidate(cut.text) for cut in sentences]
    whole = [memory for memory in found if memory not in memories and _shares_a_word(memory, asked)]
    parts: dict[Memory, list[Span]] = {}
    cuts, words = list(told), []
    if candidates:
        targets = choose_targets(asked, candidates, model)
        for place, spans in targets.parts.items():
            if place >= len(memories):
                cut = sentences[place - len(memories)]
                cuts += [replace(cut, start=cut.start + a, text=cut.text[a:b]) for a, b in spans] or [cut]
            elif spans:
                parts[memories[place]] = spans
            else:
                whole.append(memories[place])
        words = targets.words
    if len(found) == most_memories:  # there may be more than the model could be shown
        named = [word for word in words if word.casefold() in asked.casefold()]
        whole += [m for m in _holding(heed, named) if m not in found and m.message_id != message.id]
    return plan_words(heed, whole, parts, cuts, words=words)


def _memories_near(heed: Heed, message: Message, asked: str, most: int) -> list[Memory]:
    """The nearest, and then the latest. What the message itself says is new, and stays."""
    found = [hit.memory for hit in heed.recaller.search(asked, most, statuses=ALL_STATUSES)]
    found += heed.memories.listing(limit=most + len(heed.memories.spans_of(message.id)))
    return [memory for memory in dict.fromkeys(found) if memory.message_id != message.id][:most]


def _holding(heed: Heed, words: list[str]) -> list[Memory]:
    expressions = filter(None, (all_of(any_of([stem]) for stem in stems(word)) for word in words))
    return [memory for each in expressions for memory in heed.memories.listing(matching=each, limit=_MOST_BY_NAME)]


def _shares_a_word(memory: Memory, asked: str) -> bool:
    """For a memory that a hosted model may not see. The user sees the plan before anything goes."""
    return not set(stems(" ".join(telling_words(asked)))).isdisjoint(stems(f"{memory.text} {memory.restatement or ''}"))


def _sentences_holding(heed: Heed, message: Message, asked: str, model: ChatModel) -> list[Cut]:
    """The topic may have come up in a question or a request, which made no memory. Those with most of it come first."""
    wanted = [word for word in dict.fromkeys(telling_words(asked)) if len(word) > 2 or not word.isascii()][:12]
    cuts: dict[Cut, int] = {}
    for said in heed.transcript.holding(wanted, 100):
        if said.id == message.id or said.role != "user":
            continue
        if not model.info.local and heed.memories.is_local_only_in(said.id):
            continue
        held = heed.memories.spans_held(said.id)
        for span in sentence_spans(said.text):
            text = said.text[slice(*span)]
            if (count := sum(word in text.casefold() for word in wanted)) and not any(overlap(span, s) for s in held):
                cuts[Cut(said.id, span[0], text, MARK)] = count
    return sorted(cuts, key=lambda cut: -cuts[cut])
