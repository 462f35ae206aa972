"""Cuts a message into sentences and says what each one does, without a model."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from assistant.domain.language import is_surely_english
from assistant.domain.text import FUNCTION_WORDS, words
from assistant.memory.cues import cue
from assistant.reading.pasted import pasted_spans

Act = Literal["statement", "question", "request", "chatter", "pasted"]
Span = tuple[int, int]

QUOTATION = re.compile(r'"[^"\n]{1,600}"|“[^“”\n]{1,600}”|«[^«»\n]{1,600}»|„[^„“\n]{1,600}“|「[^「」\n]{1,600}」')
MAX_READ = 10_000  # characters; the sentences of a document that goes on past this are all taken as statements
MAX_SENTENCE = 1200  # characters; text without punctuation is cut at a space

_END = re.compile(r"""(?<![.!?…])[.!?…]+["”»')]*(?=\s|$)|[。！？]+[”」]?|\n""")
_INTRODUCTION = re.compile(r"(?:I['’]m|My name is) [A-Z]\w+, (?=I (?:live|work) )")
_ABBREVIATION = re.compile(
    r"(?:\b(?:(?i:dr|mr|mrs|ms|mx|prof|sr|sra|jr|mt|vs|approx|apt|nr|tel|ext|e\.g|i\.e|z\.b|bzw|ca)|[A-Z])|\bat St)$"
)
_MAYBE_ABBREVIATION = re.compile(r"(?i)(?:\b(?:st|rd|ave|no|etc|inc|ltd|co|str|[ap]\.m)|\b\d{1,2})$")
_CLAUSE = re.compile(
    r"[,;:]\s+|[，；：]|\s[-–—]\s|—|\s(?=(?:and|but|so|anyway|btw|because|bc|since|as|now that)\s)", re.I
)
_RUN_ON = re.compile(
    r"\s(?=(?:i'?m|i am|i have|i'?ve|i live|i (?:hate|love|can'?t|don'?t)|whats|(?:can|could) (?:you|u)|remind me)\s)"
)


@dataclass(frozen=True)
class Sentence:
    start: int
    end: int
    text: str
    act: Act


def sentences(text: str) -> list[Sentence]:
    """In order. A sentence that both tells and asks ("I'm vegan, find me a café") comes back as two."""
    found: list[Sentence] = []
    position = 0
    for start, end in [*pasted_spans(text), (len(text), len(text))]:
        for span in _sentence_spans(text, position, start):
            found.extend(_by_act(text, span) if is_read(text, span) else [_sentence(text, *span, "statement")])
        if text[start:end].strip():
            found.append(_sentence(text, start, end, "pasted"))
        position = end
    return found


def without_fillers(text: str) -> str:
    """The text from its first word that matters: "oh and please call Ana" gives "call Ana"."""
    while True:
        text = text.lstrip(" \t,.!:;-–—*•¡，、")
        filler = cue("filler").match(text)
        if not filler:
            return text
        text = text[filler.end() :]


def is_read(text: str, span: Span) -> bool:
    """The end of a document is read too, since that is where the question about it comes."""
    return span[0] < MAX_READ or span[0] > len(text) - MAX_SENTENCE


def _sentence(text: str, start: int, end: int, act: Act) -> Sentence:
    piece = text[start:end]
    start += len(piece) - len(piece.lstrip())
    piece = piece.strip().rstrip(",;，；")
    return Sentence(start, start + len(piece), piece, act)


def _hide_quotations(text: str) -> str:
    """The same length, with no place to cut inside a quotation."""
    return QUOTATION.sub(lambda match: match[0][0] + "x" * (len(match[0]) - 3) + match[0][-2:], text)


