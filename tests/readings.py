"""Plays the model that reads messages. What a test has not scripted is read by its first word.

"I…", "My…" and the like are facts; "Never…" and "Always…" are rules; "Forget…" asks to forget whatever shares a word
with it; a bare "yes", "no", "undo" or "just this once" is an answer; anything else is a request. Nothing goes stale.
"""

import re

from assistant.domain.text import key_terms, sentence_spans
from assistant.models.protocols import Completion

_OPENINGS = {
    "forget": r"(please )?forget\b",
    "rule": r"(never|always|don't|do not|no \w+|only)\b|i'?m allergic|i am allergic",
    "preference": r"i (love|like|prefer|hate|dislike)\b",
    "fact": r"(i|i'm|i've|my|we|our|the|[a-z]+'s|\w+ (is|are|has|lives|likes|loves|works|moved))\b",
}
_ANSWERS = {"yes": "yes", "no": "no", "undo": "undo", "undo that": "undo", "just this once": "waive"}
_UNDECIDED = Completion(
    "statement", probabilities={"statement": 0.6, "rule": 0.1, "forget": 0.3}
)  # so any reading is confirmed


class StandInReader:
    def __init__(self):
        self.readings = {}
        self.verdicts = []

    def script(self):
        reading = {"read": self._read, "read_batch": self._read_batch, "sort": _UNDECIDED}
        return reading | {"compare": self._compare, "targets": _targets}

    def _read(self, request):
        return self._reading(request.messages[-1].text)

    def _read_batch(self, request):
        parts = re.split(r"^(number: \d+)$", request.messages[-1].text, flags=re.MULTILINE)[1:]
        return "\n".join(f"{a}\n{self._reading(b)}" for a, b in zip(parts[::2], parts[1::2], strict=True))

    def _reading(self, shown):
        text = re.split(r"^(?:Message|Note to keep): ", shown, maxsplit=1, flags=re.MULTILINE)[-1].strip()
        for scripted, reading in self.readings.items():
            if scripted.split() == text.split():
                return reading
        if answer := _ANSWERS.get(text.lower().strip(".!")):
            return f"wants: nothing\nanswer: {answer}"
        wants, lines = "nothing", []
        for sentence in (text[slice(*span)] for span in sentence_spans(text)):
            key = next((key for key, opening in _OPENINGS.items() if re.match(opening, sentence.lower())), None)
            if sentence.endswith("?") or not key:
                wants = "answer" if sentence.endswith("?") and wants != "change" else "change"
            else:
                scope = (
                    re.search(r"(that)\W*$|(everything)\W*$|this (conversation)", sentence) if key == "forget" else None
                )
                lines.append(f"{key}: {sentence}" + (f" | scope: {scope[scope.lastindex]}" if scope else ""))
        return "\n".join([f"wants: {wants}", *lines]).replace("scope: that", "scope: last")

    def _compare(self, request):
        shown = request.messages[-1].text
        if request.choices:
            earlier, later = shown.split("\nLater: ")
            found = (verdict for a, b, verdict in self.verdicts if a in earlier and b in later)
            return {"ended": "no", "repeats": "same"}.get(next(found, None), "yes")
        held, new = (re.findall(rf"^({label})\. (.*)", shown, re.MULTILINE) for label in (r"\d+", "[A-Z]"))
        lines = [
            f"{number} {verdict} {letter}"
            for number, one in held
            for letter, other in new
            for a, b, verdict in self.verdicts
            if (a in one and b in other) or (a in other and b in one)
        ]
        return "\n".join(lines) or "none"


def _targets(request):
    held, _, asked = request.messages[-1].text.rpartition("Request: ")
    wanted = key_terms(asked) - key_terms("forget said told")
    chosen = [n for n, text in re.findall(r"^(\d+)\. (.*)", held, re.MULTILINE) if wanted & key_terms(text)]
    return "\n".join(f"erase: {number}" for number in chosen) or "none"
