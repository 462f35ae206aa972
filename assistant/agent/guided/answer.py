"""Replies that need no tool. Code settles which memory answers, and whose it is, before the model is asked."""

import re
from collections.abc import Sequence
from dataclasses import replace

from assistant.agent.guided.clauses import Clause
from assistant.agent.guided.party import Party, is_about_another
from assistant.agent.guided.wording import says
from assistant.agent.notes import fitted, in_order_said, note, quoted, recent_messages, section
from assistant.agent.recall import read_first, recall_for
from assistant.agent.reply import speak
from assistant.agent.state import TurnState
from assistant.domain.dates import describe
from assistant.domain.memories import Hit, Memory, Recall
from assistant.domain.text import key_terms, shorten
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatMessage

_RECALL, _TALK = Prompt(__file__, "recall"), Prompt(__file__, "talk")
_ANSWERS = 0.36  # the likeness at which a memory can be the answer
_CLEARLY_ANSWERS = 0.65
_HISTORY_TOKENS = 400


def acknowledge(turn: TurnState) -> bool:
    """Says what a statement changed, once it is really stored. False when nothing was kept."""
    learned = read_first(turn)
    many = turn.parts.memories.many
    rules = {rule.memory.id: rule for rule in turn.parts.rulebook.active()}
    for memory_id in learned.pinned:
        if memory_id in rules:
            turn.say(turn.phrase("pinned", reading=rules[memory_id].reading))
    for memory in many(learned.lifted):
        turn.say(turn.phrase("lifted", rule=quoted(memory)))
    for first, second in (many(pair) for pair in learned.conflicts):
        turn.say(turn.phrase("conflict", first=quoted(first), second=quoted(second)))
    if not turn.reply and (learned.saved or learned.reinforced):
        turn.say(turn.phrase("noted" if learned.saved else "known"))
    return bool(turn.reply)


def is_personal(turn: TurnState, clause: Clause) -> bool:
    """A question that memory plainly answers needs no model to say so."""
    if clause.act != "question" or says("own_data", clause.text) or says("advice", clause.text):
        return False
    hits = (*turn.recall.current, *turn.recall.history)
    return says("about_me", clause.text) or any(_strength(clause.text, hit) >= _CLEARLY_ANSWERS for hit in hits)


def answer(turn: TurnState, asked: Sequence[Clause], whole: bool) -> None:
    """`whole` says that these clauses are all that the message asks."""
    open_questions = []
    for clause in asked:
        found = turn.recall if len(asked) == 1 and whole else recall_for(turn, "question", clause.text)
        if (
            clause.act == "chatter"
            or says("advice", clause.text)
            or not _from_memory(turn, clause.text, found, len(asked))
        ):
            open_questions.append(clause.text)
    if open_questions:
        _talk(turn, turn.text if whole and len(open_questions) == len(asked) else " ".join(open_questions))


def _from_memory(turn: TurnState, question: str, found: Recall, questions: int) -> bool:
    if says("everything_known", question):
        return _quote(turn, turn.parts.memories.listing(("active",), limit=12)) or _unknown(turn, question, questions)
    if timely := [hit.memory for hit in found.current if hit.via == "time"]:
        return _quote(turn, in_order_said(timely))
    current, history = (_answering(turn, question, hits) for hits in (found.current, found.history))
    if says("previously", question) and (before := _previous(turn, [*current, *history])):
        return _quote(turn, [before])
    if not current:
        if history and not says("previously", question):
            return _quote(turn, history[:1])
        return says("about_me", question) and _unknown(turn, question, questions)
    best = current[0]
    if says("asks_when", question) and best.happened_at:
        turn.say(f"{describe(best.happened_at.date())}.")
    elif turn.language == "en" and not says("summary", question):
        notes = "\n".join(note(memory, dated=False) for memory in in_order_said(current[:3]))
        request = _RECALL.request(notes=notes, question=shorten(question, 400))
        said = speak(turn, replace(request, max_tokens=60, stop=("\n",)), suggests=False).text
        known = key_terms(notes)
        new = key_terms(said) - key_terms(question)
        if new & known and best.status == "active":
            return True
    return _quote(turn, current[:6] if says("summary", question) else current[:1] + _doubters(turn, best))


def _answering(turn: TurnState, question: str, hits: Sequence[Hit]) -> list[Memory]:
    """The hits that are about the right person and the right thing, best first."""
    party = Party.named_in(question).widened(turn.seen.values())

    def is_theirs(memory: Memory) -> bool:
        if party:
            return party.is_in(memory) or not is_about_another(memory)
        return not is_about_another(memory) or not says("mine", question)

    ranked = sorted(
        ((_strength(question, hit), hit.memory) for hit in hits if is_theirs(hit.memory)), key=lambda p: -p[0]
    )
    return [memory for strength, memory in ranked if strength >= max(_ANSWERS, ranked[0][0] - 0.25)]


def _strength(question: str, hit: Hit) -> float:
    shared = len(key_terms(question) & key_terms(hit.memory.text))
    return hit.similarity + 0.12 * min(shared, 3) + 0.2 * (hit.via in ("hop", "change"))


def _previous(turn: TurnState, memories: list[Memory]) -> Memory | None:
    """What held just before the present value."""
    chain = turn.parts.memories.timeline(memories[0].id) if memories else []
    ordered = in_order_said({memory.id: memory for memory in (chain if len(chain) > 1 else memories)}.values())
    ended = [memory for memory in ordered if memory.status == "stale" or memory.replaced_by]
    before = ended[-1:] or ordered[-2:-1]
    return before[0] if before and turn.may_show(before[0]) else None


def _doubters(turn: TurnState, memory: Memory) -> list[Memory]:
    return turn.parts.memories.many([memory.replaced_by] if memory.replaced_by else [])


def _quote(turn: TurnState, memories: Sequence[Memory]) -> bool:
    for memory in memories:
        date = f"{memory.said_at.day} {memory.said_at:%B %Y}" if turn.language == "en" else f"{memory.said_at:%Y-%m-%d}"
        turn.say(turn.phrase("you_said", date=date, memory=quoted(memory)))
        if memory.status == "stale":
            turn.stream(" " + turn.phrase("no_longer"))
        turn.use([memory.id])
    return bool(memories)


def _unknown(turn: TurnState, question: str, questions: int) -> bool:
    turn.say(turn.phrase("unknown") if questions == 1 else turn.phrase("unknown_part", question=shorten(question, 80)))
    return True


def _talk(turn: TurnState, text: str) -> None:
    memories = {rule.memory.id: rule.memory for rule in turn.rules}
    memories |= {
        hit.memory.id: hit.memory for hit in turn.recall.current[:3] if hit.memory.message_id != turn.message_id
    }
    clock = f"It is {turn.now:%A %d %B %Y, %H:%M}.\n" if re.search(r"\b(time|date|day|today|year)\b", text) else ""
    about = section("About me", [*turn.parts.profile.splitlines(), *(note(m, dated=False) for m in memories.values())])
    request = _TALK.request()
    message = ChatMessage("user", clock + about + fitted(turn, text, turn.parts.model.info.context_tokens // 3))
    messages = (*request.messages, *recent_messages(turn.earlier, _HISTORY_TOKENS), message)
    speak(turn, replace(request, messages=messages, max_tokens=220))
