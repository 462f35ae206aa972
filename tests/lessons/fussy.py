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
