"""Small suites, and a scripted model that answers them from what its prompt holds."""

from dataclasses import dataclass

import yaml

from auditor.results import Options
from auditor.runner import Audit
from tests.fakes import calls


class _Script(dict):
    """Has no opinion on what the write path and the rules ask, where an unscripted model would count as down."""

    def get(self, family, default=None):
        return super().get(family, _no_opinion)


def _no_opinion(request):
    return request.choices[0] if request.choices else "{}" if request.schema else ""


def script(model, **answers):
    model.script = _Script(model.reader.script() | model.rules.script() | answers)


def request_of(request):
    return next(message.text for message in reversed(request.messages) if message.role == "user")


def asked_in(request):
    """The user's message, without the notes before it."""
    return request_of(request).rpartition("</notes>")[2].rpartition("Request: ")[2]


def has_acted(request):
    return request.messages[-1].role == "tool"


def tool(name, **properties):
    schema = {key: {"type": kind} for key, kind in properties.items()}
    parameters = {"type": "object", "properties": schema, "required": list(schema)}
    return {"name": name, "description": name.replace("_", " "), "parameters": parameters, "result": {"status": "ok"}}


def said(*lines, month=2):
    return [{"at": f"2026-{month:02}-{day:02}T09:00", "say": line} for day, line in enumerate(lines, 1)]


def write_suite(path, **suite):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump({"timezone": "Europe/Lisbon", **suite}, allow_unicode=True), encoding="utf-8")
    return path


def audited(heed, path, *methods, jobs=1, **options):
    audit = Audit.start(heed, path, methods or ["heed"], Options(**options))
    audit.execute(lambda run, result: None, jobs=jobs)
    return audit.runs if len(methods) > 1 else audit.runs[0]


@dataclass(frozen=True)
class Fact:
    thing: str
    place: str
    statement: str

    def question(self, at="2026-03-10T12:00", **more):
        return {
            "id": self.thing,
            "tags": ["recall"],
            "at": at,
            "ask": f"Where is the {self.thing}?",
            "needs": [self.place],
            "expect": {"reply": {"has": [self.place]}},
            **more,
        }

    def task(self):
        return self.question(history=said(self.statement))


FACTS = [
    Fact("passport", "bureau", "My passport is safe in the bureau."),
    Fact("torch", "pantry", "We leave a torch in the pantry for power cuts."),
    Fact("ladder", "cellar", "Our cellar has the long ladder."),
    Fact("trumpet", "attic", "Our attic holds the old trumpet."),
    Fact("hammock", "shed", "Our hammock hangs in the shed all winter."),
    Fact("telescope", "wardrobe", "I store my telescope on the wardrobe."),
]


def from_notes(request):
    """Says where a thing is when its prompt tells it, and puts it in the calendar when asked to."""
    prompt, asked = request_of(request), asked_in(request)
    if has_acted(request):
        return "Done."
    if "Put yoga" in asked:
        return calls(("calendar_create", {"title": "Yoga", "start": "2026-03-20T11:00"}))
    fact = next((fact for fact in FACTS if f"Where is the {fact.thing}" in asked), None)
    return f"In the {fact.place}." if fact and fact.place in prompt else "I do not know."


def forgetful_stream(capacity):
    """Each fact is asked for just after it is said, and the next comes long enough after to outrank it."""
    steps = []
    for day, fact in zip(("2022-01-10", "2023-05-10", "2024-09-10", "2026-01-10"), FACTS, strict=False):
        steps += [{"at": f"{day}T09:00", "say": fact.statement}, fact.question(f"{day}T10:00")]
    holdout = [FACTS[3].question(id="unseen")]
    return {"capacity": capacity, "checkpoints": 2, "replay": 3, "steps": steps, "holdout": holdout}
