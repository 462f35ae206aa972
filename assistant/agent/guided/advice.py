"""Choosing among options that the user lists, by what they have said that they like and avoid."""

import re
from collections.abc import Sequence

from assistant.agent.guided.wording import wording
from assistant.agent.likeness import Likeness
from assistant.agent.notes import quoted
from assistant.agent.recall import recall_for
from assistant.agent.state import TurnState
from assistant.domain.text import key_terms

_OPTION = re.compile(r"^[ \t]*(?:\(?[A-Za-z\d][.):]|[-*•])[ \t]+\S.*$", re.MULTILINE)
_BEARS = 0.25  # the likeness at which a preference speaks of the options
_MAX_OPTIONS = 12


def recommend(turn: TurnState) -> bool:
    """False when the message lists no options, or memory says nothing about them."""
    options = [line.strip() for line in _OPTION.findall(turn.text[:4000])]
    question = _OPTION.sub("", turn.text[:4000])
    if not 2 <= len(options) <= _MAX_OPTIONS or "?" not in question or not wording("wants_a_choice").search(question):
        return False
    hits = (*turn.recall.current, *recall_for(turn, "options", question[:600]).current)
    stances = {
        h.memory.id: h.memory for h in hits if any(_stances(h.memory.text)) and h.memory.message_id != turn.message_id
    }
    if not stances:
        return False
    likeness = turn.parts.likeness
    bearing = {
        id: likeness.best(m.text, options) + likeness.best(m.text, [turn.text[:600]]) for id, m in stances.items()
    }
    memory = stances[max(bearing, key=lambda id: bearing[id])]
    if bearing[memory.id] < 2 * _BEARS:
        return False
    if turn.parts.mechanisms.guard:
        situation = turn.situation(turn.text)
        options = [option for option in options if not turn.parts.guard.check_text(option, situation)] or options
    turn.say(most_fitting(memory.text, options, likeness))
    turn.say(turn.phrase("because", memory=quoted(memory)))
    turn.use([memory.id])
    return True


def most_fitting(preference: str, options: Sequence[str], likeness: Likeness) -> str:
    liked, avoided = _stances(preference)
    # "Low-sugar" and "without sugar" are alike in meaning to "sugar", so what an option lacks is compared apart.
    has = [wording("lacking").sub(" ", option) for option in options]
    lacks = [key_terms(" ".join(match[0] for match in wording("lacking").finditer(option))) for option in options]
    scores = [0.0] * len(options)
    for words, sign, texts in ((liked, 1, options), (avoided, -1, has)):
        for index, alike in enumerate(likeness(words, texts) if words else ()):
            shared = key_terms(words) & key_terms(texts[index])
            scores[index] += sign * (alike + 0.05 * min(len(shared), 2)) + 0.3 * bool(
                sign < 0 and lacks[index] & key_terms(words)
            )
    return options[scores.index(max(scores))]


def _stances(text: str) -> tuple[str, str]:
    """The words for what is wanted, and those for what is avoided. Avoiding what lacks a thing is wanting it."""
    marks = sorted(
        [*wording("wants").finditer(text), *wording("avoids").finditer(text)],
        key=lambda mark: (mark.start(), -mark.end()),
    )
    marks = [
        mark
        for mark in marks
        if not any(o.start() <= mark.start() < o.end() and o is not mark and len(o[0]) > len(mark[0]) for o in marks)
    ]
    liked: list[str] = []
    avoided: list[str] = []
    for mark, end in zip(marks, [*(later.start() for later in marks[1:]), len(text)], strict=False):
        words = wording("because").sub("\x00", text[mark.end() : end]).split("\x00")[0]
        is_avoided = wording("avoids").fullmatch(mark[0]) is not None
        if reversal := wording("reverses").search(words):
            words, is_avoided = words[reversal.end() :], not is_avoided
        (avoided if is_avoided else liked).append(words.strip(" ,."))
    return " ".join(filter(key_terms, liked)), " ".join(filter(key_terms, avoided))
