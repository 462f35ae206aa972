"""Replies that need no tool. Code settles which memory answers, and whose it is, before the model is asked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from assistant.agent.guided.clauses import Clause
from assistant.agent.guided.elapsed import elapsed
from assistant.agent.guided.party import Party, is_about_another
from assistant.agent.guided.wording import says
from assistant.agent.notes import fitted, in_order_said, note, quoted, recent_messages, section
from assistant.agent.recall import note_recall, read_first, recall_for
from assistant.agent.reply import cite, correct_false_claim, speak
from assistant.agent.state import TurnState
from assistant.domain.dates import describe, find_whens
from assistant.domain.memories import USER, Hit, Memory, Recall
from assistant.domain.text import key_terms, shorten, storable
from assistant.domain.values import find_names, find_values
from assistant.memory.cues import compile_cue, lexicon
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatMessage

_RECALL, _TALK = Prompt(__file__, "recall"), Prompt(__file__, "talk")
_ANSWERS = 0.36  # the likeness at which a memory can be the answer
_MAY_ANSWER = 0.22
_CLEARLY_ANSWERS = 0.65
_SYNONYM = 0.65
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
    if says("abilities", clause.text):
        return True
    if clause.act != "question" or says("own_data", clause.text) or says("advice", clause.text):
        return False
    hits = (*turn.recall.current, *turn.recall.history)
    return says("about_me", clause.text) or any(_strength(clause.text, hit) >= _CLEARLY_ANSWERS for hit in hits)


def answer(turn: TurnState, asked: Sequence[Clause], whole: bool) -> None:
    """`whole` says that these clauses are all that the message asks."""
    open_questions = []
    for clause in _with_names(asked):
        is_all = len(asked) == 1 and whole
        found = turn.recall if is_all else recall_for(turn, "question", clause.text)
        # "I can't find my keys. Any idea?" asks about what the other sentence says.
        question = turn.text if is_all and len(key_terms(clause.text)) < 2 else clause.text
        is_open = clause.act not in ("question", "request") or says("advice", clause.text)
        if says("abilities", question):
            turn.say(turn.phrase("abilities"))
        elif (is_open and not says("mislaid", question)) or not _from_memory(turn, question, found, len(asked)):
            open_questions.append(clause.text)
    if open_questions:
        _talk(turn, turn.text if whole and len(open_questions) == len(asked) else " ".join(open_questions))


def _with_names(asked: Sequence[Clause]) -> Iterator[Clause]:
    """In "where does Ana work, and when is her birthday?" the second question is about Ana too."""
    name = None
    for clause in asked:
        names = [each.text for each in find_names(clause.text) if each.start]
        if name and not names:
            text = re.sub(r"\b(?:he|she)\b", name, re.sub(r"\b(?:his|her)(?= \w)", f"{name}'s", clause.text))
            clause = replace(clause, text=text)
        name = names[0] if len(names) == 1 else name
        yield clause


def _from_memory(turn: TurnState, question: str, found: Recall, questions: int) -> bool:
    if says("everything_known", question):
        return _quote(turn, turn.parts.memories.listing(("active",), limit=12)) or _unknown(turn, question, questions)
    if timely := [hit.memory for hit in found.current if hit.via == "time"]:
        return _quote(turn, in_order_said(timely))
    current, history = (_answering(turn, question, hits) for hits in (found.current, found.history))
    if known := _by_attribute(turn, question):
        current, history = ([m for m in known if m.holds == holds] for holds in (True, False))
    if says("previously", question) and (before := _previous(turn, [*current, *history], says("at_first", question))):
        return _quote(turn, [before])
    if not current:
        if history and not says("previously", question):
            return _quote(turn, history[:1])
        if not says("about_me", question):
            return False
        _unknown(turn, question, questions)
        nearest = [m for m in _answering(turn, question, found.current, _MAY_ANSWER)[:1] if m.id not in turn.used]
        if nearest and questions == 1:
            turn.stream(" " + turn.phrase("nearest", memory=quoted(nearest[0])))
            turn.use([nearest[0].id])
        return True
    return _tell(turn, question, current, by_attribute=bool(known))


def _tell(turn: TurnState, question: str, current: list[Memory], by_attribute: bool) -> bool:
    best = current[0]
    if by_attribute and (home := _home_in_words(turn, question, best)):
        turn.say(home)
        turn.use([best.id])
        return True
    if counted := elapsed(turn, question, best):
        turn.say(counted)
    elif says("asks_when", question) and best.happened_at:
        turn.say(f"{describe(best.happened_at.date())}.")
    elif best.status == "active" and (said := _in_a_sentence(turn, question, current[:3])):
        turn.say(said)
        cite(turn, said, current[:3])
        return True
    return _quote(turn, current[:6] if says("summary", question) else current[:1] + _doubters(turn, best))


def _home_in_words(turn: TurnState, question: str, memory: Memory) -> str | None:
    addresses = [value for value in find_values(memory.text) if value.kind == "address"]
    is_settled = memory.attribute == "home" and memory.status == "active" and not memory.valid_until
    if not is_settled or len(addresses) != 1 or turn.language != "en" or says("town", question):
        return None
    return turn.phrase("home", address=", ".join(filter(None, (addresses[0].text, addresses[0].city))))


def _by_attribute(turn: TurnState, question: str) -> list[Memory]:
    """Some questions ask for one of the user's attributes in words that no statement of it shares. Newest first."""
    asked = [name for name, words in lexicon("requests")["asks_for"].items() if compile_cue(words).search(question)]
    if not asked or not turn.parts.mechanisms.recall:
        return []
    known = [memory for memory in turn.parts.memories.with_attribute(asked[0], USER) if turn.may_show(memory)]
    known = [memory for memory in reversed(in_order_said(known)) if memory.status != "archived"][:6]
    if unseen := [Hit(memory, 1.0) for memory in known if memory.id not in turn.seen]:
        current, history = (tuple(hit for hit in unseen if hit.memory.holds == holds) for holds in (True, False))
        note_recall(turn, asked[0], Recall(current, history))
    return known


