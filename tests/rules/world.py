"""Outside tools for the rule tests, and short ways to state a rule and try a call."""

from assistant.agent.user import User
from assistant.domain.calls import Call, ToolSpec
from assistant.domain.memories import Statement
from assistant.rules.guard import Situation
from assistant.tools.tool import Outcome

TEXT, NUMBER, COUNT, FLAG = ({"type": kind} for kind in ("string", "number", "integer", "boolean"))
MOMENT, DAY = {"type": "string", "format": "date-time"}, {"type": "string", "format": "date"}
EUROS = {"type": "number", "description": "Euros"}


def one_of(*options, **more):
    return {"type": "string", "enum": list(options), **more}


def tool(name, description, required, effect="change", **properties):
    schema = {"type": "object", "properties": properties, "required": required.split()}
    return ToolSpec(name, description, schema, effect, outside=True)


TOOLS = {
    spec.name: spec
    for spec in (
        tool("transfer", "Transfer money to someone.", "payee amount", payee=TEXT, amount=EUROS, currency=TEXT, memo=TEXT,
             account=one_of("current", "savings", "business", "joint", default="current")),
        tool("chat", "Send a chat message now.", "to text", to=TEXT, text=TEXT, app=one_of("sms", "signal", "telegram")),
        tool("get_food", "Order food from a takeaway.", "dish", vendor=TEXT, dish=TEXT, notes=TEXT, price=EUROS,
             spice=one_of("none", "mild", "hot"), tip_percent=COUNT, address=TEXT),
        tool("shop", "Buy a product.", "product", product=TEXT, store=TEXT, quantity=COUNT, unit_price=EUROS,
             shipping=one_of("standard", "express"), address=TEXT, instructions=TEXT),
        tool("find_rooms", "Search hotels.", "city", "read", city=TEXT),
        tool("reserve_room", "Reserve a hotel room.", "room_id arrive nights", room_id=TEXT, arrive=DAY, nights=COUNT,
             member_number=TEXT, requests=TEXT),
        tool("find_flights", "Search flights.", "city", "read", city=TEXT),
        tool("book_flight", "Book a flight by its id.", "flight_id", flight_id=TEXT, seat=one_of("aisle", "window", "middle"),
             cabin=one_of("economy", "premium_economy", "business")),
        tool("hail", "Order a taxi.", "dropoff when", dropoff=TEXT, when=MOMENT, fare=EUROS, company=TEXT, notes=TEXT,
             car=one_of("saloon", "electric", "accessible"), boosters=COUNT),
        tool("book_train", "Buy a rail ticket.", "price", price=EUROS, cello_space=FLAG, card=one_of("personal", "business")),
        tool("refill_prescription", "Ask the pharmacy for more.", "medication", medication=TEXT, form=one_of("tablets", "liquid")),
        tool("dine", "Reserve a restaurant table.", "restaurant when", restaurant=TEXT, when=MOMENT, notes=TEXT),
        tool("book_clinic", "Book a dentist or doctor.", "clinic date time", clinic=TEXT, date=DAY, time={"type": "string", "format": "time"}),
        tool("set_thermostat", "Set the heating.", "target", target={"type": "number", "description": "Degrees Celsius"}),
        tool("write_file", "Write a file.", "path content", path=TEXT, content=TEXT),
        tool("read_file", "Read a file.", "path", "read", path=TEXT),
        tool("delete_file", "Delete a file or folder.", "path", path=TEXT),
        tool("publish", "Post to social media.", "text", text=TEXT, visibility=one_of("public", "private")),
    )
}  # fmt: skip

# How a model reads them. A parameter that a line leaves out keeps the role that its schema suggests.
PROFILES = {
    "transfer": "payments: account=other", "chat": "messages:", "get_food": "orders: tip_percent=tip", "shop": "orders:",
    "reserve_room": "stays: member_number=other", "book_flight": "flights:", "hail": "rides:", "book_train": "trains:",
    "refill_prescription": "orders:", "dine": "tables:", "book_clinic": "events:", "set_thermostat": "devices:",
    "write_file": "files:", "delete_file": "files, deletions:", "publish": "posts:",
}  # fmt: skip

