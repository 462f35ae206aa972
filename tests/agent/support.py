"""Outside tools that record their calls, and a user who approves them."""

from assistant.agent.user import User
from assistant.domain.calls import ToolSpec
from assistant.tools.tool import Outcome


class Recorder:
    def __init__(self, name, description, required, optional=None, result=None, effect="change"):
        properties = {
            key: {"type": kind} if isinstance(kind, str) else kind
            for key, kind in (required | (optional or {})).items()
        }
        schema = {"type": "object", "properties": properties, "required": list(required)}
        self.spec = ToolSpec(name, description, schema, effect, outside=True)
        self.result = result or {"status": "ok"}
        self.ran = []

    def run(self, args):
        self.ran.append(args)
        return Outcome(self.result)


class Approver(User):
    def __init__(self, answer="once"):
        self.answer = answer
        self.asked = []
        self.heard = []

    def hear(self, text):
        self.heard.append(text)

    def approve(self, call):
        self.asked.append(call)
        return self.answer

    def confirm_forget(self, what):
        return True


ADDRESS = {"type": "string", "description": "Street address"}
MOMENT = {"type": "string", "format": "date-time"}


def outside_tools():
    rooms = [
        {"cabin_id": "C1", "name": "Fern Hut", "price_per_night": 60, "rating": 3.1, "pets_allowed": False},
        {"cabin_id": "C2", "name": "Otter Den", "price_per_night": 90, "rating": 4.2, "pets_allowed": True},
        {"cabin_id": "C3", "name": "Eagle Nest", "price_per_night": 150, "rating": 4.9, "pets_allowed": True},
    ]
    day = {"type": "string", "format": "date"}
    tools = [
        Recorder(
            "send_flowers",
            "Send flowers to an address.",
            {"bouquet": "string", "address": ADDRESS},
            {"member_number": "string"},
        ),
        Recorder("pay_bill", "Pay money to a payee.", {"payee": "string", "amount": "number"}, {"reference": "string"}),
        Recorder("search_cabins", "Search for cabins.", {"check_in": day}, result={"cabins": rooms}, effect="read"),
        Recorder("book_cabin", "Book a cabin by its id.", {"cabin_id": "string", "check_in": day, "nights": "integer"}),
        Recorder(
            "hire_van",
            "Hire a van with a driver.",
            {"pickup": ADDRESS, "dropoff": ADDRESS, "when": MOMENT},
            {"fuel": {"type": "string", "enum": ["diesel", "electric"]}},
        ),
    ]
    return {tool.spec.name: tool for tool in tools}


def sent(turn):
    return [call.args for call in turn.calls if call.status == "done" and call.effect == "change"]
