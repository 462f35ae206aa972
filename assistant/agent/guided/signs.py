"""The signs that a request is for a tool, each a number that code can read off the words and the tool's schema."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from statistics import fmean

from assistant.agent.guided.clauses import Clause, message_start
from assistant.agent.guided.lookups import finder_for
from assistant.agent.guided.numbers import counts_heads
from assistant.agent.guided.wording import says, wording
from assistant.agent.likeness import Likeness
from assistant.agent.shortlist import descriptions
from assistant.domain.calls import ToolSpec
from assistant.domain.dates import When, find_durations, find_whens
from assistant.domain.roles import Parameter, Role, name_words, parameters_of
from assistant.domain.text import FUNCTION_WORDS, key_terms, shorten, words
from assistant.domain.values import Value, find_names, find_values
from assistant.memory.cues import lexicon
from assistant.memory.speech import without_fillers
from assistant.rules.kinds import covered, is_general, kinds_of, kinds_said
from assistant.rules.thesaurus import things, topics

Signs = dict[str, float]

_OPERATIONS = ("removes", "alters", "finishes")
_NUMERIC = {Role.COUNT, Role.NUMBER, Role.MONEY, Role.DURATION}
_DESTINATIONS = {Role.ADDRESS, Role.OBJECT}
_STREETS = {Role.ADDRESS, Role.OBJECT, Role.PLACE}
_LOCATIONS = {Role.PATH, Role.URL}
_MOST_WORDS = 12
_EVENTS = ("appointment", "private life")


class Reading:
    """A request, read once and then compared with each tool."""

    def __init__(
        self,
        clause: Clause,
        tools: Sequence[ToolSpec],
        likeness: Likeness,
        now: datetime,
        gist: str | None = None,
        recalled: Sequence[str] = (),
    ) -> None:
        """`gist` stands in for the meaning of a request that is not in English. `recalled` are its best memories."""
        self._act = clause.act
        self._likeness = likeness
        self._whole = shorten(clause.text, 300)
        # The text of a message says nothing about which tool is wanted.
        self._head = self._whole[: message_start(self._whole)]
        paid = next((value.end for value in find_values(self._head) if value.kind == "money"), None)
        if paid and self._head.startswith(" for ", paid):  # nor does what a sum of money is for
            self._head = self._head[:paid]
        self._gist = gist
        self._topics = _topics_in(f"{self._head} {clause.context}")
        if clause.context and says("points_back", self._head):  # "book the first one": the thing is named beside it
            self._head = shorten(f"{self._head} {clause.context}", 300)
        self._whens = find_whens(self._head, now)
        kinds = [value.kind for value in find_values(self._head)]
        self._values = {kind for kind in kinds if kind != "money" or kinds.count(kind) == 1}  # several are a menu
        joined = " ".join(word.replace("-", "") for word in self._head.split() if "-" in word)  # "check-in", `checkin`
        self._terms = key_terms(f"{self._head} {joined} {gist or ''}")
        self._tools_with = Counter(term for tool in tools for term in _terms_of(tool))
        self._outside = [tool for tool in tools if tool.outside]
        self._recalled = [shorten(text, 200) for text in recalled]
        self._has_a_code = any(
            v.kind in ("identifier", "phone") for t in (self._head, *recalled) for v in find_values(t)
        )

    @cached_property
    def _words(self) -> list[str]:
        """With those of its names, since a firm is often named for its trade."""
        text = self._gist or self._head
        for when in () if self._gist else self._whens:
            text = text.replace(when.text, " ")
        return _content_words(text)[:_MOST_WORDS]

    @cached_property
    def _closeness(self) -> dict[str, tuple[float, float]]:
        """How much closer each outside tool is than their mean: to the words one by one, and to a memory."""
        found = []
        for tool in self._outside:
            own = _vocabulary(tool)
            by_word = fmean([self._likeness.best(word, own) for word in self._words] or [0.0])
            found.append((by_word, self._likeness.best(phrases_in_full(tool)[0], self._recalled)))
        means = [fmean(column) for column in zip(*found, strict=True)]
        return {
            tool.name: (by_word - means[0], by_memory - means[1])
            for tool, (by_word, by_memory) in zip(self._outside, found, strict=True)
        }

    @cached_property
    def _plain(self) -> str:
        """Without times, names and numbers, which every kind of request has."""
        text = self._head
        details: list[When | Value] = [
            *self._whens,
            *find_values(text),
            *(name for name in find_names(text) if name.start),
        ]
        for detail in details:
            text = text[: detail.start] + " " * (detail.end - detail.start) + text[detail.end :]
        return " ".join(text.split()) or self._head

    @cached_property
    def _verb(self) -> set[str]:
        return key_terms(" ".join(without_fillers(self._head).split()[:1]))

    @cached_property
    def _done_to(self) -> set[str]:
        """The last verb of "get my suit dry-cleaned"."""
        found = re.match(r"(?i)(?:get|have) (?:\S+ ){1,4}?(\w{4,}ed)\b", without_fillers(self._head))
        return key_terms(found[1]) if found else set()

    @cached_property
    def _kinds(self) -> list[str]:
        return [mention.concept for mention in kinds_said(self._head)]

    @cached_property
    def _implied_kinds(self) -> set[str]:
        """A dish suggests a food order, and an errand or a hobby the calendar."""
        found = topics().concepts(self._plain)
        implied = {"schedule"} if any(topics().is_a(concept, kind) for concept in found for kind in _EVENTS) else set()
        implied |= {"buy"} if any(topics().is_a(concept, "goods") for concept in found) else set()
        is_food = any(not things().is_a(concept, "inedible") for concept in things().concepts(self._plain))
        return implied | ({"meal"} if is_food else set())

    @cached_property
    def _operation(self) -> str:
        if says("finds_then_acts", self._whole) or wording("reminding").match(without_fillers(self._head)):
            return "reads" if says("reminding_what", self._head) else "makes"
        if self._act == "question" or says("reads", self._head):
            return "reads"
        return next((name for name in _OPERATIONS if says(name, self._head)), "makes")

    def for_tool(self, tool: ToolSpec) -> Signs:
        parameters = parameters_of(tool.parameters)
        roles = {parameter.role for parameter in parameters}
        name = " ".join(name_words(tool.name))
        operation = "reads" if tool.effect == "read" else next((op for op in _OPERATIONS if says(op, name)), "makes")
        kinds = _own_kinds(tool)
        needed = {parameter.role for parameter in parameters if parameter.required}
        specific = [kind for kind in self._kinds if not is_general(kind) and kind not in ("move", "delete")]
        verbs = [kind for kind in self._kinds if is_general(kind)]
        offered = key_terms(" ".join(f"{p.label} {' '.join(p.options)}" for p in parameters if not p.required))
        timed = bool(roles & {Role.MOMENT, Role.DATE, Role.TIME})
        lacks_food = "meal" in kinds and "meal" not in {*self._kinds, *self._implied_kinds}
        return (self._for_outside_tool(tool, parameters) if tool.outside else {}) | {
            "meaning": self._likeness.best(self._gist or self._plain, phrases_for(tool)),
            "meaning in full": self._likeness.best(self._gist or self._head, phrases_in_full(tool)),
            "rare words": min(1.5, sum(1 / self._tools_with[term] for term in self._terms & _terms_of(tool))),
            "name": len(self._terms & key_terms(name)) / max(1, len(key_terms(name))),
            "option named": bool(self._terms & offered - key_terms(name)),
            "first kind": bool(specific) and specific[0] in kinds,
            "any kind": bool(kinds.intersection(specific)),
            "verb fits": bool(verbs) and bool(covered(verbs[:1]) & kinds),
            "kind implied": bool(self._implied_kinds & kinds),
            "topic shared": 4 * (tool.outside and bool(self._topics & _topics_in(f"{name} {tool.description}"))),
            "same operation": operation == self._operation,
            "operation not asked for": operation in _OPERATIONS and not says(operation, self._head),
            "reminder not asked for": "reminder" in kinds and not says("nudge", self._whole),
            "time fits": timed and bool(self._whens),
            "time has no place": not timed and any(when.time for when in self._whens),
            "time is missing": tool.outside and bool(needed & {Role.MOMENT, Role.DATE}) and not self._whens,
            "day has no place": tool.outside and not timed and any(when.day for when in self._whens),
            "someone to send to": says("sent_to_someone", self._head) and bool(roles & _DESTINATIONS),
            "amount needed and given": Role.MONEY in needed and "money" in self._values,
            "count fits": Role.COUNT in roles and "number" in self._values,
            "count has no place": tool.outside and not roles & _NUMERIC and "number" in self._values,
            "amount has no place": Role.MONEY not in roles and "money" in self._values,
            "goods have no place": Role.ITEM not in roles and says("goods", self._head),
            "outside for a request": tool.outside and self._act != "question",
            "outside for a question": tool.outside and self._act == "question",
            "amount fits": Role.MONEY in roles and "money" in self._values,
            "address fits": "email" in self._values and (Role.EMAIL in roles or "email" in kinds),
            "own verb": bool(self._verb & _verbs_of(tool) or self._done_to & key_terms(name)),
            "goods fit": Role.ITEM in roles and tool.outside and says("goods", self._head) and not lacks_food,
            "changes for a statement": tool.effect == "change" and self._act in ("statement", "chatter"),
            "changes for a question": tool.effect == "change" and self._act == "question",
        }

    def _for_outside_tool(self, tool: ToolSpec, parameters: list[Parameter]) -> Signs:
        """It has no examples of its use, so more rests on its words and on whether the request could fill it."""
        by_word, by_memory = self._closeness[tool.name]
        needed = [parameter for parameter in parameters if parameter.required]
        roles = Counter(parameter.role for parameter in needed)
        choices = [bool(self._terms & key_terms(" ".join(p.options))) for p in needed if p.role is Role.CHOICE]
        is_a_journey = roles[Role.ADDRESS] + roles[Role.PLACE] > 1 or self._is_found_by_route(tool)
        has_a_number = bool(self._values & {"number", "money"} or find_durations(self._head))
        has_a_span = any(when.end_time or when.last_day for when in self._whens)
        return {
            "close words": 8 * by_word,
            "close memory": 4 * by_memory,
            "needed option named": any(choices),
            "needed option not named": not all(choices),
            "route fits": says("route", self._head) and is_a_journey,
            "needs a route": is_a_journey and not says("from_word", self._head),
            "needs a code": Role.IDENTIFIER in roles and not (finder_for(tool, self._outside) or self._has_a_code),
            "nothing to say": Role.PROSE in roles and self._head == self._whole and not says("sayable", self._whole),
            "own tool named": says("own_tool", self._head),
            "length is missing": bool(roles.keys() & {Role.COUNT, Role.DURATION}) and not (has_a_number or has_a_span),
            "firm fits": bool(roles[Role.VENDOR]) and any(name.start for name in find_names(self._head)),
            "party fits": says("for_people", self._head) and any(counts_heads(parameter) for parameter in parameters),
            "location fits": 2 * any(p.role in _LOCATIONS and p.role.value in self._values for p in parameters),
            "street has no place": "address" in self._values and not any(p.role in _STREETS for p in parameters),
            "nothing to pay": Role.MONEY in roles and not (has_a_number or says("paying", self._head)),
            "payment not possible": 2 * ("payment" not in _own_kinds(tool) and says("paying", self._head)),
        }

    def _is_found_by_route(self, tool: ToolSpec) -> bool:
        finder = finder_for(tool, self._outside)
        return finder is not None and sum(p.role is Role.PLACE for p in parameters_of(finder.parameters)) > 1

    def for_no_tool(self, name: str, phrases: Sequence[str]) -> Signs:
        return {
            "meaning": self._likeness.best(self._gist or self._plain, phrases),
            "meaning in full": self._likeness.best(self._gist or self._head, phrases),
            name: 1,
            f"{name} for a {self._act}": 1,
            f"{name} about me": says("narrates", self._head),
            f"{name} for an order": says("commands", self._head),
        }


def phrases_for(tool: ToolSpec) -> list[str]:
    """Its own description, and for an outside tool what is usually asked of its kind."""
    usual = [lexicon("intents")["uses"].get(kind, "") for kind in sorted(_own_kinds(tool))] if tool.outside else []
    return descriptions(tool) + [phrase for phrases in usual for phrase in phrases.split("; ") if phrase]


def phrases_in_full(tool: ToolSpec) -> list[str]:
    labels = ", ".join(parameter.label for parameter in parameters_of(tool.parameters))
    return [shorten(f"{tool.description} {labels}", 400), *phrases_for(tool)]


def _topics_in(text: str) -> set[str]:
    """The kinds of goods and of services that it names, so that tulips meet a florist and a plumber a repair."""
    found = topics().concepts(text)
    kinds = (*topics().members("goods"), *topics().members("appointment"))
    return {kind for kind in kinds if any(concept == kind or topics().is_a(concept, kind) for concept in found)}


def _own_kinds(tool: ToolSpec) -> frozenset[str]:
    """What its name and description say that it is. Selling tickets or meals is not selling goods in general."""
    parameters = parameters_of(tool.parameters)
    kinds = kinds_of(tool, ()) | (kinds_of(tool, parameters) & {"payment", "message", "book"})
    kinds |= {mention.concept for mention in kinds_said(" ".join(name_words(tool.name)))}
    sells_goods = any(parameter.role is Role.ITEM for parameter in parameters)
    return kinds if sells_goods and "meal" not in kinds else kinds - {"buy"}


def _content_words(text: str) -> list[str]:
    return list(dict.fromkeys(word for word in words(text) if word not in FUNCTION_WORDS and word.isalpha()))


def _vocabulary(tool: ToolSpec) -> list[str]:
    """The words that say what it is for: of its name, its first sentence, its options and what it needs."""
    parameters = parameters_of(tool.parameters)
    labels = [p.label for p in parameters if p.role in (Role.VENDOR, Role.ITEM, Role.OTHER)]
    options = [option for p in parameters if p.required for option in p.options[:8]]
    said = [*name_words(tool.name), tool.description.split(". ")[0], *labels, *options]
    return _content_words(" ".join(said).replace("_", " "))[: 2 * _MOST_WORDS]


def _verbs_of(tool: ToolSpec) -> set[str]:
    return key_terms(" ".join(phrase.split()[0] for phrase in phrases_for(tool) if phrase))


def _terms_of(tool: ToolSpec) -> set[str]:
    return key_terms(" ".join(descriptions(tool)))