def _in_a_sentence(turn: TurnState, question: str, memories: list[Memory]) -> str | None:
    """The model's answer, if every word of it that matters is the user's own. Else it may have made something up."""
    if turn.language != "en" or says("summary", question):
        return None
    notes = "\n".join(note(memory, dated=False) for memory in in_order_said(memories))
    request = replace(_RECALL.request(notes=notes, question=shorten(question, 400)), max_tokens=48, stop=("\n",))
    completion = turn.parts.model.complete(request)
    said = storable(completion.text).strip()
    new = key_terms(said) - key_terms(question)
    made_up = new - key_terms(notes)
    is_faithful = len(made_up) <= 1 and not any(term[0].isdigit() for term in made_up) and new != made_up
    names_hold = all(key_terms(name.text) <= key_terms(f"{notes} {question}") for name in find_names(said))
    return said if is_faithful and names_hold and not completion.truncated else None


def _answering(turn: TurnState, question: str, hits: Sequence[Hit], floor: float = _ANSWERS) -> list[Memory]:
    """The hits that are about the right person and the right thing, best first."""
    party = Party.named_in(question).widened(turn.seen.values() if turn.parts.mechanisms.hop else ())

    def is_theirs(memory: Memory) -> bool:
        if _is_another_sort(turn, question, memory):
            return False
        if says("someones", memory.text) and not party.relations and says("my_named_thing", question):
            return bool(key_terms(memory.subject) & key_terms(question))
        if party:
            return party.is_in(memory) or not is_about_another(memory)
        return not is_about_another(memory) or not says("mine", question)

    ranked = sorted(
        ((_strength(question, hit), hit.memory) for hit in hits if is_theirs(hit.memory)), key=lambda p: -p[0]
    )
    return [memory for strength, memory in ranked if strength >= max(floor, ranked[0][0] - 0.25)]


def _is_another_sort(turn: TurnState, question: str, memory: Memory) -> bool:
    """A hat size is no answer about a shoe size, however alike the sentences are."""
    if owned := re.search(r"[A-Z]\w+'s (birthday|address|email|phone|number|size)\b", question):
        has_a_value = find_values(memory.text) or find_whens(memory.text, memory.said_at)
        return not has_a_value and not key_terms(owned[1]) & key_terms(memory.text)
    for sort, thing in re.findall(r"\b(?:my|our|the) (\w+) (\w+)", question.lower()):
        other = re.search(rf"\b(?:my|our|the) (\w+) {thing}\b", memory.text.lower())
        if other and key_terms(sort) and key_terms(thing) and not key_terms(sort) & key_terms(memory.text):
            return (
                not says("vague_sort", f"{sort} {other[1]}") and turn.parts.likeness.best(sort, [other[1]]) < _SYNONYM
            )
    return False


def _strength(question: str, hit: Hit) -> float:
    shared = len(key_terms(question) & key_terms(hit.memory.text))
    return hit.similarity + 0.06 * bool(shared) + 0.12 * min(shared, 3) + 0.2 * (hit.via in ("hop", "change"))


def _previous(turn: TurnState, memories: list[Memory], at_first: bool) -> Memory | None:
    """What held just before the present value, or before all the others."""
    chain = turn.parts.memories.timeline(memories[0].id) if memories else []
    ordered = in_order_said({memory.id: memory for memory in (chain if len(chain) > 1 else memories)}.values())
    ended = [memory for memory in ordered if memory.status == "stale" or memory.replaced_by]
    before = (ended[:1] if at_first else ended[-1:]) or ordered[-2:-1]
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
    correct_false_claim(turn, speak(turn, replace(request, messages=messages, max_tokens=220)).text)