def _sentence_spans(text: str, start: int, end: int) -> Iterator[Span]:
    piece = _hide_quotations(text[start:end])
    cuts = [0, *(match.end() for match in _END.finditer(piece) if _ends_sentence(piece, match)), len(piece)]
    if introduction := _INTRODUCTION.match(piece):  # or the name would go stale with what follows it
        cuts.insert(1, introduction.end())
    for left, right in pairwise(cuts):
        while right - left > MAX_SENTENCE:
            space = piece.rfind(" ", left + MAX_SENTENCE // 2, left + MAX_SENTENCE)
            cut = space if space > 0 else left + MAX_SENTENCE
            yield start + left, start + cut
            left = cut
        if piece[left:right].strip(" \t\r\n,;，；"):
            yield start + left, start + right


def _ends_sentence(text: str, mark: re.Match[str]) -> bool:
    if mark[0] != ".":
        return True
    before, after = text[max(0, mark.start() - 8) : mark.start()], text[mark.end() : mark.end() + 8].lstrip()
    if _ABBREVIATION.search(before):
        return False
    return not _MAYBE_ABBREVIATION.search(before) or after[:1].isupper()


def _by_act(text: str, span: Span) -> Iterator[Sentence]:
    start, end = span
    piece = _hide_quotations(text[start:end])
    left, act = 0, _act(piece)
    if not _is_instruction(piece):
        for cut in _cuts(piece):
            if turn := _turn(piece[left:cut], piece[cut:]):
                if turn[0]:
                    yield _sentence(text, start + left, start + cut, turn[0])
                    left = cut
                act = turn[1]
    yield _sentence(text, start + left, end, act)


def _cuts(sentence: str) -> list[int]:
    cuts = {match.end() for match in _CLAUSE.finditer(sentence)}
    if not sentence.strip()[:1].isupper() or not sentence.rstrip().endswith((".", "?", "!")):
        cuts |= {match.end() for match in _RUN_ON.finditer(sentence)}
    return sorted(cuts)


def _turn(before: str, after: str) -> tuple[Act | None, Act] | None:
    """The act on each side, where a sentence turns between telling and asking. A mere lead-in has None."""
    head = without_fillers(before)
    if not head:
        return None
    if asking := _opening(head):
        tail = without_fillers(after)
        if reason := cue("reason").match(tail):
            tail = tail[reason.end() :].lstrip()
        embedded = cue("embeds").search(head, 1 if asking == "question" else 0) and not (
            reason or (asking == "question" and head.rstrip().endswith((",", "，")))
        )
        tells = cue("disclosure").match(tail) or (reason and cue("self").match(tail))
        return (asking, "statement") if tells and not embedded and not _opening(tail) else None
    if _is_instruction(after) or cue("prohibition").search(before):
        return None
    asks = _opening(without_fillers(after), inside=True)
    if asks == "question" and not after.rstrip().endswith(("?", "？")) and not cue("run_on_question").search(after):
        return None
    is_last_of_a_question = after.rstrip().endswith(("?", "？")) and not _CLAUSE.search(after)
    if not asks and is_last_of_a_question and len(words(head)) > 3 and not is_surely_english(head + after):
        asks = "question"
    if not asks:
        return None
    is_lead_in = cue("lead_in").match(head) and not cue("disclosure").search(head)
    return (None if is_lead_in or _is_chatter(head) else "statement", asks)


def _act(sentence: str) -> Act:
    if _is_chatter(sentence):
        is_question = sentence.rstrip().endswith(("?", "？")) and not cue("small_talk").match(sentence.strip())
        return "question" if is_question else _opening(without_fillers(sentence)) or "chatter"
    body = without_fillers(sentence)
    opening = _opening(body)
    if opening != "question" and _is_instruction(sentence):
        return "statement"
    if cue("just_did").match(sentence.strip()) and not cue("addressed").search(body):
        return "statement"
    if opening:
        return opening
    if cue("late_request").search(body):
        return "request"
    if cue("relayed_question").search(body):
        return "question"
    ending = body.rstrip()[-2:]
    exclaims = ending in ("??", "?!", "!?") or cue("disclosure").match(body)
    if ending.endswith("？") or (ending.endswith("?") and not exclaims) or cue("question_ending").search(body):
        return "question"
    return "statement"


def _opening(clause: str, *, inside: bool = False) -> Act | None:
    """Whether a clause opens as a request or as a question."""
    if cue("polite_request").match(clause):
        return "request"
    if cue("question").match(clause):
        return "question"
    if cue("foreign_request").match(clause):
        return "request"
    verb = cue("verb").match(clause) or cue("verb_or_past").match(clause)
    if not verb:
        return None
    rest = clause[verb.end() :]
    if cue("verb_or_past").match(clause) and (inside or cue("narration").search(rest)):
        return "request" if cue("addressed").search(rest) else None
    return None if cue("after_a_noun").match(rest) else "request"


def _is_instruction(sentence: str) -> bool:
    """A standing instruction, which is something to remember and not something to do now."""
    body = without_fillers(sentence)
    if cue("one_off").search(body) or _opening(body) == "question":
        return False
    if cue("standing_opener").match(body):
        return True
    content = cue("content").search(body)
    standing = cue("standing").search(body, 0, content.start() if content else len(body))
    if standing and cue("relative_clause").search(body, 0, standing.start()):
        return False
    return standing is not None and not cue("disclosure").match(body)


def _is_chatter(sentence: str) -> bool:
    return all(word in FUNCTION_WORDS for word in words(cue("small_talk").sub(" ", sentence)))