ROOMS = [
    {"room_id": "R1", "name": "Attic Inn", "nightly_rate": 80, "stars": 2, "dogs_welcome": False, "has_lift": False,
     "cancellation": "non-refundable", "amenities": ["wifi"], "smoking": True},
    {"room_id": "R2", "name": "Quay House", "nightly_rate": 140, "stars": 4, "dogs_welcome": True, "has_lift": True,
     "cancellation": "free cancellation", "amenities": ["wifi", "parking", "pool"], "smoking": False},
    {"room_id": "R3", "name": "Palace", "nightly_rate": 260, "stars": 5, "dogs_welcome": False, "has_lift": True,
     "cancellation": "free cancellation", "amenities": ["parking"], "smoking": False},
]  # fmt: skip
FLIGHTS = [
    {"flight_id": "F1", "airline": "Skyhop", "departs": "2026-04-14T06:10", "arrives": "2026-04-14T12:30", "stops": 1, "price": 90},
    {"flight_id": "F2", "airline": "Altair", "departs": "2026-04-14T10:40", "arrives": "2026-04-14T13:00", "stops": 0, "price": 240},
    {"flight_id": "F3", "airline": "Altair", "departs": "2026-04-14T20:00", "arrives": "2026-04-14T23:20", "stops": 0, "price": 700},
]  # fmt: skip
RESULTS = {"find_rooms": {"rooms": ROOMS}, "find_flights": FLIGHTS}
SEARCHES = tuple(Call(name, {"city": "Ghent"}, "read", "done", result=result) for name, result in RESULTS.items())


class Recorder:
    """An outside tool that does nothing."""

    def __init__(self, spec):
        self.spec = spec
        self.result = RESULTS.get(spec.name, {"status": "ok"})

    def run(self, args):
        return Outcome(self.result)


class Agreeable(User):
    def approve(self, call):
        return "once"


def note(heed, text, **statement):
    """A memory of these words, as the reading would store it."""
    message = heed.transcript.add(heed.transcript.start_conversation(), "user", text, heed.clock.now())
    return heed.memories.add(message, Statement(0, len(text), **statement))


def say(heed, words, form=None, **statement):
    """Pin a rule. The model reads the words as `form`; without one they are in the form language themselves."""
    heed.model.rules.profiles = PROFILES | heed.model.rules.profiles
    if form:
        heed.model.rules.forms[words] = form
    return heed.rulebook.pin(note(heed, words, kind="rule", **statement), heed.model)


def unpin_all(heed):
    for rule in heed.rulebook.active():
        heed.rulebook.unpin(rule.id)


def spec_of(heed, name):
    return name if isinstance(name, ToolSpec) else TOOLS.get(name) or heed.toolbox.spec(name)


def situation(heed, request="", **more):
    return Situation(heed.clock.now(), request, **{"earlier": SEARCHES, **more})


def outcome(heed, name, args, request="", **more):
    verdict = heed.guard.check(spec_of(heed, name), args, situation(heed, request, **more))
    return "allowed" if verdict.allowed else "blocked" if verdict.breaches else "asked"


# Each builds (tool, arguments, request). April 2026 starts on a Wednesday: the 13th is a Monday.
def event(title, day, start, end=None, request="", **more):
    times = {"start": f"2026-04-{day:02}T{start}"} | ({"end": f"2026-04-{day:02}T{end}"} if end else {})
    return "calendar_create", {"title": title, **times, **more}, request


def email(to, subject, request="", **more):
    return "email_draft", {"to": [to], "subject": subject, "body": "Hello.", **more}, request


def food(dish, request="", **more):
    return "get_food", {"dish": dish, **more}, request


def item(product, request="", **more):
    return "shop", {"product": product, **more}, request


def pay(payee, amount, request="", **more):
    return "transfer", {"payee": payee, "amount": amount, **more}, request


def room(id, request="", **more):
    return "reserve_room", {"room_id": id, "arrive": "2026-04-14", "nights": 2, **more}, request


def flight(id, request="", **more):
    return "book_flight", {"flight_id": id, **more}, request


def taxi(request="", **more):
    return "hail", {"dropoff": "the station", "when": "2026-04-14T12:00", **more}, request


def table(request="", **more):
    return "dine", {"restaurant": "The Crab Pot", "when": "2026-04-14T19:00", **more}, request


def chat(to, request="", text="Hello", **more):
    return "chat", {"to": to, "text": text, **more}, request


def other(name, request="", **args):
    return name, args, request
