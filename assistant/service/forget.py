"""Forgetting: a plan that shows what will go, and an erasure that leaves the words in no byte under the home."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from assistant.cleanup import remnants, sweep
from assistant.domain.errors import InputError, ModelError
from assistant.domain.language import language_of
from assistant.domain.memories import Memory
from assistant.domain.messages import Message
from assistant.domain.people import canonical_relation
from assistant.domain.text import Span, fold, shorten
from assistant.memory.erasure import Cut, Erasure, Row, turns_touched
from assistant.memory.identifying import identifying_words, rare_words
from assistant.memory.keywords import all_of, any_of, stems
from assistant.memory.memories import IN_IDS
from assistant.service.core import Heed

_SHOWN_WIDTH = 300
_RARE_PIECES, _RARE_LETTERS = 3, 11
_MAX_TWINS_SOUGHT = 500


@dataclass(frozen=True)
class ForgetPlan:
    what: list[str]  # the words that will go
    memories: tuple[Memory, ...] = ()
    erasure: Erasure = field(default_factory=Erasure)
    may_remain: tuple[str, ...] = ()  # the places that erasing does not reach, named without the words


def plan_memories(heed: Heed, ids: Iterable[int]) -> ForgetPlan:
    return plan_words(heed, [heed.memories.get(id) for id in dict.fromkeys(ids)])


def plan_conversation(heed: Heed, id: int) -> ForgetPlan:
    """Its messages, and the memories made from them."""
    messages = heed.transcript.messages(id) if abs(id) < 1 << 63 else []
    if not messages:
        raise InputError(f"There is no conversation {id}. `heed conversations` lists them.")
    return plan_messages(heed, messages)


def plan_everything(heed: Heed, sparing: int | None = None) -> ForgetPlan:
    """Every memory and every conversation."""
    rows = heed.transcript.times_said(sparing)
    plan = plan_words(heed, [m for m in heed.memories.listing() if m.message_id != sparing], messages=rows)
    what = [f"Every conversation: {len(rows)} messages", *plan.what] if rows else []
    return replace(plan, what=what, erasure=replace(plan.erasure, is_everything=True))


def erase(heed: Heed, plan: ForgetPlan) -> None:
    """For good. The store changes in one transaction, which also notes what is left to do outside it."""
    erasure = plan.erasure
    with heed.store.write() as db:
        turns = turns_touched(db, erasure)
        sweep.note(db, erasure, remnants.drafts_made(db, turns))
        sweep.erase_rows(db, erasure, turns)
    sweep.finish(heed.store, heed.home)


def plan_messages(heed: Heed, messages: Sequence[Message]) -> ForgetPlan:
    ids = json.dumps([message.id for message in messages])
    memories = heed.memories.select(f"m.message_id {IN_IDS} ORDER BY m.id", ids=ids)
    with_memories = {memory.message_id for memory in memories}
    bare = [message.text for message in messages if message.role == "user" and message.id not in with_memories]
    rows = [(message.id, message.said_at.timestamp()) for message in messages]
    plan = plan_words(heed, memories, messages=rows)
    return replace(plan, what=[*plan.what, *(shorten(text, _SHOWN_WIDTH) for text in bare)])


def plan_words(
    heed: Heed,
    whole: Sequence[Memory],
    parts: Mapping[Memory, Sequence[Span]] | None = None,
    cuts: Sequence[Cut] = (),
    messages: Sequence[Row] = (),
    words: Sequence[str] = (),
) -> ForgetPlan:
    """Whole memories, parts of others, words of messages that made none, and whole messages.

    `words` are those among them that the model thinks would give them away elsewhere.
    """
    db, parts = heed.store.db, parts or {}
    if not messages and len(whole) <= _MAX_TWINS_SOUGHT:
        whole = list({twin.id: twin for memory in whole for twin in (memory, *_twins(heed, memory))}.values())
    trims, remainders = [], []
    for memory, spans in parts.items():
        offset, _ = heed.memories.spans_of(memory.message_id)[memory.id]
        trims += [Cut(memory.message_id, offset + start, memory.text[start:end]) for start, end in spans]
        remainders.append("".join(c for i, c in enumerate(memory.text) if not any(a <= i < b for a, b in spans)))
    shown = [memory.text for memory in whole] + [cut.text.strip(" ,;，；") for cut in (*trims, *cuts)]
    gone = {memory.id for memory in (*whole, *parts)}
    erased = [*shown, *heed.memories.other_wordings(memory.id for memory in whole)]
    people = (person.name for memory in (*whole, *parts) for person in memory.people)
    words = [*words, *(name for name in people if name and _is_a_name(name, erased)), *_rare_words(heed, erased)]
    literals, telling = identifying_words(heed.memories, erased, gone, remainders, words)
    erasure = Erasure(_rows(whole), _rows(parts), messages, (*trims, *cuts), literals, telling)
    turns = turns_touched(db, erasure)
    elsewhere = [remnant.description for remnant in remnants.belongings_holding(db, erasure, turns)]
    for path in remnants.files_holding(heed.home, erasure, remnants.drafts_made(db, turns), kept_by_user=True):
        elsewhere.append(f"The file {path.relative_to(heed.home.root).as_posix()}")
    described = [*map(_described, whole), *shown[len(whole) :]]
    what = [shorten(text, _SHOWN_WIDTH) for text in described] + list(dict.fromkeys(elsewhere))
    return ForgetPlan(what, (*whole, *parts), erasure, tuple(remnants.out_of_reach(db, heed.home, erasure, turns)))


def _described(memory: Memory) -> str:
    """A bare "43" would not tell the user what they are about to lose."""
    return f"{memory.text} ({memory.restatement})" if memory.restatement else memory.text


def _is_a_name(name: str, erased: Sequence[str]) -> bool:
    return not canonical_relation(name) and any(fold(name) in fold(text) for text in erased)


def _rare_words(heed: Heed, erased: Sequence[str]) -> list[str]:
    """By the embedder's vocabulary, which is mostly English. Without it, only a word's length can tell."""
    texts = erased[:_MAX_TWINS_SOUGHT]
    english = [text for text in texts if text.isascii() and language_of(text) == "en"]
    others = list(rare_words(texts, lambda word: False))
    if english and (pieces := getattr(heed.embedder, "pieces", None)):
        with suppress(ModelError):
            return [*others, *rare_words(english, lambda word: pieces(word) >= _RARE_PIECES)]
    return [*others, *rare_words(english, lambda word: len(word) >= _RARE_LETTERS)]


def _rows(memories: Iterable[Memory]) -> list[Row]:
    return [(memory.id, memory.said_at.timestamp()) for memory in memories]


def _twins(heed: Heed, memory: Memory) -> list[Memory]:
    """Other memories in the very same words, which would keep them."""
    expression = all_of(any_of([stem]) for stem in stems(memory.text)[:20])
    found = heed.memories.listing(matching=expression) if expression else []
    return [other for other in found if (fold(other.text), other.speaker) == (fold(memory.text), memory.speaker)]
