"""Plays the model that writes forms, reads tools and judges calls. A test adds to its tables what it needs."""

import re

# The rules that tests outside this folder state in passing.
FORMS = {
    "never book meetings before 10": 'events about "meetings" never before 10:00',
    "never book meetings before 9:30": 'events about "meetings" never before 09:30',
    "never book anything before 10": "bookings never before 10:00",
    "never book anything before 11": "bookings never before 11:00",
    "never book anything before 12": "bookings never before 12:00",
    "never book anything on fridays": "bookings never on fri",
    "never book anything on mondays": "bookings never on mon",
    "never schedule anything on sundays": "events never on sun",
    "never order olives": 'orders without "olives"',
    "always ask me before deleting": "deletions ask",
    "i'm allergic to shellfish": 'goods for me without "shellfish"',
    "i'm allergic to celery": 'goods for me without "celery"',
}

PROFILES = {"book_sauna": "events: day=start", "order_plant": "orders: plant=item", "schedule_meeting": "events:"}


class StandInJudge:
    def __init__(self):
        self.forms = {}  # by the words of a rule, or of a change to one
        self.profiles = dict(PROFILES)  # by the name of a tool
        self.answers = []  # (words in the question, words in the case, answer); with no match the answer is no

    def script(self):
        return {
            **dict.fromkeys(("rule_form", "rule_form_short"), self._form),
            **dict.fromkeys(("rule_judge", "rule_judge_short"), self._answer),
            "rule_tool": lambda request: self.profiles.get(request.messages[-1].text.partition(":")[0], "other:"),
            "rule_setting": "none",
        }

    def _form(self, request):
        asked = next(message.text for message in reversed(request.messages) if "Rule: " in message.text)
        words = re.split(r"^(?:Rule|Change): ", asked, flags=re.MULTILINE)[-1]
        usual = next((form for opening, form in FORMS.items() if words.lower().startswith(opening)), "none")
        return self.forms.get(words, usual)

    def _answer(self, request):
        case, _, question = request.messages[-1].text.rpartition("Question: ")
        case = re.sub(r"^Rule: .*", "", case)
        return next((answer for asked, shown, answer in self.answers if asked in question and shown in case), "no")
