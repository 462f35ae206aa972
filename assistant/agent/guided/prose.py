"""Messages, kept in the user's own words so that a small model cannot add to them."""

import re

from assistant.agent.guided.task import Task
from assistant.agent.guided.wording import says, wording
from assistant.domain.calls import Source
from assistant.domain.roles import Parameter, Role
from assistant.domain.text import key_terms

_OPENINGS = {
    "telling": "{}",
    "asking": "I'm writing to ask {}",
    "topic": "I'm writing about {}",
    "purpose": "I'm writing {}",
}
_CUES = ("telling", "asking", "topic")
_PURPOSE = re.compile(
    r"\b(?:(to) (?:confirm|thank|request|invite|cancel|remind|order|quote|book|check|apologi[sz]e|suggest|offer)"
    r"|confirming|thanking|requesting|inviting|cancell?ing|reminding|ordering|quoting|booking|checking|apologi[sz]ing"
    r"|suggesting|proposing|offering|explaining|accepting|declining|reporting|chasing|wishing)\b"
)
_QUOTED = re.compile(r'["“«„]([^"“”«»]{2,})["”»“]|(?<!\d)[:：]\s*(.+)|(?<=\d): (.+)')


def fill_prose(task: Task, parameter: Parameter) -> None:
    """Goes first, so that a date or an amount inside the message is not taken for an argument."""
    if task.having(Role.MOMENT) and not task.having(Role.RECIPIENT, Role.EMAIL, Role.PHONE):
        _fill_errand(task, parameter)
        return
    clause = task.clause
    found = [(match.start(), match.end(), kind) for kind in _CUES if (match := wording(kind).search(clause, 4))]
    if parameter.required and (direct := wording("telling_directly").match(clause)):
        found.append((direct.end(), direct.end(), "telling"))
    if not found and parameter.required and (purpose := _PURPOSE.search(clause, 12)):
        found.append((purpose.start(), purpose.start(), "purpose" if purpose[1] else "telling"))
    if not parameter.required:  # a card or a note that may be left out needs to be plainly asked for
        found = [each for each in found if says("dictates", clause[each[0] : each[1]])]
    quotation = _QUOTED.search(clause)
    if quotation and (parameter.required or quotation[1] or says("dictates", clause[: quotation.start()])):
        found.append((quotation.start(), quotation.start(quotation.lastindex or 1), "telling"))
    if not found:
        return
    start, end, kind = min(found, key=lambda each: (each[2] == "topic", each[0]))
    words = clause[end:].strip(' ,:：，"“”«»')
    if words:
        task.claimed.append((start, len(clause)))
        task.message_text = words
        text = _OPENINGS[kind].format(words) if task.turn.language == "en" else words
        task.put(parameter, text[:1].upper() + text[1:])


def fill_remaining_prose(task: Task, parameter: Parameter) -> None:
    """With no "saying" or "that" to go by, the model marks the message among the words that are left."""
    paid = [each.args[p.name] for each in task.previous for p in each.having(Role.MONEY) if p.name in each.args]
    if paid and parameter.required and task.turn.language == "en" and says("tells_someone", task.clause):
        task.put(parameter, f"I have sent you {paid[-1]}.", Source("written"))
        return
    words = task.form.mark("message", task.pieces(), required=False) if parameter.required else None
    if words and key_terms(words) - task.tool_terms and says("sayable", words):
        task.message_text = words
        task.put(parameter, words[:1].upper() + words[1:])


def _fill_errand(task: Task, parameter: Parameter) -> None:
    """What to be reminded of: the words after "to", without those that say when."""
    whens = [when for when in task.whens if when.time][:1] + [when for when in task.whens if when.day][:1]
    offsets = [duration for duration in task.durations if duration.relation in ("before", "after", "in")]
    clause = task.unclaimed_text(*whens, *offsets)[: len(task.clause)]
    opening = wording("errand").search(clause, 3 if clause.isascii() else 0)
    words = clause[opening.end() :] if opening else wording("reminder_words").sub("", clause)
    words = re.sub(r"(?:\b(?:at|on|by|for|in|a las?|um|am) *)?\x00+", "", words)
    words = " ".join(wording("once_only").sub("", words).split()).strip(" ,.，。")
    if key_terms(words):
        task.put(parameter, words[:1].upper() + words[1:])
