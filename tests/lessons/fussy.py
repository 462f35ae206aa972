"""Outside tools that refuse a call until it is just so."""

import re

from assistant.tools.tool import Outcome, ToolError
from tests.agent.support import Recorder

DAY = {"type": "string", "format": "date"}


class Fussy(Recorder):
    """`objects` gives the error for some arguments, or nothing."""

    def __init__(self, *args, objects=lambda args: None, **kwargs):
        super().__init__(*args, **kwargs)
        self.objects = objects
        self.tried = []

    def run(self, args):
        self.tried.append(args)
        if problem := self.objects(args):
            raise problem if isinstance(problem, Exception) else ToolError(problem)
        self.ran.append(args)
        return Outcome(self.result)


_ASKED = {"sauna": "book_sauna(day", "massage": "book_massage(day", "car": "wash_car(day", "Order": "order_plant(plant"}
_ERRORS = {
    "dd.mm.yyyy": "format: day = DD.MM.YYYY",
    "DD/MM/YYYY": "format: day = DD/MM/YYYY",
    "20251231": "format: day = YYYYMMDD",
    "Invalid": "wrong: day",
    "garden_inventory": "lookup: plant = garden_inventory",
    "eco": "value: programme = eco",
    "wash_car first": "lookup: - = wash_car",
}


def act(request):
    """A small model that makes the call that is asked for, and has no idea what to do about a refusal."""
    if request.prefill or request.messages[-1].text.startswith("Results"):
        return "It did not work." if request.prefill else ""
    found = re.search(r"(sauna|massage|car|Order) (?:on |an? )?(.+)$", request.messages[-1].text.splitlines()[-1])
    return f'{_ASKED[found[1]]}="{found[2]}")' if found else ""


def read_error(request):
    error = request.messages[-1].text.partition("Error: ")[2]
    return next((line for words, line in _ERRORS.items() if words in error), "none")


def wants_day(pattern, error):
    return lambda args: None if re.fullmatch(pattern, args["day"]) else error


def fussy_tools():
    dotted = r"\d\d\.\d\d\.\d{4}"
    plants = {"plants": [{"plant_id": "P1", "name": "Boston fern"}, {"plant_id": "P2", "name": "Olive tree"}]}
    tools = [
        Fussy("book_sauna", "Book the sauna.", {"day": DAY}, objects=wants_day(dotted, "day: use dd.mm.yyyy")),
        Fussy("book_massage", "Book a massage.", {"day": DAY}, objects=wants_day(dotted, "Invalid date")),
        Fussy("garden_inventory", "Show the garden inventory.", {}, result=plants, effect="read"),
        Fussy(
            "order_plant",
            "Order a plant.",
            {"plant": "string"},
            objects=lambda args: args["plant"] not in ("P1", "P2") and "Unknown plant. See garden_inventory.",
        ),
        Fussy(
            "wash_car",
            "Wash the car.",
            {"day": DAY},
            {"programme": "string"},
            objects=lambda args: args.get("programme") != "eco" and 'programme is required; only "eco" runs here',
        ),
    ]
    return {tool.spec.name: tool for tool in tools}
